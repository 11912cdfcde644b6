"""What a partial time means, given an earlier one in the conversation."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date, timedelta
from typing import Any

from steward.values.time import clocks, days
from steward.values.time.moments import days_later, with_clock

Point = Mapping[str, Any]
DAY_KEYS = ("date", "said", "candidates", "offset_days", "roughly")
CLOCK_KEYS = ("time", "bare_hour", "bound", "part_of_day")
HOURS = {str(hour) for hour in range(25)}
PARTS_OF_DAY = {"morning": range(6, 12), "afternoon": range(12, 18), "evening": range(18, 24)}


def anchor(point: Point, after: date) -> date | None:
    """The date of a point, given an earlier date. What the point left open is the first such day after that one."""
    try:
        if "offset_days" in point:
            return after + timedelta(point["offset_days"])
        if "said" in point:
            return days.day_of(dict(point["said"]), after + timedelta(1))
    except (ValueError, OverflowError):  # past the end of the calendar
        return None
    return date.fromisoformat(point["date"]) if "date" in point else None


def combine(earlier: Point, later: Point) -> dict[str, Any]:
    """The later value, completed from the earlier. It may be a `number` value, which is then taken as an hour."""
    if "amount" in later:
        later = with_clock({}, {"hour": int(later["amount"])}) if str(later["amount"]) in HOURS else {}
    if "from" in later:
        return _combine_range(earlier, later)
    if "from" in earlier:
        if "period" not in earlier and _is_hours(earlier) and later.keys().isdisjoint(CLOCK_KEYS):
            return {**earlier, **{end: _combine_points(earlier[end], later) for end in ("from", "to")}}
        if "period" not in earlier:
            return combine(earlier["from"], later)
        if "said" in later and (day := anchor(later, date.fromisoformat(earlier["from"]["date"]) - timedelta(1))):
            inside = day.isoformat() <= earlier["to"]["date"]  # "next week", then "Wednesday"
            later = _without(later, "said") | {"date": day.isoformat()} if inside else later
    return _combine_points(earlier, later)


def _is_hours(span: Point) -> bool:
    """Whether a range lies within one day, so that a new day moves both ends."""
    return "time" in span["from"] and span["from"].get("date") == span["to"].get("date")


def _combine_range(earlier: Point, later: Point) -> dict[str, Any]:
    if "period" in later:
        return {key: earlier[key] for key in CLOCK_KEYS if key in earlier} | dict(later)
    start = combine(earlier, later["from"])
    return {**later, "from": start, "to": _combine_points(_without(start, *CLOCK_KEYS), later["to"], since=start)}


def _combine_points(earlier: Point, later: Point, since: Point | None = None) -> dict[str, Any]:
    known = dict(earlier)
    if "offset_days" in later and "date" in earlier:
        moved = days_later({"date": earlier["date"]}, later["offset_days"])
        later = _without(later, "offset_days") | moved
    if _day_keys(later):
        known = _without(known, *_day_keys(earlier), "from", "to", "period")
    if _clock_keys(later):
        known = _without(known, *_clock_keys(earlier))
    both = known | dict(later)
    if later.get("bare_hour"):
        return _after(both, since) if since and since.get("date") == both.get("date") else _settle(both, earlier)
    if earlier.get("bare_hour") and "part_of_day" in later and "time" not in later:  # "at 8", then "in the evening"
        return _settle(both | {key: earlier[key] for key in ("time", "bound") if key in earlier}, later)
    return both


def _day_keys(point: Point) -> set[str]:
    return point.keys() & {*DAY_KEYS, "invalid"} - _clock_keys(point)


def _clock_keys(point: Point) -> set[str]:
    bad_time = point.get("invalid", {}).get("reason") == "no_such_time"
    return point.keys() & {*CLOCK_KEYS, *(["invalid"] if bad_time else [])}


def _settle(point: dict[str, Any], context: Point) -> dict[str, Any]:
    """Puts a bare hour in the part of day under discussion."""
    hour, minute = divmod(_minutes(point) % clocks.HALF_DAY, 60)
    part = context.get("part_of_day")
    if not part and "time" in context and not context.get("bare_hour"):
        # An earlier clock time is a weaker hint: after 15:00, "at 9" is not 21:00.
        fits = (name for name, hours in PARTS_OF_DAY.items() if hour in hours or hour + 12 in hours)
        part = next((name for name in fits if _minutes(context) // 60 in PARTS_OF_DAY[name]), None)
    if not part:
        return point
    return with_clock(_without(point, "bare_hour", "part_of_day"), {"hour": hour or 12, "minute": minute, "part": part})


def _after(end: dict[str, Any], start: Point) -> dict[str, Any]:
    """Keeps the bare end of a range after its start, once that is settled."""
    if start.get("bare_hour") or "time" not in start:
        return end
    minutes = _minutes(start) + ((_minutes(end) - _minutes(start)) % clocks.HALF_DAY or clocks.HALF_DAY)
    return days_later(_without(end, "bare_hour"), minutes // clocks.DAY) | {"time": clocks.show(minutes)}


def _minutes(point: Point) -> int:
    hour, minute = point["time"].split(":")
    return int(hour) * 60 + int(minute)


def _without(point: Point, *keys: str) -> dict[str, Any]:
    return {key: value for key, value in point.items() if key not in keys}
