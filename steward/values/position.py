"""Which of the numbered options a message picks."""

from __future__ import annotations

import re
from functools import cache

from steward.values.grammar import numerals
from steward.values.grammar.lexicon import section
from steward.values.mention import Mention
from steward.values.text import fold

NAMED = {"first": 1, "last": -1, "penultimate": -2}
REFUSAL = re.compile("|".join(section("refusals")))


def find_position(text: str) -> Mention | None:
    """Counts from 1, or back from -1 for the last. None if the message picks no option, or several."""
    folded = fold(text)
    picks: list[Mention] = []
    for pattern in _patterns():
        for match in pattern.finditer(folded):
            start, end = match.span()
            pick = Mention("position", _place(match), start, end, text[start:end])
            if not pick.value or REFUSAL.search(folded, max(start - 16, 0), start):
                continue
            if not picks:
                picks.append(pick)
            elif pick.value != picks[0].value and not pick.overlaps(picks[0]):
                return None
    return picks[0] if picks else None


def _place(match: re.Match[str]) -> int | None:
    if match.lastgroup in NAMED:
        return NAMED[match.lastgroup]
    number = numerals.value(match["place"])
    return int(number) if number == int(number) else None


@cache
def _patterns() -> list[re.Pattern[str]]:
    written = [pattern for patterns in section("positions") for pattern in patterns]
    return [re.compile(p.replace("<nth>", numerals.ORDINAL).replace("<n>", numerals.CARDINAL)) for p in written]
