"""Examples made of two: people put an opener, a reason, a condition or another request into one message."""

from __future__ import annotations

import random
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce

from steward.kernel.tools.tool import Tool
from steward.understanding import intents
from steward.understanding.conditions import CONDITION
from steward.understanding.model.inputs import ACTS, kind_of
from steward.understanding.training.examples import Example
from steward.understanding.training.variants import FINAL

ASIDE = "aside"  # among replies: no yes by itself, but it may be a clause of one
NUMBER_OR_ID = re.compile(r"\d|[A-Z]-[A-Z]")
GLUE: Mapping[str, Mapping[bool, Sequence[str]]] = {  # by whether the example is Chinese
    "pause": {True: ("，", "，", "。", " ", "！"), False: (", ", ", ", ". ", ". ", "! ", " ")},
    "but": {True: ("，不过", "，但是", "，", "，", " "), False: (" but ", ", but ", ", ", ". ", " ")},
    "then": {True: ("就", "就", "，", "，就"), False: (", ", ", ", " then ", " ")},
    "and": {
        True: ("，然后", "，再", "，另外", "，顺便", "；", "。还有，", "，并且"),
        False: (" and ", ", and ", ", then ", " and then ", ". Also, ", "; ", ". Then ", " and also "),
    },
}


class Compounds:
    """Of one language."""

    def __init__(
        self, examples: Sequence[Example], reasons: Sequence[str], tools: Mapping[str, Tool], chance: random.Random
    ) -> None:
        self._tools, self._chance, self._reasons = tools, chance, reasons
        self._chinese = examples[0].is_chinese
        self._examples = [one for one in examples if not one.later]
        self._conditions = [mark for one in examples for mark in one.marks if mark.entity == CONDITION]
        self._conditions = [one for one in self._conditions if one.role != "so"]
        self._openers = self._of(intents.AFFIRM, most=16) + self._of(intents.THANKS, intents.GREET, most=24) * 4

    def opened(self, request: Example) -> Example:
        """After a word that is left over from earlier talk."""
        return self._joined(self._chance.choice(self._openers), "pause", request)

    def many(self) -> Iterator[Example]:
        pick, tools = self._chance.choice, self._tools
        yeses, longer_yeses = self._of(intents.AFFIRM, most=18), self._of(intents.AFFIRM, most=40)
        bound = [one for one in self._examples if one.situation in tools]
        harmless = [*self._of(intents.THANKS, most=30) * 5, *longer_yeses]
        harmless += [one for one in bound if one.intent in (intents.AFFIRM, ASIDE)]
        others = [*self._of(intents.HESITATE, intents.ASK_TERMS, intents.INFORM), *self._of(intents.DENY, most=40)]
        others += [one for one in bound if one.intent in (intents.INFORM, intents.HESITATE)]
        requests = [one for one in self._examples if one.intent in tools and not one.situation]
        writes = [one for one in requests if tools[one.intent].writes and len(one.text.encode()) < 60]
        plain = [one for one in writes if all(mark.entity != CONDITION for mark in one.marks)]
        for _ in range(220):
            yield replace(self._joined(pick(yeses), "pause", pick(harmless)), intent=intents.AFFIRM)
            tail = self._joined(pick(longer_yeses), "but", pick(others))
            yield replace(tail, intent=intents.HESITATE) if tail.intent == intents.DENY else tail
            yield self._with_condition(pick(plain))
        bare = [one for one in writes if not one.marks and not NUMBER_OR_ID.search(one.text)]
        by_tool = [some for name in tools if (some := [one for one in bare if one.intent == name])]
        for _ in range(200):  # a yes may say again what it agrees to
            again = pick(pick(by_tool))
            if not (tools[again.intent].amends or tools[again.intent].missing({})) or tools[again.intent].ends:
                yield replace(self._joined(pick(yeses), "pause", again), intent=intents.AFFIRM, situation=again.intent)
        acts = [some for some in by_tool if kind_of(tools[some[0].intent]) == ACTS]
        for _ in range(200):  # and one that asks for something else agrees to nothing
            other, pending = pick(pick(acts)), pick(pick(by_tool)).intent
            if pending != other.intent:
                yield replace(self._joined(pick(yeses), "pause", other), situation=pending)
        for _ in range(60):
            yield replace(self._joined(pick(yeses), "but", self._condition()), intent=intents.INFORM)
            yield Example(pick(yeses).text.rstrip(FINAL) + pick(("?", "?", "...")), intents.HESITATE)
        # Alone, "I'm at a fair on Monday" asks for an event. Before "book me a room", it says when and why.
        stays = [one for one in writes if _takes_its_reason(tools, one)]
        for reason in self._reasons if stays else ():
            yield self._joined(Example(reason, ""), "pause", pick(stays))
        whole = [one for one in requests if one.marks and len(one.text.encode()) < 80]
        whole += [one for one in requests if not one.marks and 24 < len(one.text.encode()) < 70]
        foreign = self._of(intents.OUT_OF_SCOPE)
        for _ in range(550):
            parts = self._chance.choices(whole, k=pick((2, 2, 2, 2, 3, 4)))
            if self._chance.random() < 0.12:
                parts[self._chance.randrange(len(parts))] = pick(foreign)
            yield reduce(lambda one, other: _trimmed(one).then(pick(GLUE["and"][self._chinese]), other), parts)
        yield from self._reminders_of(plain)

    def _reminders_of(self, requests: Sequence[Example]) -> Iterator[Example]:
        """What a reminder is about may read just like a request."""
        frames = [(one, one.marks[-1]) for one in self._examples if _is_reminder(one)]
        short = [_trimmed(one).text for one in requests if len(one.text.encode()) < 40]
        for frame, title in self._chance.choices(frames, k=120) if frames else ():
            words = self._chance.choice(short)
            if self._chance.random() < 0.5:
                words = f"{title.text}{self._chance.choice(GLUE['and'][self._chinese][:2])}{words}"
            mark = replace(title, value=words, text=words, start=0, end=len(words))
            yield frame.spliced(title.start, title.end, Example(words, "", (mark,)))

    def _with_condition(self, request: Example) -> Example:
        if self._chance.random() < (0.7 if self._chinese else 0.3):
            return self._joined(self._condition(), "then", request)
        return replace(self._joined(request, "but", self._condition()), intent=request.intent)

    def _condition(self) -> Example:
        mark = self._chance.choice(self._conditions)
        return Example(mark.text, "", (replace(mark, start=0, end=len(mark.text)),))

    def _joined(self, first: Example, glue: str, second: Example) -> Example:
        """One request, which means what the second part does."""
        first = _trimmed(first)
        return second.spliced(0, 0, replace(first, text=first.text + self._chance.choice(GLUE[glue][self._chinese])))

    def _of(self, *names: str, most: int = 60) -> list[Example]:
        general = (one for one in self._examples if one.intent in names and not one.situation)
        return [one for one in general if len(one.text.encode()) <= most]


def _trimmed(example: Example) -> Example:
    end = max([len(example.text.rstrip(FINAL)), *(one.end for one in example.marks)])
    return replace(example, text=example.text[:end] or example.text)


def _is_reminder(example: Example) -> bool:
    """A new one, whose subject comes last."""
    marks = [(one.entity, one.role) for one in example.marks]
    is_last = marks == [("reminder", None), ("title", None)] and example.marks[1].end == len(_trimmed(example).text)
    return is_last and example.intent == "create_event"


def _takes_its_reason(tools: Mapping[str, Tool], request: Example) -> bool:
    """Whether it asks, with no details, for something with a first and a last day."""
    tool = tools[request.intent]
    is_stay = {"start", "end"} <= {param.role for param in tool.params.values() if param.required}
    return is_stay and not request.marks and len(request.text.encode()) < 30
