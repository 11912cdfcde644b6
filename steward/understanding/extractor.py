"""Finds the values and the conditions in a message. Every recogniser shares it, and it needs no download."""

from __future__ import annotations

import json
import random
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timezone
from functools import cache, partial
from pathlib import Path

from steward.kernel.task import Condition
from steward.understanding import intents
from steward.understanding.conditions import CONDITION, as_condition
from steward.understanding.model.classifier import Classifier
from steward.understanding.specialists import Specialists, own_entities
from steward.understanding.spelling import Speller
from steward.understanding.stages import Stages
from steward.understanding.tagger import OLD_TO_NEW, Sentence, Tagger
from steward.understanding.training.corpus import ELSEWHERE, Corpus
from steward.understanding.training.examples import Example
from steward.understanding.vocabulary import JOINT, POINTER, Vocabulary
from steward.values import ENTITIES, find_values
from steward.values.mention import Mention
from steward.values.text import HAN

TAGGER, KINDS, VOCABULARY, SPELLING = "tagger.crf", "condition_kinds", "vocabulary.json", "spelling.json"
CLAUSES, REASON = "clause_kinds", "reason"
EITHER = re.compile(r"[\s,，]*(or( on)?|或者?|或是)\s*", re.IGNORECASE)
TO = re.compile(r" to |到|至", re.IGNORECASE)
ANY_DAY = datetime(2026, 1, 1, tzinfo=timezone.utc)  # training needs only where a date stands, not which it is


@dataclass(frozen=True)
class Message:
    """`masked` has `#entity` in place of each value, and slips mended. `doubt` is the chance of a missed condition."""

    text: str
    masked: str
    mentions: tuple[Mention, ...] = ()
    conditions: tuple[Condition, ...] = ()
    asides: tuple[Mention, ...] = ()  # conditional clauses, and the values inside them
    doubt: float = 0.0
    bare_request: str = ""  # `masked` without its conditional clauses, if it has any
    reread: Callable[[str], tuple[Mention, ...] | None] = field(default=lambda _: None, compare=False, repr=False)

    def about(self, intent: str) -> Message:
        """With the values that the intent's skill finds in it, or for a reply, the skill under discussion."""
        mentions = self.reread(intent)
        return self if mentions is None else replace(self, mentions=mentions)


