"""Trains a small student, with no encoder, on a teacher's labels."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Protocol

from steward.devtools.evaluation.metrics import latency
from steward.devtools.evaluation.rows import Row
from steward.understanding.model.classifier import FILES, Classifier
from steward.understanding.model.encoder import load_encoder
from steward.understanding.model.encoder_files import GRAPH, TOKENIZER
from steward.understanding.model.features import plain

TIMED_MESSAGES = 50  # few, as a teacher may be slow or paid for


class Teacher(Protocol):
    def label(self, texts: Sequence[str]) -> Sequence[str | None]:
        """An intent for each text, or None where it has no answer."""

    def size(self) -> int | None:
        """Bytes on disk, or None for a remote model."""


@dataclass(frozen=True)
class LocalModel:
    """A classifier as a `Teacher`. The student is measured through it too."""

    classifier: Classifier

    def label(self, texts: Sequence[str]) -> list[str]:
        return [self.classifier.labels[best] for best in self.classifier.predict(texts).argmax(axis=1)]

    def size(self) -> int:
        with TemporaryDirectory() as folder:
            self.classifier.save(folder)
            own = sum((Path(folder) / file).stat().st_size for file in FILES)
        encoders = [load_encoder(name).folder for name in self.classifier.encoders]
        return own + sum((encoder / file).stat().st_size for encoder in encoders for file in (GRAPH, TOKENIZER))


@dataclass(frozen=True)
class Measurement:
    accuracy: float
    size: int | None
    milliseconds: float


@dataclass(frozen=True)
class Distillation:
    student: Classifier
    learned: int
    withheld: int  # texts kept from the student because the test has them
    unanswered: int


def distill(teacher: Teacher, texts: Sequence[str], test: Sequence[Row]) -> Distillation:
    reserved = {plain(row.text) for row in test}
    distinct = {plain(text): text for text in texts}
    lessons = [text for form, text in distinct.items() if form not in reserved]
    if not lessons:
        raise ValueError("every unlabelled text is also a test text, so the student has nothing to learn from")
    labelled = {text: label for text, label in zip(lessons, teacher.label(lessons), strict=True) if label is not None}
    if len(intents := set(labelled.values())) < 2:
        found = f"only {intents.pop()}" if intents else "no intent"
        raise ValueError(f"the teacher found {found} in the unlabelled text; a student needs two intents or more")
    student = Classifier.train(list(labelled), list(labelled.values()), encoders=())
    return Distillation(student, len(labelled), len(distinct) - len(lessons), len(lessons) - len(labelled))


def measure(model: Teacher, test: Sequence[Row]) -> Measurement:
    texts = [row.text for row in test]
    right = sum(label == row.intent for label, row in zip(model.label(texts), test, strict=True))
    return Measurement(right / len(test), model.size(), latency(model.label, texts, TIMED_MESSAGES).median)
