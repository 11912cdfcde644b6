"""A CRF that finds free text, such as a condition or an unlisted city, and the role of each value in a sentence."""

from __future__ import annotations

import re
import threading
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import pycrfsuite

from steward.understanding.conditions import CONDITION
from steward.understanding.model.tokens import places_in_words
from steward.values.mention import Mention
from steward.values.text import fold

UNIT = re.compile(r"[a-z]+(?:'[a-z]+)?|\d+|\S")
PAUSES = frozenset(",.;!?:。、")
OUTSIDE = "O"
OLD_TO_NEW = "old_to_new"  # the role of "3pm to 4pm" in "move my 3pm to 4pm", which the grammar reads as a range
SETTINGS = {"c1": 0.02, "c2": 0.15, "max_iterations": 70, "feature.possible_transitions": True}


class Unit(NamedTuple):
    """A Latin word, one other character, or a whole value that was found already."""

    word: str
    start: int
    end: int
    value: Mention | None = None


class Sentence(NamedTuple):
    """With the values found in it, the marks that its author made, and what it is known to be about."""

    text: str
    values: Sequence[Mention]
    marks: Sequence[Mention]
    hint: str | None = None


@dataclass(frozen=True)
class Tagging:
    """`doubt` is the highest probability of a condition at any place where nothing was tagged."""

    values: list[Mention]
    spans: list[Mention]
    doubt: float


class Tagger:
    def __init__(self, file: Path) -> None:
        self._model = file.read_bytes()  # crfsuite reads from this buffer without copying it
        self._crf = pycrfsuite.Tagger()
        self._crf.open_inmemory(self._model)
        self._conditional = set(self._crf.labels()) & {f"B-{CONDITION}", f"I-{CONDITION}"}
        self._lock = threading.Lock()
        self.entities = {label[2:].partition(":")[0] for label in self._crf.labels() if label.startswith("B-")}

    @staticmethod
    def train(sentences: Iterable[Sentence], free_text: Collection[str], name: str, folder: Path) -> None:
        """A span of one of the `free_text` entities may have a role, or stand for a value."""
        trainer = pycrfsuite.Trainer(params=SETTINGS, verbose=False)
        for text, values, marks, hint in sentences:
            units = _units(text, values)
            trainer.append(_features(text, units, hint), [_label(unit, marks, free_text) for unit in units])
        trainer.train(str(folder / name))

    def tag(self, text: str, values: Sequence[Mention], hint: str | None = None) -> Tagging:
        units = _units(text, values)
        with self._lock:
            labels = self._crf.tag(_features(text, units, hint))
            untagged = [at for at, label in enumerate(labels) if label[1:2] != "-"]
            doubt = max((self._chance(at) for at in untagged), default=0)
        roles = [
            replace(unit.value, role=label.partition(":")[2] if label.startswith(f"{unit.value.entity}:") else None)
            for unit, label in zip(units, labels, strict=True)
            if unit.value
        ]
        return Tagging(roles, _spans(text, units, labels), doubt)

    def _chance(self, at: int) -> float:
        return float(sum(self._crf.marginal(label, at) for label in self._conditional))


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


def _features(text: str, units: Sequence[Unit], hint: str | None) -> list[list[str]]:
    words = ["^"] * 8 + [unit.word for unit in units] + ["$"] * 8
    rows, places = [], places_in_words(text) if hint else {}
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
        if hint:
            row += places.get(unit.start, ())
            row += [hint, *(f"{hint} {feature}" for feature in row[1:4]), f"end={unit.word[-3:]}"]
            row += (
                [f"{unit.word} {key}" for key in unit.value.value] if unit.value and unit.value.entity == "time" else []
            )
        rows.append([feature.replace("\0", " ") for feature in row])
    return rows


def _clause(words: Sequence[str]) -> list[str]:
    """The words up to the first pause."""
    return list(words[: next((at for at, word in enumerate(words) if word in PAUSES), len(words))])


def _label(unit: Unit, marks: Sequence[Mention], free_text: Collection[str]) -> str:
    mark = next((mark for mark in marks if mark.start < unit.end and unit.start < mark.end), None)
    if mark is None:
        return OUTSIDE
    if unit.value and mark.entity in (unit.value.entity, "time" if unit.value.entity == "number" else None):
        is_range = unit.word.endswith("s")
        is_part_of_range = is_range and len(mark.text) < len(unit.value.text) * 0.6
        if is_range and free_text and mark.role == "old" and mark.end < unit.end - 1:
            return f"{mark.entity}:{OLD_TO_NEW}"
        return f"{unit.value.entity}:{mark.role}" if mark.role and not is_part_of_range else OUTSIDE
    begins = unit.start <= mark.start
    if mark.entity in free_text:
        if unit.value and (unit.start < mark.start or mark.end < unit.end):
            return OUTSIDE  # the "next" of "next Monday" is the date's
        value = "" if mark.value == mark.text else mark.value
        return f"B-{mark.entity}:{mark.role or ''}:{value}" if begins else f"I-{mark.entity}"
    if mark.role and mark.entity != CONDITION:
        return OUTSIDE  # a role on words that the grammar does not know as a value
    return f"{'B' if begins else 'I'}-{mark.entity}"


def _spans(text: str, units: Sequence[Unit], labels: Sequence[str]) -> list[Mention]:
    spans: list[Mention] = []
    for unit, label, before in zip(units, labels, [OUTSIDE, *labels], strict=False):
        if label[1:2] != "-":
            continue
        entity, role, value = [*label[2:].split(":"), "", ""][:3]
        if before[1:2] == "-" and spans[-1].entity == entity and (label[0] == "I" or entity == CONDITION):
            begun = spans.pop()
            words = text[begun.start : unit.end]
            spans.append(
                replace(begun, value=words if begun.value == begun.text else begun.value, end=unit.end, text=words)
            )
        else:
            words = text[unit.start : unit.end]
            spans.append(Mention(entity, value or words, unit.start, unit.end, words, role or None))
    return spans