class Extractor:
    def __init__(self, folder: Path) -> None:
        self.vocabulary = Vocabulary(json.loads((folder / VOCABULARY).read_text(encoding="utf-8")))
        self.pointers = Vocabulary({POINTER: self.vocabulary.entities.get(POINTER, {})}, only=POINTER)
        self.joints = Vocabulary({JOINT: self.vocabulary.entities.get(JOINT, {})}, only=JOINT)
        self.speller = Speller(json.loads((folder / SPELLING).read_text(encoding="utf-8")))
        self._tagger = Tagger(folder / TAGGER)
        self._specialists = Specialists(folder)
        self._kinds, self._clauses = _load_kinds(folder / KINDS), _load_kinds(folder / CLAUSES)

    @staticmethod
    def train(corpus: Corpus, copies: Sequence[Example], stages: Stages) -> Callable[[str], str]:
        """Returns what `masked` will be, so that others can train while the taggers do."""
        vocabulary, replies = corpus.vocabulary, (reply for some in corpus.replies.values() for reply in some)
        folder, find = stages.folder, cache(find_values)
        values = cache(lambda text: _values(text, vocabulary, ANY_DAY, find))
        Specialists.train(corpus, lambda text: _either_days(text, find(text, ANY_DAY)), stages)
        # An ordinary Rasa form takes its entities from any reply, so the shared tagger learns those too.
        theirs = {one for skill, entities in own_entities(corpus).items() if skill != ELSEWHERE for one in entities}
        examples = [
            replace(one, marks=tuple(mark for mark in one.marks if mark.entity not in theirs))
            for one in (*corpus.examples, *replies, *copies)
        ]
        (folder / VOCABULARY).write_text(json.dumps(vocabulary.entities), encoding="utf-8")
        speller = Speller.of(one.text for one in examples)
        (folder / SPELLING).write_text(json.dumps(speller.counts), encoding="utf-8")
        sentences = [Sentence(one.text, values(one.text), one.marks) for one in examples]
        stages.start(Tagger.train, [*sentences, *_with_unlisted_names(examples, vocabulary)], (), TAGGER)
        kinds = {mark.text: mark.role or "other" for one in examples for mark in one.marks if mark.entity == CONDITION}
        _train_kinds(kinds, lambda text: mask(text, values(text)), folder / KINDS)
        masked = cache(lambda text: speller.mended(mask(text, values(text))))
        _train_kinds(corpus.clauses, masked, folder / CLAUSES)
        return masked

    def masked(self, text: str) -> str:
        """As `extract` would mask it, without the tagger."""
        return self.speller.mended(mask(text, _values(text, self.vocabulary, ANY_DAY)))

    def kind_of(self, condition: str) -> tuple[str, float]:
        kinds = self._kinds.probabilities(self.masked(condition)) if self._kinds else {"other": 1.0}
        return next(iter(kinds.items()))

    def chance_of_reason(self, clause: str) -> float:
        """That it only tells of the user's circumstances, and asks for nothing."""
        return self._clauses.probabilities(self.masked(clause))[REASON] if self._clauses else 0.0

    def extract(self, text: str, now: datetime, topic: str | None = None) -> Message:
        """`topic` is the tool that is pending, or was last discussed."""
        tagging = self._tagger.tag(text, _values(text, self.vocabulary, now))
        free_text = [span for span in tagging.spans if span.entity != CONDITION]
        free_text = [span for span in free_text if not any(span.overlaps(value) for value in tagging.values)]
        values = sorted([*tagging.values, *free_text], key=lambda mention: mention.start)
        values = [_ruled_out(one) for one in values]
        clauses, conditions = [], []
        for span in (span for span in tagging.spans if span.entity == CONDITION):
            kind, chance = self.kind_of(span.text)
            inside = [value for value in values if value.overlaps(span)]
            clauses.append(replace(span, role=kind))
            conditions.append(as_condition(span.text, kind, chance, inside))
        # What "if it rains in London on Friday" names is no argument; what "if there is a twin" names is.
        closed = [clause for clause in clauses if clause.role != "available"]
        mentions = tuple(value for value in values if not any(value.overlaps(clause) for clause in closed))
        outside = [value for value in tagging.values if not any(value.overlaps(clause) for clause in clauses)]
        spans = sorted([*clauses, *outside], key=lambda span: span.start)
        request = self.speller.mended(" ".join(mask(text, spans).replace(f"#{CONDITION}", "").split()))
        asides = (*clauses, *(value for value in values if value not in mentions))
        masked = self.speller.mended(mask(text, tagging.values))
        listed = [one for one in tagging.values if one.entity in self.vocabulary.entities]
        reread = cache(partial(self._reread, text, now, topic, clauses, listed))
        return Message(
            text, masked, mentions, tuple(conditions), asides, tagging.doubt, request if clauses else "", reread
        )

    def _reread(
        self,
        text: str,
        now: datetime,
        topic: str | None,
        clauses: Sequence[Mention],
        listed: Sequence[Mention],
        intent: str,
    ) -> tuple[Mention, ...] | None:
        tool = topic if intent in intents.REPLIES else intent
        if not (tool and self._specialists.serves(tool)):
            return None
        found = self._specialists.mentions(tool, intent, text, _grammar_values(text, now))
        found = [part for one in self._specialists.with_listed(tool, found, listed) for part in _old_and_new(one, now)]
        # The skill knows the "only" of "only the ones at Acme" better than the shared tagger does.
        known = {one.start for one in found if one.value != one.text and one.entity not in ENTITIES}
        clauses = [clause for clause in clauses if clause.start not in known]
        shut = [(one, clause) for one in found for clause in clauses if one.overlaps(clause)]
        left_out = [one for one, clause in shut if clause.role != "available" or one.entity != "time"]
        return tuple(_ruled_out(one) for one in found if one not in left_out)


