"""A second opinion on the intent, from the examples that are most like the message.

A linear head can be sure of a sentence that is like nothing it has seen. Distance from the examples shows that.
"""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from steward.understanding.intents import OUT_OF_SCOPE
from steward.understanding.model.encoder import Vectors
from steward.understanding.model.features import Features

FILE = "neighbours.npz"
NEAREST, MOST_INTENTS, LEAST_CHANCE = 3, 6, 1e-4
WEIGHT = 18  # of the cosine to an intent's nearest examples, against the logarithm of its chance
STRANGE, STEEPNESS = 0.42, 25  # at this cosine, the best intent is as likely as none
OUT_OF_SCOPE_ODDS = 3  # people say more that is out of scope than the examples do


class Neighbours:
    def __init__(self, folder: Path, encoders: Sequence[str]) -> None:
        self._features = Features(encoders, {}, 0)
        with np.load(folder / FILE) as stored:
            self._examples = {intent: _unit(stored[intent].astype(np.float32)) for intent in stored.files}

    @staticmethod
    def train(texts: Mapping[str, Sequence[str]], encoders: Sequence[str], folder: Path) -> None:
        """`texts` are each intent's."""
        vectors = {intent: Features(encoders, {}, 0).vectors(some) for intent, some in texts.items()}
        scale = 127 / max(float(abs(rows).max(initial=1e-9)) for rows in vectors.values())
        np.savez(folder / FILE, **{intent: np.round(rows * scale).astype(np.int8) for intent, rows in vectors.items()})

    def weighed(self, chances: Mapping[str, float], text: str, *, may_be_strange: bool) -> dict[str, float]:
        """`chances` and the result are in order, best first."""
        if not self._features.encoders:
            return dict(chances)
        [vector] = _unit(self._features.vectors([text]))
        likely = [intent for intent, chance in chances.items() if chance >= LEAST_CHANCE][:MOST_INTENTS]
        cosines = {
            intent: float(np.sort(np.einsum("ef,f->e", self._examples[intent], vector))[-NEAREST:].mean())
            for intent in likely
        }
        farthest = min(cosines.values())
        weights = _shares({name: one * math.exp(WEIGHT * cosines.get(name, farthest)) for name, one in chances.items()})
        if may_be_strange:
            strangeness = math.exp(STEEPNESS * (STRANGE - cosines.get(next(iter(weights)), farthest)))
            weights[OUT_OF_SCOPE] = weights.get(OUT_OF_SCOPE, 0) * OUT_OF_SCOPE_ODDS + strangeness
        return _shares(weights)


def _unit(rows: Vectors) -> Vectors:
    return np.asarray(rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-9), np.float32)


def _shares(weights: Mapping[str, float]) -> dict[str, float]:
    total = sum(weights.values())
    return {name: weights[name] / total for name in sorted(weights, key=lambda name: -weights[name])}
