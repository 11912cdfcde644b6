"""The local reply model: is this a plain yes or a no to the task that is pending?"""

from __future__ import annotations

import json
import math
import random
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from steward.understanding import intents
from steward.understanding.extractor import Message
from steward.understanding.margins import Margins, Question
from steward.understanding.model.features import plain
from steward.understanding.training.corpus import Corpus
from steward.understanding.training.examples import Example
from steward.values.text import HAN, fold

ABOUT, OTHER = "consent.json", "other"
ASIDE = "aside"  # in a file of replies: no yes by itself, but it may be a clause of one
NO_YESES = (intents.DENY, intents.HESITATE, intents.INFORM)
CLAUSE = re.compile(r"[^,.;!?。、\n]+[?]*")
FALSE_YES_RATE = 0.01  # of held-out replies that are no yes, many written to deceive, before the clause check
CLAUSE_BAR = -0.8
MOST_CLAUSES = 6
JOINED_EXAMPLES, OTHER_EXAMPLES, OWN_WEIGHT = 900, 1200, 4


class Lesson(NamedTuple):
    """Masked texts with their general intents, and for each write, the intents of its own replies."""

    general: dict[str, str]
    own: dict[str, dict[str, str]]
    no_yeses: list[bool]  # which texts were written as replies that are no yes

    @classmethod
    def of(cls, corpus: Corpus, writes: Collection[str], mask: Callable[[str], str]) -> Lesson:
        rows = {plain(mask(one.text)): one for one in _examples(corpus, writes)}
        own = {tool: {plain(mask(one.text)): one.intent for one in corpus.replies.get(tool, ())} for tool in writes}
        written = {one.text for one in corpus.examples if one.intent in NO_YESES}
        return cls(
            {text: one.intent for text, one in rows.items()}, own, [one.text in written for one in rows.values()]
        )


class Consent:
    """Each write has its own machines, since "cancel it" agrees to a cancellation and refuses a booking."""

    def __init__(self, folder: Path) -> None:
        about = json.loads((folder / ABOUT).read_text(encoding="utf-8"))
        self.bars: dict[str, float] = {tool: one["bar"] for tool, one in about.items()}
        self._slopes: dict[str, float] = {tool: one["slope"] for tool, one in about.items()}
        self._margins = Margins(folder) if self.bars else None

    @staticmethod
    def train(lesson: Lesson, encoders: Sequence[str], folder: Path) -> None:
        from sklearn.linear_model import LogisticRegression

        rows, writes, no_yeses = lesson
        questions = {}
        for tool, own in writes.items():
            labels = np.array([own.get(text, intent) for text, intent in rows.items()])
            weights = [OWN_WEIGHT if text in own else 1 for text in rows]  # they must outweigh look-alike requests
            questions[f"{tool} yes"] = Question(labels == intents.AFFIRM, weights, wants_held_out=True)
            questions[f"{tool} no"] = Question(labels == intents.DENY, weights)
            questions[f"{tool} harmless"] = Question(
                np.isin(labels, (intents.AFFIRM, intents.THANKS, ASIDE, tool)), weights
            )
        held_out = Margins.train(list(rows), questions, encoders, folder) if writes else {}
        about = {}
        for tool in writes:
            margins, answers = held_out[f"{tool} yes"], questions[f"{tool} yes"].answers
            bar = max(0.0, float(np.quantile(margins[no_yeses], 1 - FALSE_YES_RATE)))
            [[slope]] = LogisticRegression(fit_intercept=False).fit(margins[:, None], answers).coef_
            about[tool] = {"bar": round(bar, 3), "slope": round(slope, 3)}
        (folder / ABOUT).write_text(json.dumps(about), encoding="utf-8")

    def confidence(self, message: Message, tool: str, question: str) -> float:
        """The margin on a logistic curve that was fitted to the held-out margins for a yes."""
        return 1 / (1 + math.exp(-self._slopes[tool] * self.margin(message.masked, tool, question)))

    def margin(self, text: str, tool: str, question: str) -> float:
        """A tool that had no examples gets no yes."""
        return self._margins.of(text)[f"{tool} {question}"] if self._margins and tool in self.bars else -math.inf

    def agrees(self, message: Message, tool: str) -> bool:
        """The whole must be a yes, and no clause may be anything else: "ok, let me think" is none."""
        if message.asides or self.margin(message.masked, tool, "yes") < self.bars.get(tool, 0):
            return False
        clauses = [clause for clause in CLAUSE.findall(fold(message.masked)) if clause.strip()]
        if len(clauses) > MOST_CLAUSES:
            return False
        return len(clauses) < 2 or all(self.margin(clause, tool, "harmless") >= CLAUSE_BAR for clause in clauses)

    def refuses(self, message: Message, tool: str) -> bool:
        return not message.about(intents.DENY).mentions and self.margin(message.masked, tool, "no") > 0


def _examples(corpus: Corpus, writes: Collection[str]) -> list[Example]:
    """Of two with the same text, the later counts."""
    replies = [one for one in corpus.examples if one.intent in (*intents.REPLIES, intents.THANKS)]
    rest = [one for one in corpus.examples if one.intent not in (*intents.REPLIES, intents.THANKS)]
    # A short request is the likeliest to pass for a reply, so all of those are kept, and a sample of the others.
    short = [one for one in rest if one.intent in writes and len(one.text.encode()) < 30]
    sample = random.Random(0).sample(rest, min(len(rest), OTHER_EXAMPLES))
    bound = [Example(one.text, OTHER) for some in corpus.replies.values() for one in some]
    return [*bound, *_joined(corpus.examples), *short, *sample, *replies]


def _joined(examples: Sequence[Example]) -> Iterator[Example]:
    """A yes followed by something else means what that something does."""
    chance = random.Random(0)
    for chinese, glues in (
        (True, ("，", "，", "", " ", "，不过", "，但是")),
        (False, (", ", ". ", " ", " ", " but ", ", but ")),
    ):
        short = [
            one for one in examples if bool(HAN.search(one.text)) == chinese and len(one.text) < (12 if chinese else 40)
        ]
        yeses = [one for one in short if one.intent == intents.AFFIRM and len(one.text) < (5 if chinese else 14)]
        thanks = [one for one in short if one.intent in (intents.AFFIRM, intents.THANKS)]
        replies = [one for one in short if one.intent in NO_YESES]
        questions = [one for one in short if one.intent not in intents.SHARED]
        for turn in range(JOINED_EXAMPLES // 2 if yeses and replies and questions else 0):
            tail = chance.choice((thanks, replies, replies, questions)[turn % 4])
            intent = intents.AFFIRM if tail.intent == intents.THANKS else tail.intent
            glue = chance.choice(glues[:4] if intent == intents.AFFIRM else glues)
            yield Example(chance.choice(yeses).text + glue + tail.text, intent)
