"""Fits a linear head whose softmax is calibrated on examples that it did not see."""

from __future__ import annotations

import warnings
from collections import Counter
from collections.abc import Hashable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from steward.understanding.model.encoder import Vectors

FOLDS = 3
COST, DECAY = 1.0, 0.3
Indices = NDArray[np.intp]


class Head(NamedTuple):
    weights: Vectors  # a row a feature, a column a label
    bias: Vectors


def softmax(scores: Vectors) -> NDArray[np.float64]:
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True), dtype=np.float64)
    return np.asarray(powers / powers.sum(axis=-1, keepdims=True))


def fit_head(rows: sparse.csr_matrix, targets: Indices, groups: Sequence[Hashable]) -> tuple[Head, NDArray[np.float64]]:
    """The head, and each row's probabilities from a head that was fitted without the row's group."""
    labels = int(targets.max()) + 1
    folds = _folds(targets, groups)
    scores = np.zeros((len(targets), labels), np.float32)
    learnable = np.zeros(len(targets), bool)
    outs = [folds == fold for fold in np.unique(folds)]
    seen = [np.ones(len(targets), bool), *(~out for out in outs)]
    whole, *heads = (_fit(rows[some], targets[some], labels) for some in seen)
    for out, head in zip(outs, heads, strict=True):
        scores[out] = rows[out] @ head.weights + head.bias
        learnable[out] = np.isin(targets[out], targets[~out])
    sharpness = _sharpness(scores[learnable], targets[learnable])
    return Head(whole.weights * sharpness, whole.bias * sharpness), softmax(scores * sharpness)


def fit_correction(rows: sparse.csr_matrix, scores: Vectors, targets: Indices) -> Vectors:
    """Small weights on the rows that, added to the given scores, make the targets likeliest."""
    from scipy.optimize import minimize

    wanted, shape = np.eye(scores.shape[1])[targets], (rows.shape[1], scores.shape[1])

    def loss(flat: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        chances = softmax(scores + rows @ flat.reshape(shape))
        slope = (rows.T @ (chances - wanted)).ravel() + DECAY * flat
        return -np.log(chances[wanted > 0]).sum() + DECAY * (flat**2).sum() / 2, slope

    best = minimize(loss, np.zeros(shape).ravel(), jac=True, method="L-BFGS-B", options={"maxiter": 40})
    return np.asarray(best.x.reshape(shape), np.float32)


def _folds(targets: Indices, groups: Sequence[Hashable]) -> Indices:
    """Deal each label's groups out in turn. Unlike scikit-learn's splitters, this takes labels of any size."""
    fold_of: dict[Hashable, int] = {}
    dealt: Counter[int] = Counter()
    for row in np.random.RandomState(0).permutation(len(targets)):
        if groups[row] not in fold_of:
            fold_of[groups[row]] = (targets[row] + dealt[targets[row]]) % FOLDS
            dealt[targets[row]] += 1
    return np.array([fold_of[group] for group in groups])


def _fit(rows: sparse.csr_matrix, targets: Indices, labels: int) -> Head:
    """One support vector machine a label. A label with no example scores -1, as any wrong label should."""
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.svm import LinearSVC

    weights, bias = np.zeros((rows.shape[1], labels), np.float32), np.full(labels, -1, np.float32)
    present = np.unique(targets)
    if len(present) > 1:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", ConvergenceWarning)
            machine = LinearSVC(C=COST, tol=0.1, dual=True, random_state=0).fit(rows, targets)
        signs = np.array([-1, 1]) if len(present) == 2 else 1  # two labels share one machine
        weights[:, present], bias[present] = machine.coef_.T * signs, machine.intercept_ * signs
    return Head(weights, bias)


def _sharpness(scores: Vectors, targets: Indices) -> float:
    """The factor on the scores that makes held-out labels most likely (temperature scaling)."""
    from scipy.optimize import minimize_scalar
    from scipy.special import log_softmax

    if not len(targets):
        return 1.0
    # As in Platt scaling, n right answers out of n support a confidence of (n + 1) / (n + 2), not certainty.
    doubt = 1 / (len(targets) + 2)
    wanted = np.full(scores.shape, doubt / (scores.shape[1] - 1))
    wanted[np.arange(len(targets)), targets] = 1 - doubt

    def loss(factor: float) -> float:
        return float(-(wanted * log_softmax(scores * factor, axis=1)).sum())

    return float(minimize_scalar(loss, bounds=(0.5, 30), method="bounded").x)
