"""Joins what the words are for, as a recogniser marked them, with what the grammar and the lists say they are worth."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from datetime import datetime

from steward.kernel.tools.tool import Tool
from steward.understanding.binding import OLD
from steward.understanding.commands import DROPPED_END, POSITION
from steward.understanding.conditions import CONDITION, as_condition
from steward.understanding.reading import Request
from steward.values import ENTITIES, find_values, places_in
from steward.values.date_range import one_day_less
from steward.values.mention import Mention, without

ASIDE, EXCLUDED = "aside", "excluded"
PROSE = ("body", "point")
ENDS = ("start", "end")
LONG = 400  # characters
MAILBOX = re.compile(r'(?:"[^"]{1,80}" ?)?<[^<>@\s]{1,64}@[^<>\s]{1,255}>')
AT = re.compile(r" (?:at|on) ", re.IGNORECASE)
IN_A_FIGURE = re.compile(r"(?<=\d[-/:.])")  # as the 24 of 2027-03-24 is
CLOSE = 8  # bytes: a short word or two, or two Chinese characters


def filled(request: Request, text: str, marks: Sequence[Mention], values: Sequence[Mention], now: datetime) -> Request:
    """Return the request with its values and conditions.

    Offsets are in the whole `text`. Free text swallows the values inside it.
    """
    clauses = [one for one in marks if one.entity == CONDITION]
    roles = [one for one in marks if one.entity in ENTITIES or any(_is_listed(one, value) for value in values)]
    free = [one for one in marks if one not in clauses + roles]
    free = [replace(one, value=places_in(one.text)) if one.entity == POSITION else one for one in free]
    free = [one_day_less(one) if one.entity == DROPPED_END else one for one in free if one.value != []]
    values = [part for value in values for part in _outside(value, free, text, now)]
    found = [*free, *(part for value in values for part in _with_role(value, roles, text, now))]
    found = sorted(map(_ruled_out, found), key=lambda one: one.start)
    found = [replace(one, role=ASIDE) if _dates_an_aside(one, found, text) else one for one in found]
    conditions = [
        as_condition(one.text, one.role or "other", [value for value in found if value.overlaps(one)])
        for one in clauses
    ]
    # What "if it rains in London on Friday" names is no argument; what "if there is a twin" names is.
    closed = [one for one in clauses if one.role != "available"]
    asides = [one for one in found if one.role == ASIDE or any(map(one.overlaps, closed))]
    mentions = tuple(one for one in found if one not in asides)
    return replace(request, mentions=mentions, conditions=tuple(conditions), asides=(*clauses, *asides))


def mended(text: str, marks: Sequence[Mention], tool: Tool | None) -> list[Mention]:
    """Join marks that are pieces of one text.

    Where a tool takes one text, two pieces that stand close together are that text, with what is between.
    """
    marks = _with_whole_prose(text, _with_mailboxes(text, marks), tool)
    joined = list(marks[:1])
    for mark in marks[1:]:
        last, params = joined[-1], [one for one in tool.params.values() if one.entity == mark.entity] if tool else []
        is_one_text = bool(params) and all(one.kind is str and not one.options for one in params)
        is_text = is_one_text and mark.is_text and last.is_text
        if (
            is_text
            and (last.entity, last.role) == (mark.entity, mark.role)
            and (len(text[last.end : mark.start].encode()) <= CLOSE or _is_dictated(text, last, tool))
        ):
            words = text[last.start : mark.end]
            joined[-1] = replace(last, value=words, text=words, end=mark.end)
        else:
            joined.append(mark)
    for at, last in enumerate(joined):
        if (
            _is_dictated(text, last, tool)
            and last.end - last.start > len(text) / 2
            and text[last.end : last.end + 1] not in '"”」'
        ):
            return [*joined[:at], replace(last, value=text[last.start :], text=text[last.start :], end=len(text))]
    return joined


def with_whole_names(marks: Sequence[Mention], names: Sequence[Mention]) -> list[Mention]:
    """Join the marks that cut a known person's full name in pieces. The whole has the first piece's kind."""
    marks = list(marks)
    for name in (one for one in names if one.entity == "person"):
        pieces = [one for one in marks if one.is_text and one.overlaps(name)]
        if len(pieces) > 1 and (pieces[0].start, pieces[-1].end) == (name.start, name.end):
            whole = replace(pieces[0], value=name.text, text=name.text, end=name.end)
            marks = [whole if one is pieces[0] else one for one in marks if one not in pieces[1:]]
    return marks


def only_listed(values: Sequence[Mention], entities: Collection[str] | None) -> list[Mention]:
    """Drop the listed names that are not of these entities: to the calendar, a hotel's city is only a word.

    With no `entities`, all are kept.
    """
    return [one for one in values if entities is None or one.entity in ENTITIES or one.entity in entities]


def _with_mailboxes(text: str, marks: Sequence[Mention]) -> list[Mention]:
    """Join an address in angle brackets and the name before it into one mark, as in a mail's header."""
    marks = list(marks)
    for found in MAILBOX.finditer(text):
        parts = [one for one in marks if one.is_text and one.start < found.end() and found.start() - 1 <= one.end]
        if parts and len({one.entity for one in parts}) == 1:
            start, end = min(parts[0].start, found.start()), max(parts[-1].end, found.end())
            whole = replace(parts[-1], value=text[start:end], text=text[start:end], start=start, end=end)
            marks = [whole if one is parts[0] else one for one in marks if one not in parts[1:]]
    return marks


