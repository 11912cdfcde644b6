"""How right, how honest and how fast a classifier is."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from sklearn.metrics import f1_score

from steward.understanding.model.features import forget

OUT_OF_SCOPE = ("out_of_scope", "oos")  # Rasa's name, and CLINC150's
CONFIDENCE_BINS = 10


class Answer(NamedTuple):
    text: str
    expected: str
    intent: str
    confidence: float

    @property
    def right(self) -> bool:
        return self.intent == self.expected or (self.intent in OUT_OF_SCOPE and self.expected in OUT_OF_SCOPE)


class Latency(NamedTuple):
    """Milliseconds a message."""

    median: float
    p95: float


def accuracy(answers: Sequence[Answer]) -> float:
    return sum(answer.right for answer in answers) / len(answers)


def macro_f1(answers: Sequence[Answer]) -> float:
    """The mean F1 of the intents that the test rows have."""
    expected = [answer.expected for answer in answers]
    given = [answer.expected if answer.right else answer.intent for answer in answers]
    return float(f1_score(expected, given, labels=sorted(set(expected)), average="macro", zero_division=0))


def out_of_scope_recall(answers: Sequence[Answer]) -> float | None:
    outside = [answer for answer in answers if answer.expected in OUT_OF_SCOPE]
    return accuracy(outside) if outside else None


def calibration_error(answers: Sequence[Answer]) -> float:
    """The gap between confidence and accuracy, averaged over bins of equal width (expected calibration error)."""
    confidences = np.array([answer.confidence for answer in answers])
    bins = np.minimum((confidences * CONFIDENCE_BINS).astype(int), CONFIDENCE_BINS - 1)
    gaps = np.bincount(bins, weights=confidences - [answer.right for answer in answers])
    return float(np.abs(gaps).sum() / len(answers))


def latency(classify: Callable[[list[str]], object], texts: Sequence[str], sample: int) -> Latency:
    """Times up to `sample` evenly spread texts, one at a time, with nothing remembered of them."""
    milliseconds = []
    for text in texts[:: -(-len(texts) // sample)]:
        forget()
        start = time.perf_counter()
        classify([text])
        milliseconds.append(1000 * (time.perf_counter() - start))
    return Latency(*np.percentile(milliseconds, [50, 95]).tolist())