def mask(text: str, values: Sequence[Mention]) -> str:
    for value in reversed(values):
        entity = "number" if value.entity == "money" else value.entity
        text = f"{text[: value.start]} #{entity} {text[value.end :]}"
    return " ".join(text.split())


def _train_kinds(kinds: Mapping[str, str], masked: Callable[[str], str], folder: Path) -> None:
    """`kinds` gives each clause its own. With fewer than two, there is nothing to learn."""
    if len(set(kinds.values())) > 1:
        Classifier.train([masked(text) for text in kinds], list(kinds.values()), encoders=()).save(folder)


def _load_kinds(folder: Path) -> Classifier | None:
    return Classifier.load(folder) if folder.exists() else None


def _ruled_out(value: Mention) -> Mention:
    return replace(value, role="old", negated=True) if value.role == "excluded" else value


def _old_and_new(value: Mention, now: datetime) -> list[Mention]:
    """Each half of the range is read again on its own."""
    joint = TO.search(value.text) if value.role == OLD_TO_NEW else None
    if joint is None:
        return [replace(value, role=None) if value.role == OLD_TO_NEW else value]
    halves = ((0, joint.start(), "old"), (joint.end(), len(value.text), None))
    return [
        replace(one, start=value.start + start + one.start, end=value.start + start + one.end, role=role)
        for start, end, role in halves
        for one in find_values(value.text[start:end], now)
    ]


def _grammar_values(text: str, now: datetime) -> list[Mention]:
    return _either_days(text, find_values(text, now))


def _values(
    text: str, vocabulary: Vocabulary, now: datetime, find: Callable[[str, datetime], list[Mention]] = find_values
) -> list[Mention]:
    """Listed names come first, unless they are part of a time, as in "11am London time"."""
    names, others = vocabulary.find(text), find(text, now)
    zoned = [one for one in others if one.entity == "time" and "zone" in json.dumps(one.value)]
    names = [name for name in names if not any(name.overlaps(time) for time in zoned)]
    if any(name.overlaps(other) for name in names for other in others):
        for name in names:
            text = text[: name.start] + "\ufffc" * len(name.text) + text[name.end :]
        others = find(text, now)
    values = [*names, *_either_days(text, others)]
    return sorted([*values, *vocabulary.counts(text, values)], key=lambda mention: mention.start)


def _either_days(text: str, values: Sequence[Mention]) -> list[Mention]:
    """ "The 22nd or the 23rd" is one date with two readings, not a stay from one to the other."""
    merged: list[Mention] = []
    for value in values:
        pair = [one.value.get("date") for one in (*merged[-1:], value) if one.entity == "time"]
        if len(pair) == 2 and all(pair) and EITHER.fullmatch(text[merged[-1].end : value.start]):
            start = merged.pop().start
            value = Mention("time", {"candidates": sorted(pair)}, start, value.end, text[start : value.end])
        merged.append(value)
    return merged


def _with_unlisted_names(examples: Sequence[Example], vocabulary: Vocabulary) -> Iterator[Sentence]:
    """Copies in which a listed name is hidden from the tagger, so that it learns where such names stand."""
    chance = random.Random(0)
    for entity in sorted({mark.entity for one in examples for mark in one.marks if not mark.role}):
        spellings = vocabulary.spellings(entity)
        for example in examples:
            listed = [value for value in vocabulary.find(example.text) if value.entity == entity]
            if not listed or any(listed[0].overlaps(mark) and mark.entity != entity for mark in example.marks):
                continue
            same_script = [one for one in spellings if bool(HAN.search(one)) == bool(HAN.search(listed[0].text))]
            name = chance.choice(same_script)
            name = name.lower() if listed[0].text.islower() else name
            copy = example.spliced(listed[0].start, listed[0].end, "", Mention(entity, name, text=name))
            hidden = replace(listed[0], end=listed[0].start + len(name))
            values = [value for value in _values(copy.text, vocabulary, ANY_DAY) if not value.overlaps(hidden)]
            yield Sentence(copy.text, values, copy.marks)