def _with_whole_prose(text: str, marks: Sequence[Mention], tool: Tool | None) -> list[Mention]:
    """Join pieces of prose that have no word between them, or only a value. The whole has the first piece's kind."""
    prose = {*PROSE, *(one.entity for one in tool.params.values() if one.verbatim)} if tool else set()
    bare, joined = without(text, [one for one in marks if one.entity in ENTITIES]), list[Mention]()
    for mark in marks:
        last = next((one for one in reversed(joined) if one.entity not in ENTITIES), None)
        if last and {last.entity, mark.entity} <= prose and not bare[last.end : mark.start].strip(" \ufffc"):
            words = text[last.start : mark.end]
            joined[joined.index(last) :] = [replace(last, value=words, text=words, end=mark.end)]
        else:
            joined.append(mark)
    return joined


def _is_dictated(text: str, mark: Mention, tool: Tool | None) -> bool:
    """Whether the mark is dictated text in a long message, which is taken to the end so that none is lost."""
    return len(text) > LONG and any(
        one.verbatim and one.entity == mark.entity for one in (tool.params.values() if tool else ())
    )


def _is_listed(mark: Mention, value: Mention) -> bool:
    return mark.entity == value.entity and mark.overlaps(value)


def _outside(value: Mention, free: Sequence[Mention], text: str, now: datetime) -> list[Mention]:
    covering = [one for one in free if one.overlaps(value)]
    if not covering:
        return [value]
    return _within(without(text, covering), value.start, value.end, now) if value.entity in ENTITIES else []


def _with_role(value: Mention, roles: Sequence[Mention], text: str, now: datetime) -> Iterator[Mention]:
    """Yield the value with its marked role.

    The grammar takes "from 3pm to 4pm" for a range, so where only one half is the old time, each is read alone.
    """
    kinds = (value.entity, "time") if value.entity == "number" else (value.entity,)
    mark = next((one for one in roles if one.overlaps(value) and one.entity in kinds), None)
    if mark is None or mark.entity != "time":
        yield replace(value, role=mark.role if mark else None)
        return
    marked = _within(text, max(mark.start, value.start), min(mark.end, value.end), now)
    rest = _within(without(text, [mark]), value.start, value.end, now)
    is_one_day = "from" not in value.value and _has_day(marked) and _has_day(rest)  # so the pieces are one phrase
    is_stray = (is_one_day or not marked) and 2 * len(mark.text) < len(value.text)  # in "the day after tomorrow"
    is_stray |= bool(IN_A_FIGURE.match(text, mark.start)) and all(one.entity == "number" for one in marked)
    is_within = value.start < mark.start and mark.end < value.end
    is_half = mark.role in (*ENDS, ASIDE) and "from" in value.value and rest
    leaves_a_part_of_day = [[*one.value] for one in rest] == [["part_of_day"]]  # the "morning" of "Friday morning"
    if is_stray or is_half or (mark.role == ASIDE and (is_within or leaves_a_part_of_day)):
        yield value
    elif mark.role in ENDS or not (marked and rest) or ("from" not in value.value and _has_number([*marked, *rest])):
        yield replace(value, role=mark.role)
    else:
        yield from (replace(one, role=mark.role) for one in marked)
        yield from (part for one in rest for part in _with_role(one, roles, text, now))


def _has_day(pieces: Sequence[Mention]) -> bool:
    return any(one.entity == "time" and one.value.keys() & {"date", "offset_days"} for one in pieces)


def _has_number(pieces: Sequence[Mention]) -> bool:
    return any(one.entity != "time" for one in pieces)


def _within(text: str, start: int, end: int, now: datetime) -> list[Mention]:
    return [replace(one, start=one.start + start, end=one.end + start) for one in find_values(text[start:end], now)]


def _dates_an_aside(value: Mention, found: Sequence[Mention], text: str) -> bool:
    """Whether an old time is that of an event which is only mentioned, as in "I have yoga at 5"."""
    before = [one for one in found if one.entity == "title" and one.role == ASIDE and one.end <= value.start]
    is_old = value.role == OLD and value.entity in ("time", "number")
    return is_old and any(AT.fullmatch(text, one.end, value.start) for one in before)


def _ruled_out(value: Mention) -> Mention:
    return replace(value, role=OLD, negated=True) if value.role == EXCLUDED else value
