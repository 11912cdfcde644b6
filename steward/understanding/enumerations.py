"""A long list of names, as in "who do we know at A, B, … and Z?", would drown the request around it.

The message is read with only the list's ends in it, and the items between get the entity that their neighbours got.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from typing import get_origin

from steward.kernel.tools.tool import Tool
from steward.understanding.takers import taker
from steward.understanding.understanding import Understanding
from steward.values.mention import Mention

COMMAS = r",，、;；\n"
RUN = re.compile(rf"(?<=[{COMMAS}])(?:[^{COMMAS}]{{0,60}}[{COMMAS}]){{4,}}")
NAME = re.compile(rf"[^{COMMAS}\s](?:[^{COMMAS}]*[^{COMMAS}\s])?")


@dataclass(frozen=True)
class Enumeration:
    """`items` lie between `start` and `end`, and are what is left out."""

    text: str
    start: int
    end: int
    items: tuple[re.Match[str], ...]

    @classmethod
    def find(cls, text: str) -> Enumeration | None:
        run = max(RUN.finditer(text), key=lambda match: len(match[0]), default=None)
        items = list(NAME.finditer(text, *run.span())) if run else []
        # The first two may still be part of the request, and the last may have its ending.
        return cls(text, items[2].start(), items[-1].start(), tuple(items[2:-1])) if len(items) > 3 else None

    @property
    def shortened(self) -> str:
        return self.text[: self.start] + self.text[self.end :]

    def restored(self, heard: Understanding, tool: Tool | None) -> Understanding | None:
        """None unless it is a list for a read. Every word of a write is read, since any may be a condition."""
        before = [one for one in heard.mentions if one.start < self.start]
        after = [one for one in heard.mentions if one.start >= self.start]
        if tool is None or tool.writes or heard.conditions:
            return None
        near = [
            one for one in (*before[-3:], *after[:2]) if (param := taker(tool, one)) and get_origin(param.kind) is list
        ]
        kinds = [one.entity for one in near]
        if not kinds or kinds.count(entity := max(kinds, key=kinds.count)) < 2:
            return None
        role, gap = near[kinds.index(entity)].role, self.end - self.start
        between = [Mention(entity, item[0], *item.span(), item[0], role) for item in self.items]
        moved = [replace(one, start=one.start + gap, end=one.end + gap) for one in after]
        return replace(heard, text=self.text, mentions=(*before, *between, *moved))
