"""The default recogniser: sentence encoders and n-grams under a calibrated linear head."""

from __future__ import annotations

import json
import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from steward.kernel.modes import Effect
from steward.kernel.tools.tool import Tool
from steward.understanding import intents
from steward.understanding.context import amendment_for, answers
from steward.understanding.extractor import Message
from steward.understanding.model.classifier import Classifier
from steward.understanding.neighbours import Neighbours
from steward.understanding.precedence import Precedence
from steward.understanding.recognizers import reading
from steward.understanding.recognizers.caution import Caution, in_usual_words
from steward.understanding.recognizers.consent import Consent, Lesson
from steward.understanding.stages import Stages
from steward.understanding.training.corpus import Corpus
from steward.understanding.training.examples import Example
from steward.understanding.understanding import Situation, Understanding
from steward.values.text import fold

INTENTS, CONSENT, THRESHOLDS = "intents", "consent", "thresholds.json"
ACCEPT_PRECISION, SURE_PRECISION, NOTE_PRECISION = 0.48, 0.987, 0.95
NEAR = 0.1  # guesses this close in confidence are judged together; with fewer, `accept` jumps about between trainings
REPLY_ODDS = 6  # how much likelier a reply is when the message holds what the pending task can take
TOPIC_ODDS = 20  # how much likelier a tool is when its skill is the one under discussion
WORTH_OFFERING = 0.15
NGRAM_WEIGHT = 1.0  # twice the classifier's default: with hundreds of examples an intent, words tell more
logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Thresholds:
    """Below `accept` Steward asks what was meant. Below `sure` a write waits for a yes in every mode.

    A note is shown back and easily changed, so it has a lower bar.
    """

    accept: float
    sure: float
    sure_note: float

    @classmethod
    def chosen(
        cls, classifier: Classifier, texts: Sequence[str], labels: Sequence[str], writes: Mapping[str, str]
    ) -> Thresholds:
        """From the predictions on examples that were held out. `writes` gives each write its kind.

        Context decides between a reply and a request, and between writes of one kind, so those slips are not counted.
        """
        chances = classifier.held_out.max(axis=1)
        guesses = np.array(classifier.labels)[classifier.held_out.argmax(axis=1)]
        right, grid = guesses == np.array(labels), np.linspace(0.2, 0.99, 80)
        near = {bar: right[abs(chances - bar) <= NEAR] for bar in grid}
        accept = next((bar for bar, rows in near.items() if rows.size and rows.mean() >= ACCEPT_PRECISION), 0.99)
        judged = np.isin(guesses, list(writes)) & ~np.isin(labels, intents.REPLIES)
        alike = np.array([writes.get(guess) == writes.get(label) for guess, label in zip(guesses, labels, strict=True)])

        def lowest(among: Any, precision: float) -> float:
            above = {bar: alike[among & (chances >= bar)] for bar in grid[grid >= accept]}
            return next((bar for bar, rows in above.items() if rows.size and rows.mean() >= precision), 0.99)

        sure = lowest(judged & in_usual_words(texts, labels, guesses), SURE_PRECISION), lowest(judged, NOTE_PRECISION)
        return cls(*(round(float(bar), 2) for bar in (accept, *sure)))


def _train_intents(
    texts: list[str],
    labels: list[str],
    groups: list[str],
    writes: Mapping[str, str],
    encoders: Sequence[str],
    folder: Path,
) -> None:
    classifier = Classifier.train(texts, labels, encoders, groups, ngram_weight=NGRAM_WEIGHT, together=True)
    classifier.save(folder / INTENTS)
    thresholds = Thresholds.chosen(classifier, texts, labels, writes)
    (folder / THRESHOLDS).write_text(json.dumps(asdict(thresholds)), encoding="utf-8")


