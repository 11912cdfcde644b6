"""From a message to its values: parse, resolve, and keep the readings that explain the most words."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any, NamedTuple

from steward.values import amounts
from steward.values.grammar.chart import Phrase, phrases
from steward.values.grammar.guards import Guard, blank_out, outside_titles
from steward.values.grammar.lexicon import Facts, load, spellings
from steward.values.mention import Mention
from steward.values.text import fold
from steward.values.time import moments, periods, repeats, spans
from steward.values.time.days import DAY_FACTS

Value = dict[str, Any]
AMOUNTS: dict[str, Callable[[Facts], Value]] = {
    "money": amounts.money,
    "quantity": amounts.quantity,
    "length": amounts.length,
    "number": amounts.number,
}
TIMES: dict[str, Callable[[Facts, datetime], Value]] = {
    "moment": moments.moment,
    "offset": moments.moment,
    "span": spans.span,
    "period": periods.period,
    "repeat": repeats.repeat,
}
LEAD_IN = re.compile(rf"(?:(?:{load('en')['lead_ins']})(?![a-z])\s*)*")
BOUND = re.compile("|".join(spellings("BOUND")))
ROOM_TYPE = re.compile(rf"\s*(?:{'|'.join(spellings('ROOM_TYPE', 'TYPED_ROOM'))})")
UNTIL = re.compile(rf"\s*(?:{'|'.join(map(re.escape, spellings('TO')))})")
BARE_CLOCK = re.compile(r"(?<=\bat )([01]?\d|2[0-3])([0-5][05])", re.IGNORECASE)
EITHER = re.compile(r"[\s,，]*(or( on)?|或者?|或是)\s*", re.IGNORECASE)
WORD = re.compile(r"[a-z]+|[0-9]+|[\u3400-\u9fff]")


class Candidate(NamedTuple):
    worth: float
    entity: str
    start: int
    end: int
    value: Value


def find_values(text: str, now: datetime) -> list[Mention]:
    """The times, lengths, sums of money, quantities and other numbers in a text, in order and without overlap."""
    folded = fold(text)
    guard = Guard(folded)
    found = [phrase for phrase in phrases(blank_out(folded)) if guard.allows(phrase.kind, phrase.start, phrase.end)]
    found = _repeats_first(_dates_first(_units_first(found, folded)), folded)
    readings = [reading for phrase in found if (reading := _read(phrase, folded, now))]
    mentions = [Mention(r.entity, r.value, r.start, r.end, text[r.start : r.end]) for r in _best(readings, len(text))]
    return outside_titles(mentions, text, folded)


def either_days(text: str, values: Sequence[Mention]) -> list[Mention]:
    """Merge "the 22nd or the 23rd" into one date with two readings."""
    merged: list[Mention] = []
    for value in values:
        pair = [one.value.get("date") for one in (*merged[-1:], value) if one.entity == "time"]
        if len(pair) == 2 and all(pair) and EITHER.fullmatch(text[merged[-1].end : value.start]):
            start = merged.pop().start
            value = Mention("time", {"candidates": sorted(pair)}, start, value.end, text[start : value.end])
        merged.append(value)
    return merged


def hour_ranges(text: str, values: Sequence[Mention], now: datetime) -> list[Mention]:
    """Merge two numbers such as "12 to 1" into a range of hours. Use it where a time is expected."""
    merged: list[Mention] = []
    for value in values:
        first = merged[-1] if merged else value
        if first.entity == value.entity == "number" and UNTIL.fullmatch(text[first.end : value.start].rstrip()):
            words = text[first.start : value.end]
            if len(found := find_values(f"from {words}", now)) == 1 and found[0].entity == "time":
                value = Mention("time", found[0].value, merged.pop().start, value.end, words)
        merged.append(value)
    return merged


def bare_clocks(text: str, values: Sequence[Mention], now: datetime) -> list[Mention]:
    """Read a number such as that of "at 930" as a clock time. Use it where a time is expected."""

    def read(value: Mention) -> Mention:
        if value.entity == "number" and (digits := BARE_CLOCK.fullmatch(text, value.start, value.end)):
            for clock in find_values("at {}:{}".format(*digits.groups()), now):
                return replace(value, entity=clock.entity, value=clock.value)
        return value

    return list(map(read, values))


def _units_first(found: list[Phrase], text: str) -> list[Phrase]:
    """Drop the times that end in a number which has a unit, as in "from 2 to 3 nights".

    The 三 of 周三 is no such number.
    """
    counted = {
        offset
        for phrase in found
        if phrase.kind in ("money", "quantity", "length") and text[phrase.start].isascii()
        for offset in range(phrase.start + 1, phrase.end)
    }
    return [phrase for phrase in found if phrase.kind in AMOUNTS or phrase.end not in counted or _is_whole(phrase)]


def _is_whole(phrase: Phrase) -> bool:
    """Whether the last number of a time is needed whatever follows: "2026-11-05 night"."""
    last = phrase.facts.get("to", phrase.facts)
    return bool(last.keys() & {"year", "first", "minute"})


def _dates_first(found: list[Phrase]) -> list[Phrase]:
    """Drop the ranges and bounds whose last hour is really the start of a date, as in "daily at 9 until 20 Dec"."""
    dated = {
        offset
        for phrase in found
        if phrase.kind == "moment" and phrase.facts.keys() in ({"day"}, {"day", "month"}, {"first", "second"})
        for offset in range(phrase.start + 1, phrase.end)
    }
    return [phrase for phrase in found if phrase.end not in dated or not _ends_in_loose_hour(phrase)]


def _ends_in_loose_hour(phrase: Phrase) -> bool:
    last = phrase.facts.get("to", phrase.facts)
    return ("bound" in last or "to" in phrase.facts) and "hour" in last and "minute" not in last


def _repeats_first(found: list[Phrase], text: str) -> list[Phrase]:
    """Drop the ranges of days that start inside a repeat.

    In "every Monday at 10 until Dec 20" the date stands alone.
    """
    repeating = {
        offset
        for phrase in found
        if phrase.kind == "repeat" and UNTIL.match(text, phrase.end)
        for offset in range(phrase.start, phrase.end)
    }
    return [
        phrase
        for phrase in found
        if phrase.kind != "span" or phrase.start not in repeating or DAY_FACTS.isdisjoint(phrase.facts["to"])
    ]


def _read(phrase: Phrase, text: str, now: datetime) -> Candidate | None:
    kind, start, end, facts = phrase
    if kind in AMOUNTS:
        worth = 0.1 if kind == "number" else _worth(text, start, end)
        if kind == "quantity" and (room_type := ROOM_TYPE.search(text, start, end)):
            end = room_type.start()  # the "king" of "2 king rooms" is another entity
        return Candidate(worth + (end - start) / 1e4, kind, start, end, AMOUNTS[kind](facts))
    try:
        value = TIMES[kind](facts, now)
    except (ValueError, OverflowError):  # the parts contradict each other, or lie outside the calendar
        return None
    lead_in = LEAD_IN.match(text, start, end)
    begin = lead_in.end() if lead_in and facts.get("minutes") != 0 else start
    worth = _worth(text, begin, end) + (end - start) / 1e4
    return Candidate(worth, "time", start if "bound" in value and BOUND.match(text, start) else begin, end, value)


def _worth(text: str, start: int, end: int) -> float:
    """Score a reading at a little less than its number of words, so that one long reading beats two short ones."""
    return len(WORD.findall(text, start, end)) - 0.2


def _best(readings: list[Candidate], size: int) -> list[Candidate]:
    """The readings of greatest total worth that do not overlap. Of equals, the one that starts first."""
    starting = defaultdict(list)
    for reading in readings:
        starting[reading.start].append(reading)
    worth = [0.0] * (size + 1)
    choice: dict[int, Candidate] = {}
    for offset in reversed(range(size)):
        worth[offset] = worth[offset + 1]
        for reading in reversed(starting.get(offset, [])):
            if (total := reading.worth + worth[reading.end]) > worth[offset] - 1e-9:
                worth[offset], choice[offset] = total, reading
    chosen: list[Candidate] = []
    for offset in sorted(choice):
        if not chosen or offset >= chosen[-1].end:
            chosen.append(choice[offset])
    return chosen
