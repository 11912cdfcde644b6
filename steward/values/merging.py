"""Joins a new value with an old one, by one rule for each type. A parameter may bring its own, as `Param.merge`."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from typing import Any, get_origin

from steward.kernel.errors import ParameterError
from steward.kernel.tools.tool import Arguments, Param
from steward.values import combine
from steward.values.mention import Mention
from steward.values.time.combining import CLOCK_KEYS
from steward.values.time.moments import days_later
from steward.values.when import PARTS_OF_DAY, When, as_value

LATER = "later"
# The roles that give a negative length, each with the role that it is the opposite of.
OPPOSITES = {"earlier": LATER, "shorter": "longer", "starts_earlier": "starts_later"}
REPEAT = "repeat"
MINUTES_A_DAY = 24 * 60
Value = dict[str, Any]


@dataclass
class Ambiguous(Exception):
    """Words with several readings. `kept` are the arguments that hold whichever is meant."""

    param: str
    text: str
    values: Sequence[Any]
    kept: Arguments = field(default_factory=dict)


def merged(param: Param, held: Arguments, said: Sequence[Mention], today: date) -> Arguments:
    """Merge new values into a parameter, and return the arguments that change; None removes one.

    Raises `Ambiguous`, or `ParameterError` for an impossible value.
    """
    for mention in (one for one in said if one.entity == "time"):
        check_valid(param.name, mention)
    by_kind: Mapping[Any, Any] = {When: merge_when, date: _day, list: _list, bool: _flag, str: _text}
    by_entity = {"length": _length, "number": _amount, "quantity": _amount, "money": _amount}
    kind = get_origin(param.kind) or param.kind
    own = by_kind[kind] if kind in (When, date, list) else by_entity.get(said[-1].entity) or by_kind.get(kind, _last)
    return (param.merge or own)(param, held, said, today)


def merge_when(param: Param, held: Arguments, said: Sequence[Mention], today: date) -> Arguments:
    """Merge new times into the held one. A new hour keeps the day, a new day the hour, and "the 28th" the month."""
    value = as_value(held[param.name]) if param.name in held else {}
    said = [as_change(value, one, today, periods=()) for one in said]
    for mention in said:
        value = _updated(value, {key: part for key, part in mention.value.items() if key != REPEAT})
    days = _likely([day for one in said if "from" not in one.value for day in days_of(one)], today)
    value.pop("candidates", None)
    if len(days) > 1:
        kept = {param.name: {key: part for key, part in value.items() if key not in ("date", "said")}}
        raise Ambiguous(param.name, _words(said), [_updated(value, {"date": day}) for day in days], kept)
    return {param.name: value if "from" in value or "date" in value or not days else value | {"date": days[0]}}


def as_change(held: Value, said: Mention, today: date, periods: Collection[str]) -> Mention:
    """Return the mention with the date that it means as a change to the held one.

    Each of `periods` then names a day as well.
    """
    old, new = When.of(held), When.of(said.value if said.entity == "time" else {})
    if old.day and old.period and new.period and new.offset_days:  # the week after the one that was looked at
        ends = {end: days_later(held[end], new.offset_days) for end in ("from", "to")}
        return replace(said, value=held | ends)
    is_open = new.period in periods or (new.period and new.offset_days) or (new.in_any_month and "to" not in said.value)
    if not (old.day and is_open) or (old.period and new.period):
        return said
    clock = {key: said.value[key] for key in CLOCK_KEYS if key in said.value}
    return replace(said, value=clock | {"date": new.instead_of(old.day, today).isoformat()})


def counted_from(day: str, said: Mention) -> Mention:
    """Return the mention with its offset turned into a date, counted from `day`."""
    clock = {key: said.value[key] for key in CLOCK_KEYS if key in said.value}
    meant = When.of(said.value).instead_of(date.fromisoformat(day), date.min)
    return replace(said, value=clock | {"date": meant.isoformat()})


def shifted(held: When, start: When, length: Mention) -> Value | None:
    """Return a time moved by the length. What `held` leaves open is as in `start`.

    None if the day is unknown, or if the hour is and the length is not in whole days.
    """
    day, clock = held.day or start.day, held.clock or start.clock
    minutes = length.value.get("minutes", length.value.get("days", 0) * MINUTES_A_DAY)
    if day is None or (clock is None and minutes % MINUTES_A_DAY):
        return None
    try:
        step = timedelta(minutes=-minutes if length.role in OPPOSITES else minutes)
        moved = datetime.combine(day, clock or time()) + step
    except OverflowError:
        return None
    return {"date": moved.date().isoformat()} | ({"time": f"{moved:%H:%M}"} if clock else {})


def overruled(param: Param, said: Sequence[Mention]) -> list[Mention]:
    """Return those of several values for one parameter that a merge would discard."""
    if param.kind is str:
        return [one for one in said if one.value != said[0].value]
    clocks = [one for one in said if param.kind is When and one.entity == "time" and When.of(one.value).clock]
    return [one for one in clocks if When.of(one.value).clock != When.of(clocks[-1].value).clock]


def days_of(mention: Mention) -> list[str]:
    """Every date that a time names."""
    return [day for point in _points(mention) for day in (point.get("date"), *point.get("candidates", ())) if day]


def check_valid(param: str, mention: Mention) -> None:
    for problem in (point["invalid"] for point in _points(mention) if "invalid" in point):
        raise ParameterError(problem["reason"], param=param, text=mention.text, problem=problem)


def _day(param: Param, _: Arguments, said: Sequence[Mention], today: date) -> Arguments:
    days = _likely([day for one in said for day in days_of(one)], today)
    if len(days) > 1:
        raise Ambiguous(param.name, _words(said), days)
    return {param.name: days[0]}


def _list(param: Param, held: Arguments, said: Sequence[Mention], _: date) -> Arguments:
    """Add the values to a list.

    If the list says what the task is about, new values replace it unless they are "added".
    """
    kept = [] if param.identifies and said[-1].role != "added" else held.get(param.name, [])
    items = [*kept, *(one.value for one in said)]
    return {param.name: [item for at, item in enumerate(items) if item not in items[:at]]}


def _length(param: Param, _: Arguments, said: Sequence[Mention], __: date) -> Arguments:
    amount = said[-1].value.get(param.unit, said[-1].value.get("days", 0) * MINUTES_A_DAY)
    return {param.name: -amount if said[-1].role in OPPOSITES else amount}


def _amount(param: Param, held: Arguments, said: Sequence[Mention], _: date) -> Arguments:
    said = [one for one in said if str(one.value["amount"]) != str(held.get(param.name))] or said  # "not 3 but 2"
    if len({str(one.value["amount"]) for one in said}) > 1 and not param.role:
        # Not as options, since "2" would then be both an amount and a place in the list.
        raise ParameterError("ambiguous", param=param.name, text=_words(said))
    return {param.name: said[-1].value["amount"]}


def _flag(param: Param, _: Arguments, said: Sequence[Mention], __: date) -> Arguments:
    return {param.name: said[-1].value not in ("no", False)}


def _text(param: Param, _: Arguments, said: Sequence[Mention], __: date) -> Arguments:
    return {param.name: said[0].value}


def _last(param: Param, _: Arguments, said: Sequence[Mention], __: date) -> Arguments:
    return {param.name: said[-1].value}


def _updated(held: Value, said: Mapping[str, Any]) -> Value:
    """Combine a held time with a new one.

    A range that moves keeps its length, and a week keeps an hour that is added.
    """
    if said.keys() == {"part_of_day"} and "time" in held:
        hours = range(*PARTS_OF_DAY[said["part_of_day"]])
        hour = int(held["time"][:2]) % 12
        held = held | {"bare_hour": hour in hours or hour + 12 in hours}
    value = combine(held, said)
    first, last = held.get("from", {}), held.get("to", {})
    if "time" in first and "time" in last and "time" in value and "time" in said and "bound" not in value:
        start, old_start, old_end = (
            datetime.fromisoformat(f"2000-01-01T{one['time']}") for one in (value, first, last)
        )
        return {"from": value, "to": {"time": f"{start + (old_end - old_start):%H:%M}"}}
    return value


def _likely(days: Sequence[str], today: date) -> list[str]:
    """Return the readings that are not in the past, or the earliest if all are."""
    return sorted({day for day in days if day >= today.isoformat()}) or sorted(days)[:1]


def _points(mention: Mention) -> list[Value]:
    return [mention.value, mention.value.get("from", {}), mention.value.get("to", {})]


def _words(said: Sequence[Mention]) -> str:
    return " / ".join(one.text for one in said)
