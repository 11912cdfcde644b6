"""The local reply model: is this a plain yes or a no to the task that is pending?"""

from __future__ import annotations

import json
import random
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path

import numpy as np

from steward.language import intents
from steward.language.classifier import Classifier
from steward.language.corpus import Corpus
from steward.language.examples import Example
from steward.language.extractor import Message
from steward.language.features import plain
from steward.language.text import HAN, fold

SAME, OTHER = "same_request", "other"
LABELS = (*intents.REPLIES, intents.THANKS)
HARMLESS = (intents.AFFIRM, intents.THANKS, SAME)  # what a clause of a yes may be
BARS = "bars.json"
CLAUSE = re.compile(r"[^,.;!?。、\n]+[?]*")
FALSE_YES_RATE = 0.005  # of held-out replies that are no yes, before their clauses are looked at
CLAUSE_BAR = 0.12
MOST_CLAUSES = 6
JOINED_EXAMPLES, OTHER_EXAMPLES, OWN_REPEATS = 900, 1200, 3


class Consent:
    """One head for each write, since "cancel it" agrees to a cancellation and refuses a booking."""

    def __init__(self, folder: Path) -> None:
        self.bars: dict[str, float] = json.loads((folder / BARS).read_text(encoding="utf-8"))
        self._heads = {tool: Classifier.load(folder / tool) for tool in self.bars}

    @staticmethod
    def train(
        corpus: Corpus, writes: Collection[str], mask: Callable[[str], str], encoders: Sequence[str], folder: Path
    ) -> None:
        replies = [one for one in corpus.examples if one.intent in LABELS]
        rest = [one for one in corpus.examples if one.intent not in LABELS]
        # A short request is the likeliest to pass for a reply, so all of those are kept, and a sample of the others.
        short = [one for one in rest if one.intent in writes and len(one.text.encode()) < 30]
        rest = [*short, *random.Random(0).sample(rest, min(len(rest), OTHER_EXAMPLES))]
        bound = [Example(one.text, OTHER) for some in corpus.replies.values() for one in some]
        joined = list(_joined(corpus.examples))
        shared = {plain(mask(one.text)): one for one in (*bound, *joined, *rest, *replies)}
        written = {one.text for one in replies if one.intent not in (intents.AFFIRM, intents.THANKS)}
        bars = {}
        for tool in writes:
            own = {plain(mask(one.text)): one for one in corpus.replies.get(tool, ())}
            # Repeated, so that they outweigh the requests in much the same words.
            rows = [*(shared | own).items(), *list(own.items()) * OWN_REPEATS]
            labels = [one.intent if one.intent in LABELS else SAME if one.intent == tool else OTHER for _, one in rows]
            head = Classifier.train([text for text, _ in rows], labels, encoders, shortcut=False)
            head.save(folder / tool)
            no_yeses = head.held_out[[one.text in written for _, one in rows], head.labels.index(intents.AFFIRM)]
            bars[tool] = round(max(0.5, float(np.quantile(no_yeses, 1 - FALSE_YES_RATE))), 3)
        folder.mkdir(exist_ok=True)
        (folder / BARS).write_text(json.dumps(bars), encoding="utf-8")

    def chances(self, message: Message, tool: str) -> dict[str, float]:
        return self._heads[tool].probabilities(message.masked)

    def agrees(self, message: Message, tool: str) -> bool:
        """The whole must be a yes, and so must each clause: "ok, let me think" is none."""
        if message.asides or self.chances(message, tool)[intents.AFFIRM] < self.bars[tool]:
            return False
        clauses = [clause for clause in CLAUSE.findall(fold(message.masked)) if clause.strip()]
        if len(clauses) > MOST_CLAUSES:
            return False
        readings = [self._heads[tool].probabilities(clause) for clause in clauses if len(clauses) > 1]
        return all(sum(one.get(label, 0) for label in HARMLESS) >= CLAUSE_BAR for one in readings)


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
        replies = [one for one in short if one.intent in (intents.DENY, intents.HESITATE, intents.INFORM)]
        questions = [one for one in short if one.intent not in intents.SHARED]
        for turn in range(JOINED_EXAMPLES // 2 if yeses and replies and questions else 0):
            tail = chance.choice((thanks, replies, replies, questions)[turn % 4])
            intent = intents.AFFIRM if tail.intent == intents.THANKS else tail.intent
            glue = chance.choice(glues[:4] if intent == intents.AFFIRM else glues)
            yield Example(chance.choice(yeses).text + glue + tail.text, intent)