class VectorRecognizer:
    name = "vector"

    def __init__(self, folder: Path, tools: Mapping[str, Tool]) -> None:
        self.thresholds = Thresholds(**json.loads((folder / THRESHOLDS).read_text(encoding="utf-8")))
        self.consent = Consent(folder / CONSENT)
        self._classifier = Classifier.load(folder / INTENTS)
        self._neighbours = Neighbours(folder, self._classifier.encoders)
        self._precedence = Precedence(folder)
        self._caution = Caution(folder)
        self._writes = [name for name, tool in tools.items() if tool.writes]
        self._tools = tools

    @staticmethod
    def train(
        corpus: Corpus,
        copies: Sequence[tuple[int, Example]],
        mask: Callable[[str], str],
        writes: Mapping[str, str],
        encoders: Sequence[str],
        stages: Stages,
    ) -> None:
        logger.info("Learning what is a yes")
        stages.run(Consent.train, Lesson.of(corpus, writes, mask), encoders=encoders, under=CONSENT)
        logger.info("Learning the intents")
        rows = [*enumerate(corpus.examples), *copies]
        texts, labels = [mask(one.text) for _, one in rows], [one.intent for _, one in rows]
        requests = {text: one for text, (_, one) in zip(texts, rows, strict=True) if one.intent in writes}
        by_intent: dict[str, list[str]] = {}
        for text, example in zip(texts, corpus.examples, strict=False):
            by_intent.setdefault(example.intent, []).append(text)
        stages.run(Neighbours.train, by_intent, encoders=encoders)
        stages.run(Caution.train, requests, encoders=encoders)
        stages.run(_train_intents, texts, labels, [texts[source] for source, _ in rows], writes, encoders=encoders)

    def recognize(self, message: Message, situation: Situation) -> Understanding:
        about: dict[str, Any] = {"by": self.name, "thresholds": asdict(self.thresholds)}
        if situation.task and (reply := self._reply(message, situation.task.tool)):
            return reply
        chances = self._chances(message, situation)
        if situation.task or situation.focus:
            chances = self._without_free_text(chances, message)
        if situation.task:
            chances[intents.HESITATE] += chances.pop(intents.AFFIRM)  # only the reply model may say yes
        chances = self._in_context(chances, message, situation)
        intent, chance = max(chances.items(), key=lambda pair: pair[1])
        about["ranking"] = {
            name: round(chances[name], 3) for name in sorted(chances, key=lambda name: -chances[name])[:3]
        }
        if self._support(intent, chances) >= self.thresholds.accept:
            is_note = intent in self._writes and self._tools[intent].effect is Effect.NOTE
            bar = self.thresholds.sure_note if is_note else self.thresholds.sure
            heard = reading(message, intent, chance, sure=self._unaided(message, intent, chance) >= bar, **about)
            return self._caution.checked(heard, message, is_note=is_note) if intent in self._writes else heard
        likely = [name for name in about["ranking"] if name in self._tools and chances[name] >= WORTH_OFFERING]
        if not likely and intent == intents.OUT_OF_SCOPE:
            return reading(message, intent, chance, **about)
        return replace(reading(message, intents.UNSURE, chance, **about), alternatives=tuple(likely[:2]))

    def _chances(self, message: Message, situation: Situation) -> dict[str, float]:
        """A condition may be about anything, and must not make a plain request look like other business."""
        chances = self._precedence.weighed(self._classifier.probabilities(message.masked))
        chances = self._neighbours.weighed(chances, message.masked, may_be_strange=not situation.topic)
        best, chance = next(iter(chances.items()))
        if message.bare_request and (best == intents.OUT_OF_SCOPE or chance < self.thresholds.accept):
            without = self._classifier.probabilities(message.bare_request)
            if any(without.get(tool, 0) >= self.thresholds.sure for tool in self._writes):
                return without
        return chances

    def _unaided(self, message: Message, intent: str, chance: float) -> float:
        """A start may get an intent chosen, but never lets it run unasked."""
        if intent not in self._precedence.odds:
            return chance
        return min(chance, self._classifier.probabilities(message.masked)[intent])

    def _without_free_text(self, chances: dict[str, float], message: Message) -> dict[str, float]:
        """So may a new title. It is left out only where the words around it have shown that it is one."""
        best, chance = next(iter(chances.items()))
        new = [one.text for one in message.about(intents.INFORM).mentions if one.role == "new"]
        if not new or (best != intents.OUT_OF_SCOPE and chance >= self.thresholds.accept):
            return chances
        without = self._classifier.probabilities(fold(message.masked).replace(fold(new[0]), " ").strip() or "?")
        amends = sum(without.get(name, 0) for name, tool in self._tools.items() if tool.amends)
        return without if amends + without[intents.INFORM] >= self.thresholds.sure else chances

    def _reply(self, message: Message, tool: str) -> Understanding | None:
        agrees = self.consent.agrees(message, tool)
        if not agrees and not self.consent.refuses(message, tool):
            return None
        confidence = self.consent.confidence(message, tool, "yes" if agrees else "no")
        about = {"by": self.name, "thresholds": {"yes": self.consent.bars[tool]}}
        return reading(message, intents.AFFIRM if agrees else intents.DENY, confidence, sure=agrees, **about)

    def _in_context(self, chances: dict[str, float], message: Message, situation: Situation) -> dict[str, float]:
        """A message is read first as a reply to what is pending."""
        task = situation.topic
        if task is None:
            return chances
        chances, odds = self._on_topic(chances, self._tools[task.tool].skill), dict[str, int]()
        if answers(self._tools[task.tool], message.about(intents.INFORM), situation):
            odds |= {intents.INFORM: REPLY_ODDS} | ({task.tool: REPLY_ODDS} if situation.task else {})
        weighted = {name: chance * odds.get(name, 1) for name, chance in chances.items()}
        if amendment := amendment_for(message, situation, self._tools):  # with no form, a correction is a request
            weighted[amendment.name] = weighted.get(amendment.name, 0) + weighted.pop(intents.INFORM)
        return {name: weight / sum(weighted.values()) for name, weight in weighted.items()}

    def _on_topic(self, chances: dict[str, float], skill: str) -> dict[str, float]:
        """ "Cancel it" is about what was just discussed. The tools together keep the chance that they had."""
        tools = {name: chance for name, chance in chances.items() if name in self._tools}
        weighted = {
            name: chance * (TOPIC_ODDS if self._tools[name].skill == skill else 1) for name, chance in tools.items()
        }
        scale = sum(tools.values()) / (sum(weighted.values()) or 1)
        return chances | {name: weight * scale for name, weight in weighted.items()}

    def _support(self, intent: str, chances: Mapping[str, float]) -> float:
        """Taking one read for another does no harm, and is quicker to put right than a question."""
        reads = [
            intents.ASK_TERMS,
            intents.OPEN_REQUEST,
            *(name for name, tool in self._tools.items() if not tool.writes),
        ]
        return sum(chances.get(name, 0) for name in reads) if intent in reads else chances[intent]
