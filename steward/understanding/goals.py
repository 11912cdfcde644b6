"""Several requests in one message. It is split only where each side is, by itself, plainly a request."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache

from steward.kernel.tools.tool import Tool
from steward.understanding.conditions import CONDITION
from steward.understanding.extractor import Extractor, Message
from steward.understanding.takers import OLD, identifies, takes
from steward.understanding.understanding import Understanding
from steward.values import ENTITIES
from steward.values.mention import Mention

PAUSE = re.compile(r"[,;，；。！？!?\n]+|\.(?=\s)")
EDGE = " \t\n,;.，；。、！!"
LEAST_CONFIDENCE, SHORTEST_BYTES, MOST_CUTS, MOST_GOALS = 0.85, 9, 8, 5
LIKELY_REASON = 0.8
DEPENDING = ("available", "so")  # the kinds of condition that a read can answer
Read = Callable[[str], Understanding]


class Goals:
    def __init__(self, tools: Mapping[str, Tool], read: Read, extractor: Extractor) -> None:
        """`read` takes a text as a request with nothing pending."""
        self._tools, self._read, self._extractor = tools, cache(read), extractor

    def of(self, message: Message, whole: Understanding) -> list[Understanding]:
        """In order, each `depends` on the read before it if it said "if so". Empty for a single request."""
        cuts = self._cuts(message)
        parts = self._split(message.text, cuts, 0) if 0 < len(cuts) <= MOST_CUTS else []
        goals: list[Understanding] = []
        for part in parts if 1 < len(parts) <= MOST_GOALS else [whole]:
            goals += self._with_question(part, goals[-1] if goals else None)
        return goals if len(goals) > 1 else []

    def _cuts(self, message: Message) -> list[tuple[int, int, bool]]:
        """Where each begins and ends, and whether it has a joining word. None lies inside a value or a condition."""
        text, cuts = message.text, list[tuple[int, int, bool]]()
        pauses = [Mention("pause", "", *match.span()) for match in PAUSE.finditer(text)]
        for one in sorted([*pauses, *self._extractor.joints.find(text)], key=lambda one: one.start):
            if any(span.start < one.start and one.end < span.end for span in (*message.mentions, *message.asides)):
                continue
            start, _, worded = (
                cuts.pop() if cuts and not text[cuts[-1][1] : one.start].strip() else (one.start, 0, False)
            )
            cuts.append((start, one.end, worded or one.entity != "pause"))
        return [cut for cut in cuts if _is_long(text[: cut[0]]) and _is_long(text[cut[1] :])]

    def _split(self, text: str, cuts: Sequence[tuple[int, int, bool]], start: int) -> list[Understanding]:
        """The best split of the text from `start` on: joining words before pauses, then the surest."""
        ranked = sorted(self._splits(text, cuts, start), key=lambda pair: pair[0])
        return ranked[-1][1] if ranked else []

    def _splits(
        self, text: str, cuts: Sequence[tuple[int, int, bool]], start: int
    ) -> Iterator[tuple[tuple[int, int, float], list[Understanding]]]:
        if start and (rest := self._request(text[start:])):
            yield (0, 1, rest.confidence), [rest]
        for end, resumes, worded in (cut for cut in cuts if cut[0] > start):
            first = self._request(text[start:end])
            others = self._split(text, cuts, resumes) if first else []
            if first and others and self._are_two(first, others[0], worded):
                parts = [first, *others]
                yield (worded, len(parts), math.prod(one.confidence for one in parts)), parts

    def _request(self, text: str) -> Understanding | None:
        heard = self._read(text.strip(EDGE)) if _is_long(text) else None
        return heard if heard and heard.intent in self._tools and heard.confidence >= LEAST_CONFIDENCE else None

    def _are_two(self, first: Understanding, second: Understanding, worded: bool) -> bool:
        """A clause that gives a reason, or goes on about the same thing, is no request of its own."""
        one, other = self._tools[first.intent], self._tools[second.intent]
        if self._only_adds_detail(first, other) or self._only_adds_detail(second, one):
            return False
        if any(self._is_reason(part, f"{first.text}, {second.text}") for part in (first, second)):
            return False
        if one.feeds(other) and first.mentions and not self._names_record(second):
            return True
        if not (worded or _asks_if(second)) and not (
            self._names_record(first) and second.sure and other.writes and one is not other
        ):
            return False
        if other.record_param and other.writes and not self._names_record(second):
            return False  # "…and make it important"
        if one is other:
            return one.writes and all(self._names_record(heard) for heard in (first, second))
        if one.skill != other.skill:
            return bool(first.mentions or first.sure) and bool(second.mentions or second.sure)
        if not (first.mentions or second.mentions or other.writes):
            return False  # "check my calendar and tell me when I'm free"
        return one.leads_to != other.name and bool(second.mentions or (second.sure and not other.record_param))

    def _is_reason(self, heard: Understanding, both: str) -> bool:
        """Alone, "I'm at a fair on Monday" asks for an event. Before "book me a room", it says when and why."""
        tool = self._tools[heard.intent]
        if not tool.writes or tool.record_param or not any(one.entity == "time" for one in heard.mentions):
            return False
        return self._extractor.chance_of_reason(heard.text) >= LIKELY_REASON and self._read(both).intent != tool.name

    def _only_adds_detail(self, heard: Understanding, beside: Tool) -> bool:
        """Beside a new booking, "…and set the check-out to Friday" sounds like a change, but points at no record."""
        tool = self._tools[heard.intent]
        if not (tool.amends and tool.record_param and tool.skill == beside.skill) or beside.record_param:
            return False
        points = [one for one in heard.mentions if one.role == OLD or one.entity == tool.record_param.entity]
        return not (points or any(identifies(tool, one) or _describes(tool, one) for one in heard.mentions))

    def _names_record(self, heard: Understanding) -> bool:
        tool = self._tools[heard.intent]
        return any(identifies(tool, one) or (tool.record_param and tool.record_param.options) for one in heard.mentions)

    def _with_question(self, goal: Understanding, earlier: Understanding | None) -> list[Understanding]:
        """ "If so" hangs on the read before it. "If there is a suite in Shenzhen" is a read itself."""
        clause, tool = _asks_if(goal) or self._opening_condition(goal), self._tools.get(goal.intent)
        if clause is None or tool is None or not tool.writes:
            return [goal]
        inside = [one for one in goal.mentions if one.overlaps(clause)]
        asked = self._read(clause.text) if inside else earlier
        reader = self._tools.get(asked.intent) if asked else None
        if not (asked and reader) or reader.writes or (inside and reader.skill == tool.skill and not tool.ends):
            return [goal]
        goal = replace(
            goal,
            mentions=tuple(one for one in goal.mentions if one not in inside),
            conditions=tuple(one for one in goal.conditions if one.text not in (clause.text, "")),
            depends=True,
            sure=False,  # "if there is none" can pass for "if there is one", so the user sees what was found first
        )
        return [replace(asked, conditions=()), goal] if inside else [goal]

    def _opening_condition(self, goal: Understanding) -> Mention | None:
        """Where a condition was noticed and not placed, it may be the first clause."""
        pause = PAUSE.search(goal.text)
        if pause is None or not any(one.text == "" for one in goal.conditions):
            return None
        text = goal.text[: pause.start()]
        kind, chance = self._extractor.kind_of(text)
        is_question = kind == "available" and chance >= LEAST_CONFIDENCE
        return Mention(CONDITION, text, 0, len(text), text, kind) if is_question else None


def _describes(tool: Tool, mention: Mention) -> bool:
    return mention.entity not in ENTITIES and not takes(tool, mention)


def _asks_if(heard: Understanding) -> Mention | None:
    return next((one for one in heard.asides if one.entity == CONDITION and one.role in DEPENDING), None)


def _is_long(text: str) -> bool:
    return len(text.strip(EDGE).encode()) >= SHORTEST_BYTES
