"""Which records a message means, for any tool: by place, by name or description, all of them, and any but others."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import Any, get_origin

from steward.dialogue.parts import Part
from steward.kernel.io.plain import plain
from steward.kernel.option import Option
from steward.kernel.tools.tool import Param, Tool
from steward.understanding.binding import KEPT, OLD, identifies, is_exception, param_for
from steward.understanding.commands import ALL, CHEAPEST, POSITION, SCOPE
from steward.values import anchor, combine
from steward.values.mention import Mention
from steward.values.merging import days_of
from steward.values.text import fold
from steward.values.when import DAY, When, since_midnight

LONGEST_FACT = 80
WORD = re.compile(r"[a-z0-9]+")


@dataclass(frozen=True)
class Selection:
    """The rows that are meant, and the values that went into choosing them."""

    rows: Sequence[Option]
    spent: Sequence[Mention] = ()


def as_listed(rows: Sequence[Mapping[str, Any]]) -> list[Option]:
    """Convert rows to options, keeping the facts that are short enough to point by."""
    facts = [{name: one for name, one in plain(row).items() if one and len(str(one)) <= LONGEST_FACT} for row in rows]
    return [Option(one.pop("id", None), one) for one in facts]


def select(tool: Tool, part: Part, rows: Sequence[Option], held: Sequence[Any], *, is_list: bool) -> Selection | None:
    """Return the rows on screen that the part points at, or None.

    The task already has those that are `held`. A tool that takes the ids as one list (`is_list`) is left to apply the
    exceptions that it declares.
    """
    describing = [one for one in part.values if identifies(tool, one)]
    exceptions = [one for one in part.values if is_exception(tool, one) and not (is_list and param_for(tool, one))]
    everything = [one for one in part.values if one.value == ALL and (one.entity == SCOPE or not one.is_text)]
    if part.places:
        chosen = at(described(rows, describing), part.places)
    elif part.pick == CHEAPEST:
        chosen = cheapest(rows)
    elif describing:
        chosen = [] if everything else _each_named(rows, describing)
    elif held and exceptions and not part.wants_all:
        chosen = [one for one in rows if one.value in held]
    else:
        spares_a_place = any(one.entity == POSITION for one in exceptions)
        chosen = list(rows) if len(rows) > 1 and (part.wants_all or spares_a_place) else []
    spared = [row for one in exceptions for row in pointed_at(rows, one)]
    used = [one for one in exceptions if pointed_at(rows, one)]
    return (
        Selection([one for one in chosen if one not in spared], [*describing, *everything, *used]) if chosen else None
    )


def as_exceptions(tool: Tool, mention: Mention, rows: Sequence[Option]) -> list[Mention]:
    """Convert positions that are to be spared to values for the tool's list of exceptions.

    Any other value stays as it is.
    """
    param = next((one for one in tool.params.values() if one.spares), None)
    if not (param and mention.entity == POSITION):
        return [mention]
    names = [row.facts.get(param.spares or "") for row in at(rows, mention.value)]
    return [replace(mention, entity=param.entity, role=param.role, value=name) for name in names if name] or [mention]


def list_param(tool: Tool, record: Param) -> Param | None:
    """Return the parameter that takes several records at once. A tool with none is run once for each."""
    lists = (one for one in tool.params.values() if get_origin(one.kind) is list and not one.role)
    return next((one for one in lists if one.entity == record.entity), None)


def at(rows: Sequence[Option], places: Sequence[int]) -> list[Option]:
    """Return the rows at these positions, or none at all if any position is out of range."""
    if not all(0 < abs(place) <= len(rows) for place in places):
        return []
    return [rows[index] for index in sorted({(place - (place > 0)) % len(rows) for place in places})]


def pointed_at(rows: Sequence[Option], mention: Mention) -> list[Option]:
    return at(rows, mention.value) if mention.entity == POSITION else [one for one in rows if _describes(mention, one)]


def described(options: Sequence[Option], mentions: Sequence[Mention]) -> list[Option]:
    """Return the options that fit a description. Two cities name two records; a city and a date name one."""
    wanted = [one for one in mentions if not (one.negated or one.role == KEPT)]
    spared = [option for one in mentions if one not in wanted for option in pointed_at(options, one)]
    return [
        option
        for option in options
        if {one.entity for one in wanted if _describes(one, option)} == {one.entity for one in wanted}
        and option not in spared
    ]


def singled_out(options: Sequence[Option], mentions: Sequence[Mention]) -> list[Option]:
    """Return the one option whose facts hold all that was said, as "the one at Alder" picks among namesakes."""
    is_plain = all(one.is_text and not one.negated and one.role in (None, OLD) for one in mentions)
    fitting = [option for option in options if all(_describes(one, option) for one in mentions)]
    return fitting if mentions and is_plain and len(fitting) == 1 else []


def cheapest(options: Sequence[Option]) -> list[Option]:
    def price(option: Option) -> Decimal:
        return Decimal(option.facts.get("total") or option.facts.get("price") or 0)

    return sorted(filter(price, options), key=price)[:1]


def dates_in(facts: Mapping[str, Any]) -> list[date]:
    return sorted(day for fact in facts.values() if (day := _as_day(fact)))


def start_in(facts: Mapping[str, Any]) -> datetime | None:
    """The earliest of the facts that are a day with a time."""
    starts = [one for one in _texts([*facts.values()]) if _as_day(one) and "T" in one]
    return datetime.fromisoformat(min(starts)) if starts else None


def _each_named(rows: Sequence[Option], mentions: Sequence[Mention]) -> list[Option]:
    """Return the rows that are named, provided that each name fits exactly one.

    A time does not count, since it may be of a record that is not on the screen.
    """
    fitting = described(rows, mentions)
    is_clear = all(isinstance(one.value, str) and len(pointed_at(fitting, one)) == 1 for one in mentions)
    return fitting if is_clear else []


def _describes(mention: Mention, option: Option) -> bool:
    if mention.entity in ("time", "number"):
        return _is_then(mention, option)
    if mention.entity in option.facts or not mention.is_text:
        facts = [option.value, option.facts.get(mention.entity)]
    else:
        facts = [option.value, *option.facts.values()]
    return mention.value in facts or any(_holds(text, str(mention.value)) for text in _texts(facts[1:]))


def _holds(fact: str, said: str) -> bool:
    fact, said = fold(fact), fold(said)
    return set(WORD.findall(said) or [said]) <= set(WORD.findall(fact)) if said.isascii() else said in fact


def _texts(facts: Sequence[Any]) -> Iterator[str]:
    for fact in facts:
        yield from _texts(fact) if isinstance(fact, list) else [fact] * isinstance(fact, str)


def _is_then(mention: Mention, option: Option) -> bool:
    held, named = dates_in(option.facts), days_of(mention)
    if not _is_at_that_hour(When.of(combine({}, mention.value)), option):
        return False
    if not held or not named:
        return True
    if mention.value.get("said", {}).keys() & {"weekday", "day"}:  # "the Wednesday one" may be any Wednesday
        day = anchor(mention.value, held[0] - timedelta(days=1))
        return day is not None and day <= held[-1]
    return min(named) <= held[-1].isoformat() and held[0].isoformat() <= max(named)


def _is_at_that_hour(when: When, option: Option) -> bool:
    """Whether the record starts in the hours that were said. One with no hour always does."""
    start = start_in(option.facts)
    if start is None or when.hours is None:
        return True
    (opens, closes), clock = when.hours, since_midnight(start.time())
    return opens <= clock < closes or not (clock - opens) % (DAY / 2 if when.bare_hour else DAY)


def _as_day(fact: object) -> date | None:
    try:
        return date.fromisoformat(str(fact)[:10])
    except ValueError:
        return None
