"""A CRF that finds free text, such as a condition or an unlisted city, and the role of each value in a sentence."""

from __future__ import annotations

import re
import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pycrfsuite

from steward.language.mention import Mention
from steward.language.text import fold

UNIT = re.compile(r"[a-z]+(?:'[a-z]+)?|\d+|\S")
PAUSES = frozenset(",.;!?:。、")
OUTSIDE = "O"
SETTINGS = {"c1": 0.02, "c2": 0.15, "max_iterations": 70, "feature.possible_transitions": True}


class Unit(NamedTuple):
    """A Latin word, one other character, or a whole value that was found already."""

    word: str
    start: int
    end: int
    value: Mention | None = None


@dataclass(frozen=True)
class Tagging:
    """`doubts` holds, for each kind of span, its highest probability at any place where none was tagged."""

    values: list[Mention]
    spans: list[Mention]
    doubts: dict[str, float]


class Tagger:
    def __init__(self, file: Path) -> None:
        self._model = file.read_bytes()  # crfsuite reads from this buffer without copying it
        self._crf = pycrfsuite.Tagger()
        self._crf.open_inmemory(self._model)
        self._kinds = [label[2:] for label in self._crf.labels() if label.startswith("B-")]
        self._labels = set(self._crf.labels())
        self._lock = threading.Lock()

    @staticmethod
    def train(sentences: Iterable[tuple[str, Sequence[Mention], Sequence[Mention]]], file: Path) -> None:
        """Each sentence comes with the values found in it, and the marks that its author made."""
        trainer = pycrfsuite.Trainer(params=SETTINGS, verbose=False)
        for text, values, marks in sentences:
            units = _units(text, values)
            trainer.append(_features(text, units), [_label(unit, marks) for unit in units])
        trainer.train(str(file))

    def tag(self, text: str, values: Sequence[Mention]) -> Tagging:
        units = _units(text, values)
        with self._lock:
            labels = self._crf.tag(_features(text, units))
            untagged = [at for at, label in enumerate(labels) if label[1:2] != "-"]
            doubts = {kind: max((self._chance(kind, at) for at in untagged), default=0) for kind in self._kinds}
        roles = [
            replace(unit.value, role=label.partition(":")[2] if label.startswith(f"{unit.value.entity}:") else None)
            for unit, label in zip(units, labels, strict=True)
            if unit.value
        ]
        return Tagging(roles, _spans(text, units, labels), doubts)

    def _chance(self, kind: str, at: int) -> float:
        return float(sum(self._crf.marginal(label, at) for label in self._labels & {f"B-{kind}", f"I-{kind}"}))


def _units(text: str, values: Sequence[Mention]) -> list[Unit]:
    folded, read = fold(text), 0
    units: list[Unit] = []
    for value in (*values, None):
        stretch = UNIT.finditer(folded, read, value.start if value else len(text))
        units += [Unit(match[0], *match.span()) for match in stretch]
        if value:
            is_range = isinstance(value.value, dict) and "from" in value.value
            units.append(Unit(f"#{value.entity}{'s' * is_range}", value.start, value.end, value))
            read = value.end
    return units


def _features(text: str, units: Sequence[Unit]) -> list[list[str]]:
    words = ["^"] * 8 + [unit.word for unit in units] + ["$"] * 8
    rows = []
    for at, unit in enumerate(units, 8):
        row = [f"{offset}={words[at + offset]}" for offset in range(-2, 3)]
        row += [
            f"{a}..{b}={' '.join(words[at + a : at + b + 1])}" for a, b in ((-2, -1), (-1, 0), (0, 1), (1, 2), (0, 2))
        ]
        before, after = _clause(words[at - 1 : at - 9 if at > 8 else None : -1]), _clause(words[at + 1 : at + 9])
        row += [f"<{word}" for word in before] + [f">{word}" for word in after]
        if unit.value:
            near = [f"<{word}" for word in words[at - 6 : at]] + [f">{word}" for word in words[at + 1 : at + 5]]
            row = [
                *row,
                *(f"{unit.word} {feature}" for feature in row[:10] + near),
                *UNIT.findall(fold(unit.value.text)),
            ]
        else:
            row += [f"capital={text[unit.start].isupper()} first={at == 8}", f"start={unit.word[:4]}"]
        rows.append([feature.replace("\0", " ") for feature in row])
    return rows


def _clause(words: Sequence[str]) -> list[str]:
    """The words up to the first pause."""
    return list(words[: next((at for at, word in enumerate(words) if word in PAUSES), len(words))])


def _label(unit: Unit, marks: Sequence[Mention]) -> str:
    mark = next((mark for mark in marks if mark.start < unit.end and unit.start < mark.end), None)
    if mark is None:
        return OUTSIDE
    if unit.value and unit.value.entity == mark.entity:
        is_part_of_range = unit.word != f"#{mark.entity}" and len(mark.text) < len(unit.value.text) * 0.6
        return f"{mark.entity}:{mark.role}" if mark.role and not is_part_of_range else OUTSIDE
    if mark.role and mark.entity != "condition":
        return OUTSIDE  # a role on words that the grammar does not know as a value
    return f"{'B' if unit.start <= mark.start else 'I'}-{mark.entity}"


def _spans(text: str, units: Sequence[Unit], labels: Sequence[str]) -> list[Mention]:
    spans = []
    for kind, run in groupby(zip(units, labels, strict=True), lambda pair: pair[1][2:] if pair[1][1:2] == "-" else ""):
        inside = [unit for unit, _ in run]
        if kind:
            words = text[inside[0].start : inside[-1].end]
            spans.append(Mention(kind, words, inside[0].start, inside[-1].end, words))
    return spans
