"""The value of one point in time: a day, a time of day, or both."""

from __future__ import annotations

from datetime import date, datetime, timedelta, timezone
from typing import Any

from steward.values.grammar.lexicon import Facts
from steward.values.time import clocks, days

PARTS_OF_DAY = {"small_hours": "morning"}


def moment(facts: Facts, now: datetime) -> dict[str, Any]:
    if "minutes" in facts:
        return _counted(facts, now)
    point = days.resolve(facts, now.date()) | {key: facts[key] for key in ("zone", "roughly") if key in facts}
    if "offset_days" in facts and "week_step" not in facts:
        offset = facts["offset_days"]
        point = days_later(point, offset) if not days.DAY_FACTS.isdisjoint(facts) else point | {"offset_days": offset}
    return with_clock(point, facts)


def with_clock(point: dict[str, Any], facts: Facts) -> dict[str, Any]:
    """The point, and whatever the facts say about the time of day."""
    if "hour" not in facts:
        part = facts.get("part")
        if part == "noon":
            return point | {"time": "12:00"}
        return point | {"part_of_day": PARTS_OF_DAY.get(part, part)} if part else point
    minutes = clocks.minutes_of(facts)
    if minutes is None:
        return {"invalid": {"reason": "no_such_time"}} | point
    bare = {"bare_hour": True} if clocks.is_bare(facts) else {}
    if "bound" not in facts:
        return days_later(point, minutes // clocks.DAY) | {"time": clocks.show(minutes)} | bare
    if minutes == clocks.DAY and facts["bound"] == "before":  # "Friday before midnight" is still Friday
        minutes -= 1
    return days_later(point, minutes // clocks.DAY) | {"time": clocks.show(minutes), "bound": facts["bound"]} | bare


def days_later(point: dict[str, Any], count: int) -> dict[str, Any]:
    if not count or "date" not in point:
        return point
    day = date.fromisoformat(point["date"]) + timedelta(count)
    return {key: value for key, value in point.items() if key != "said"} | {"date": day.isoformat()}


def _counted(facts: Facts, now: datetime) -> dict[str, Any]:
    """Minutes from now, counted in UTC so that it holds across a change of the clocks."""
    if facts.keys() - {"minutes", "sign"}:
        raise ValueError("minutes are counted from now only")
    shift = timedelta(minutes=float(facts["minutes"]) * facts.get("sign", 1))
    then = (now.astimezone(timezone.utc) + shift).astimezone(now.tzinfo)
    return {"date": then.date().isoformat(), "time": f"{then:%H:%M}"}
