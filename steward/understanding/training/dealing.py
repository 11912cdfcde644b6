"""Deals each example a situation in which it means what it says, so that the reader learns what a situation changes."""

from __future__ import annotations

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timezone

from steward.kernel.task import Task
from steward.kernel.tools.tool import Tool
from steward.understanding import intents
from steward.understanding.commands import POINTING, SAME
from steward.understanding.model.inputs import ACTS, CREATES, kind_of
from steward.understanding.situation import Situation, Unsure
from steward.understanding.training.compounds import ASIDE
from steward.understanding.training.corpus import CORE
from steward.understanding.training.examples import Example
from steward.values.mention import Mention, without
from steward.values.text import fold

ANY_DAY = datetime(2026, 1, 1, tzinfo=timezone.utc)  # training needs only where a date stands, not which it is
IDLE = Situation(ANY_DAY)
WORD = re.compile(r"[a-z]+|[^\W\d_]")
FOR_ANY_TOOL = ("condition", "length", "number", "money", *POINTING)
TELLING = 10  # a word that is this many times commoner in one tool's requests says which is meant


def situation_of(key: str) -> Situation:
    """From its name in a file of replies."""
    match key.split():
        case []:
            return IDLE
        case ["after", tool]:
            return replace(IDLE, focus=Task(tool))
        case [tool, "asks", param]:
            return replace(IDLE, task=Task(tool), asked=param)
    return replace(IDLE, task=Task(key), proposed=True)


class Dealer:
    def __init__(self, examples: Sequence[Example], tools: Mapping[str, Tool], chance: random.Random) -> None:
        self._chance, self._tools = chance, tools
        self._given = {(one.situation, fold(one.text)) for one in examples if one.situation}
        self._counts = Counter((one.intent, one.is_chinese) for one in examples)
        self._words: dict[str, Counter[str]] = defaultdict(Counter)
        for one in examples:
            self._words[one.intent].update(_words(one))
        self._all = [tool for tool in tools.values() if not tool.relays]
        self._weights = [min(self._counts[tool.name, False], 400) for tool in self._all]

    def dealt(self, example: Example, values: Sequence[Mention], skill: str) -> Iterator[tuple[Example, Situation]]:
        """`values` are those that the grammar and the lists find in it, and `skill` is the folder that it is from."""
        if example.situation:
            yield from self._bound(example)
            return
        for _ in range(20):
            tool, key = self._any(example.intent)
            intent = self._meaning(example, values, skill, tool, key) if tool else example.intent
            if intent and (key, fold(example.text)) not in self._given:
                is_unsure = not key and intent in intents.REPLIES and self._chance.random() < 0.3
                unsure = replace(IDLE, unsure=Unsure("", ()))
                yield replace(example, intent=intent), unsure if is_unsure else situation_of(key)
                return

    def _bound(self, example: Example) -> Iterator[tuple[Example, Situation]]:
        """ "Yes, delete it" agrees to a deletion, and to nothing else."""
        if example.intent == ASIDE:
            return
        yield example, situation_of(example.situation)
        own = self._tools.get(example.situation)
        if own and example.intent == intents.AFFIRM:
            rivals = [one for one in self._all if one.writes and one is not own]
            near = [one for one in rivals if one.skill == own.skill] or rivals
            for rival in (*self._chance.choices(near, k=2), self._chance.choice(rivals)):
                if (rival.name, fold(example.text)) not in self._given and self._is_telling(example, own, rival):
                    yield (
                        replace(example, intent=intents.DENY if own.ends else intents.HESITATE),
                        situation_of(rival.name),
                    )

    def _any(self, intent: str) -> tuple[Tool | None, str]:
        is_reply = intent in intents.REPLIES
        weights = (8, 20, 17, 55) if intent == intents.INFORM else (7, 7, 8, 78) if is_reply else (56, 26, 7, 11)
        [stage] = self._chance.choices(("idle", "after", "asks", "proposed"), weights)
        [tool] = self._chance.choices(self._all, self._weights)
        asked = [name for name, one in tool.params.items() if one.required or one.names_record or one.verbatim]
        if stage == "idle":
            return None, ""
        if stage == "after":
            return tool, f"after {tool.name}"
        if not tool.writes or (stage == "asks" and not asked):
            return self._any(intent)
        return tool, f"{tool.name} asks {self._chance.choice(asked)}" if stage == "asks" else tool.name

    def _meaning(self, example: Example, values: Sequence[Mention], skill: str, topic: Tool, key: str) -> str | None:
        """The example's intent while that tool is under discussion. None where that cannot be told."""
        pending, tool = not key.startswith("after "), self._tools.get(example.intent)
        if example.intent == intents.INFORM:
            entities = {*FOR_ANY_TOOL, *(param.entity for param in topic.params.values())}
            fits = all(one.entity in entities for one in (*example.marks, *values)) and skill in (CORE, topic.skill)
            if any(one.entity == SAME for one in example.marks):
                return example.intent if fits and topic.writes and not pending else None
            return example.intent if fits and (pending or not topic.writes) else None
        if tool is None or example.later or not tool.writes:
            return example.intent
        twin = next((one for one in self._all if one.skill == topic.skill and kind_of(one) == kind_of(tool)), None)
        names_record = any(one.role == "old" or one.entity != "time" for one in values) or any(
            (param.identifies and (param.entity, None) == (mark.entity, mark.role)) or mark.role == "old"
            for mark in example.marks
            for param in tool.params.values()
        )
        if kind_of(tool) in (CREATES, ACTS):
            return None if pending and tool is topic and not (values or example.marks) else example.intent
        if tool.skill != topic.skill and not (twin and self._names_neither(example, tool, twin)):
            return example.intent
        if names_record:
            return example.intent
        if pending:  # a change is a correction of what is pending. "Cancel it" is among each tool's replies
            return intents.INFORM if tool.amends and tool.skill == topic.skill else None
        return tool.name if tool.skill == topic.skill else twin.name if twin and not example.marks else None

    def _names_neither(self, example: Example, tool: Tool, twin: Tool) -> bool:
        """As with "cancel it", which goes to the skill under discussion."""
        return all(
            self._share(twin.name, word, example) * TELLING > self._share(tool.name, word, example)
            for word in _words(example)
        )

    def _is_telling(self, example: Example, tool: Tool, rival: Tool) -> bool:
        """Whether a yes holds a word that requests for the tool have, and neither the rival's nor other yeses."""
        shares = (
            [self._share(name, word, example) for name in (tool.name, rival.name, intents.AFFIRM)]
            for word in _words(example)
        )
        return any(own > max(0.04, TELLING * other, TELLING * yeses / 4) for own, other, yeses in shares)

    def _share(self, intent: str, word: str, like: Example) -> float:
        return self._words[intent][word] / max(self._counts[intent, like.is_chinese], 1)


def _words(example: Example) -> set[str]:
    return set(WORD.findall(fold(without(example.text, example.marks))))
