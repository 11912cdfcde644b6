"""Two second looks at a request to write, before it may run unasked."""

from __future__ import annotations

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from steward.kernel.task import Condition
from steward.understanding.conditions import CONDITION
from steward.understanding.extractor import Message
from steward.understanding.model.classifier import Classifier
from steward.understanding.training.examples import Example
from steward.understanding.understanding import Understanding
from steward.values import ENTITIES
from steward.values.mention import Mention
from steward.values.text import fold

CONDITIONAL, WORDS = "conditional", "words.json"
CONDITION_POSSIBLE, CONDITION_CERTAIN = 0.1, 0.9
SHORT_REQUEST = 10  # words


class Caution:
    def __init__(self, folder: Path) -> None:
        self._words = {tool: set(known) for tool, known in json.loads((folder / WORDS).read_bytes()).items()}
        self._conditional = Classifier.load(folder / CONDITIONAL) if (folder / CONDITIONAL).exists() else None

    @staticmethod
    def train(requests: Mapping[str, Example], encoders: Sequence[str], folder: Path) -> None:
        """`requests` are the examples of writes, by their masked text."""
        counts: dict[str, Counter[str]] = {}
        kinds = []
        for masked, example in requests.items():
            clauses = [mark.text for mark in example.marks if mark.entity == CONDITION]
            kinds.append(CONDITIONAL if clauses else "plain")
            if len(words := _words_outside([*clauses, *_free_text(example.marks)], masked)) <= SHORT_REQUEST:
                counts.setdefault(example.intent, Counter()).update(words)
        usual = {tool: sorted(word for word, count in seen.items() if count > 1) for tool, seen in counts.items()}
        (folder / WORDS).write_text(json.dumps(usual), encoding="utf-8")
        if len(set(kinds)) > 1:
            Classifier.train(list(requests), kinds, encoders).save(folder / CONDITIONAL)

    def checked(self, heard: Understanding, message: Message, *, is_note: bool = False) -> Understanding:
        """In "cancel the breakfast on DEMO-A" one unusual word changes everything, and the tagger can miss an "if".

        A note is shown back and easily changed, so it may be asked for in any words.
        """
        words = _words_outside([*(aside.text for aside in message.asides), *_free_text(heard.mentions)], message.masked)
        sure = heard.sure and (is_note or words <= self._words.get(heard.intent, set()))
        if message.asides or not self._conditional:
            return replace(heard, sure=sure)
        chance = self._conditional.probabilities(message.masked)[CONDITIONAL]
        unread = (Condition(""),) if chance >= CONDITION_CERTAIN else ()
        return replace(heard, sure=sure and chance < CONDITION_POSSIBLE, conditions=unread)


def in_usual_words(texts: Sequence[str], labels: Sequence[str], guesses: Iterable[str]) -> list[bool]:
    """Whether each example would pass the check of its words for the intent guessed, had it been held out."""
    words, counts = [_words_outside((), text) for text in texts], defaultdict[str, Counter[str]](Counter)
    for own, label in zip(words, labels, strict=True):
        counts[label].update(own if len(own) <= SHORT_REQUEST else ())
    rows = zip(words, labels, guesses, strict=True)
    return [all(counts[guess][word] > 1 + (guess == label) for word in own) for own, label, guess in rows]


def _free_text(mentions: Sequence[Mention]) -> list[str]:
    return [one.text for one in mentions if one.value == one.text and one.entity not in ENTITIES]


def _words_outside(clauses: Sequence[str], masked: str) -> set[str]:
    """Latin words and single Chinese characters."""

    def words(text: str) -> set[str]:
        return set(re.findall(r"[a-z]+|[^\W\d_]", re.sub(r"#\w+", " ", fold(text), flags=re.ASCII)))

    return words(masked) - words(" ".join(clauses))
