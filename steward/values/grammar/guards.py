"""Tells values from words that only look like them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache

from steward.values.grammar.lexicon import load, section
from steward.values.mention import Mention
from steward.values.text import HAN

BLANK = "\0"
JOINED = re.compile(r"(?<=[a-z0-9_])[a-z0-9_]")
AFTER_ID_PREFIX = re.compile(r"(?<=[a-z]-)[0-9][a-z0-9]*")
PUNCTUATED_BEFORE = re.compile(r"(?<=[a-z0-9][-/:.])|(?<=第)")
PUNCTUATED_AFTER = re.compile(r"[-/:.][0-9]|-[a-z]|%")
PLAIN_RANGE = re.compile(r"(?<![a-z0-9/:.-])([0-9]{1,5})-([0-9]{1,5})(?![a-z0-9/:-])")
QUOTED = re.compile(r'"([^"]{1,80})"|「([^」]{1,80})」')
TITLE_GOES_ON = re.compile(r"(?: [A-Z][a-z]{1,20}){1,4} (?:on|for|at) ")


def blank_out(text: str) -> str:
    """The folded text without what can be no part of a value. Offsets hold."""
    characters = list(text)
    for start, end in _spans("never", text):
        characters[start:end] = BLANK * (end - start)
    return "".join(characters)


class Guard:
    """Judges the phrases of one folded text by their surroundings."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.range_ends = {match.span(end) for match in PLAIN_RANGE.finditer(text) for end in (1, 2)}
        self.reach: dict[int, int] = {}  # a phrase from this offset has to end beyond that one
        for start, end in _spans("not_alone", text):
            self.reach |= {offset: max(end, self.reach.get(offset, 0)) for offset in range(start, end)}

    def allows(self, kind: str, start: int, end: int) -> bool:
        text = self.text
        if end <= self.reach.get(start, 0) or JOINED.match(text, start) or JOINED.match(text, end):
            return False
        if AFTER_ID_PREFIX.fullmatch(text, start, end):
            return False
        return kind != "number" or self._is_bare_number(start, end)

    def _is_bare_number(self, start: int, end: int) -> bool:
        text = self.text
        if PUNCTUATED_BEFORE.match(text, start) or PUNCTUATED_AFTER.match(text, end):
            return (start, end) in self.range_ends
        if text[start].isascii():
            return True
        if end - start > 1:
            return text[start - 1 : start] not in load("zh")["numerals"]
        before, after, cues = text[start - 1 : start], text[end : end + 1], load("zh")["lone_numeral"]
        if text[start] == "一" and HAN.match(after):
            return after in "吧啊"
        if HAN.match(after) and after in cues["counters"]:
            return before != "第"
        return all(not HAN.match(word) or word in cues[side] for side, word in (("after", before), ("before", after)))


def outside_titles(mentions: list[Mention], original: str, text: str) -> list[Mention]:
    """Drops times that are part of a name: one in quotes, or the Friday of "Friday Lunch Club on Monday"."""
    quoted = {offset: match for match in QUOTED.finditer(text) for offset in range(*match.span())}
    starts = {mention.start for mention in mentions if mention.entity == "time"}

    def in_title(mention: Mention) -> bool:
        if (quote := quoted.get(mention.start)) and len(quote[0]) < len(text.strip()):
            return len(quote[0]) > len(mention.text) + 2
        rest = TITLE_GOES_ON.match(original, mention.end)
        return bool(rest and mention.text.isalpha() and mention.text.istitle() and rest.end() in starts)

    return [mention for mention in mentions if mention.entity != "time" or not in_title(mention)]


def _spans(name: str, text: str) -> Iterator[tuple[int, int]]:
    for pattern in _patterns(name):
        for match in pattern.finditer(text):
            if match.lastindex or not pattern.groups:
                yield match.span(match.lastindex or 0)


@cache
def _patterns(name: str) -> list[re.Pattern[str]]:
    return [re.compile(pattern, re.ASCII) for patterns in section(name) for pattern in patterns]
