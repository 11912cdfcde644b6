"""Fits many support vector machines to the same rows at once, by coordinate ascent on their duals.

Arrays have a row an example and a column a machine. Reading a row costs far more than using it, so one more label,
fold or write adds little. A sign is 1 for a yes, -1 for a no, and 0 for a row that the machine must not see.
"""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from steward.understanding.model.encoder import Vectors

BLOCK = 128
LINEAR_PASSES, KERNEL_PASSES = 10, 30
AVERAGED = 4  # the last linear passes, whose weights wander around the best ones
COMMON = 0.1  # a column that is filled in this share of the rows is quicker to treat as dense


def fit_linear(rows: sparse.csr_matrix, signs: Vectors, cost: float) -> tuple[Vectors, Vectors]:
    """Weights and biases under a squared hinge loss, as scikit-learn's LinearSVC finds them one by one."""
    chance, slack = np.random.RandomState(0), 1 / (2 * cost)
    rows = rows.astype(np.float32)
    is_common = rows.getnnz(axis=0) > COMMON * len(signs)
    blocks = [_Block(rows, some, is_common, slack) for some in _dealt(len(signs), chance)]
    weights = np.zeros((rows.shape[1], signs.shape[1]), np.float32)
    common = np.zeros((is_common.sum() + 1, signs.shape[1]), np.float32)
    shares, limits = np.zeros_like(signs), signs * np.finfo(np.float32).max
    total, bias = np.zeros_like(weights), np.zeros_like(common[-1])
    for turn in range(LINEAR_PASSES):
        for block in (blocks[at] for at in chance.permutation(len(blocks))):
            some, rare = block.rows, weights.take(block.columns, axis=0)
            errors = signs[some] - block.dense @ common - block.rare @ rare - slack * shares[some]
            steps = _steps(block.kernel, errors, shares[some], limits[some])
            shares[some] += steps
            common += block.dense.T @ steps
            rare += block.rare.T @ steps
            weights[block.columns] = rare
        if turn >= LINEAR_PASSES - AVERAGED:
            weights[is_common] = common[:-1]
            total += weights
            bias += common[-1]
    return total / AVERAGED, bias / AVERAGED


def fit_kernel(kernel: Vectors, costs: Vectors) -> tuple[Vectors, Vectors]:
    """Each row's share in the margins, and the biases, under a hinge loss. `costs` are signed."""
    chance, signs, shares = np.random.RandomState(0), np.sign(costs), np.zeros_like(costs)
    bias = shares.sum(axis=0)  # the weight of a constant feature, which adds 1 to the kernel
    for _ in range(KERNEL_PASSES):
        for some in _dealt(len(kernel), chance):
            near = kernel[some]
            steps = _steps(near[:, some] + 1, signs[some] - near @ shares - bias, shares[some], costs[some])
            shares[some] += steps
            bias += steps.sum(axis=0)
    return shares, bias


class _Block:
    """Some rows: their common columns with a 1 for the bias, the rare ones that they use, and their products."""

    def __init__(self, matrix: sparse.csr_matrix, rows: NDArray[np.intp], is_common: NDArray[np.bool_], slack: float):
        part = matrix[rows]
        self.rows, self.columns = rows, np.flatnonzero((part.getnnz(axis=0) > 0) & ~is_common)
        self.dense = np.hstack([part[:, is_common].toarray(), np.ones((len(rows), 1), np.float32)])
        self.rare = part[:, self.columns]
        self.kernel = self.dense @ self.dense.T + (self.rare @ self.rare.T).toarray()
        self.kernel[np.diag_indices(len(rows))] += slack


def _dealt(count: int, chance: np.random.RandomState) -> list[NDArray[np.intp]]:
    return np.split(chance.permutation(count), range(BLOCK, count, BLOCK))


def _steps(kernel: Vectors, errors: Vectors, shares: Vectors, limits: Vectors) -> Vectors:
    """Row after row, the change that undoes its error, as far as its share stays between 0 and its limit."""
    least, most = np.minimum(limits, 0) - shares, np.maximum(limits, 0) - shares
    steps = np.zeros_like(shares)
    for row, products in enumerate(kernel):
        wanted = (errors[row] - products[:row] @ steps[:row]) / products[row]
        steps[row] = np.minimum(np.maximum(wanted, least[row]), most[row])
    return steps
