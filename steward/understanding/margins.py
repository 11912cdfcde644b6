"""Many yes-or-no questions about a text, answered by support vector machines that share one kernel.

A linear head adds up evidence, so "sounds good" and "good question" look alike to it. A kernel weighs whole examples.
"""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from steward.understanding.model.encoder import Vectors
from steward.understanding.model.features import Features
from steward.understanding.model.machines import fit_kernel

ABOUT, NGRAMS, ARRAYS = "margins.json", "ngrams.npz", "arrays.npz"
COST, SHARPNESS, NGRAM_SHARE, FOLDS = 3, 2, 2, 4
STRIPE = 512  # rows of the kernel at a time, which bounds the memory beside it


class Question(NamedTuple):
    """An answer and a weight for each training text."""

    answers: NDArray[np.bool_]
    weights: Sequence[float]
    wants_held_out: bool = False


class Margins:
    """A margin above 0 leans to yes; the training examples lie at about 1 and -1."""

    def __init__(self, folder: Path) -> None:
        about = json.loads((folder / ABOUT).read_text(encoding="utf-8"))
        self._names: list[str] = about["questions"]
        self._features = Features(**about["features"])
        self._ngrams = sparse.load_npz(folder / NGRAMS).tocsc()
        with np.load(folder / ARRAYS) as arrays:
            self._vectors = _apart(self._features, arrays["vectors"].astype(np.float32))
            self._shares, self._bias = arrays["shares"], arrays["bias"]
        self.of = lru_cache(maxsize=256)(self._measure)  # one message is asked several questions

    @staticmethod
    def train(
        texts: Sequence[str], questions: Mapping[str, Question], encoders: Sequence[str], folder: Path
    ) -> dict[str, NDArray[np.float64]]:
        """Returns each text's margin from machines that did not see it, for the questions that want that."""
        features = Features.fit(texts, encoders)
        ngrams, vectors = features.matrix(texts)[:, : features.width(0)].astype(np.float32), features.vectors(texts)
        kernel = _kernel(ngrams, _apart(features, vectors))
        costs = {name: COST * np.where(one.answers, 1, -1) * np.array(one.weights) for name, one in questions.items()}
        checked = [name for name, question in questions.items() if question.wants_held_out]
        folds = np.random.RandomState(0).permutation(len(texts)) % FOLDS
        partial = [costs[name] * (folds != fold) for name in checked for fold in range(FOLDS)]
        shares, bias = fit_kernel(kernel, np.column_stack([*costs.values(), *partial]).astype(np.float32))
        margins = (kernel @ shares + bias)[:, len(costs) :].reshape(len(texts), len(checked), FOLDS)
        shares, bias = np.ascontiguousarray(shares.T[: len(costs)]), bias[: len(costs)]
        used = shares.any(axis=0)
        folder.mkdir(parents=True, exist_ok=True)
        sparse.save_npz(folder / NGRAMS, ngrams[used])
        np.savez(folder / ARRAYS, vectors=vectors[used].astype(np.float16), shares=shares[:, used], bias=bias)
        about = {"questions": list(questions), "features": features.to_json()}
        (folder / ABOUT).write_text(json.dumps(about), encoding="utf-8")
        return dict(zip(checked, margins[np.arange(len(texts)), :, folds].T.astype(np.float64), strict=True))

    def _measure(self, text: str) -> dict[str, float]:
        columns, values = self._features.ngrams(text)
        kernel = NGRAM_SHARE * (self._ngrams[:, columns] @ values)
        for known, [vector] in zip(self._vectors, _apart(self._features, self._features.vectors([text])), strict=True):
            if vector.any():
                kernel += _likeness(np.einsum("rf,f->r", known, vector))
        margins = np.einsum("qr,r->q", self._shares, kernel) + self._bias
        return dict(zip(self._names, margins.tolist(), strict=True))


def _apart(features: Features, vectors: Vectors) -> list[Vectors]:
    """Each encoder's columns."""
    edges = [features.width(count) - features.width(0) for count in range(len(features.encoders) + 1)]
    return [np.ascontiguousarray(vectors[:, start:end]) for start, end in pairwise(edges)]


def _likeness(cosines: Vectors) -> Vectors:
    """A text that an encoder skipped has a zero vector, and is like nothing."""
    return np.asarray(np.exp(SHARPNESS * (cosines - 1)) * (cosines != 0))


def _kernel(ngrams: sparse.csr_matrix, parts: Sequence[Vectors]) -> Vectors:
    """It is symmetric, so each stripe is worked out only as far as the diagonal."""
    kernel = np.empty((ngrams.shape[0],) * 2, np.float32)
    for start in range(0, len(kernel), STRIPE):
        end = start + STRIPE
        stripe = NGRAM_SHARE * (ngrams[:end] @ ngrams[start:end].T).toarray()
        for part in parts:
            stripe += _likeness(part[:end] @ part[start:end].T)
        kernel[:end, start:end], kernel[start:end, :end] = stripe, stripe.T
    return kernel
