"""The value of something that recurs, as an iCalendar RRULE."""

from __future__ import annotations

from datetime import datetime
from typing import Any

from steward.values.grammar.lexicon import Facts
from steward.values.time.moments import moment
from steward.values.time.spans import span

WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
WORKING_DAYS = 5


def repeat(facts: Facts, now: datetime) -> dict[str, Any]:
    clock = {key: value for key, value in facts.items() if key not in ("day", "month", "nth", "roughly")}
    return {"repeat": _rule(facts)} | (span if "from" in facts else moment)(clock, now)


def _rule(facts: Facts) -> str:
    weekdays = [5, 6] if facts.get("period") == "weekend" else sorted(facts.get("weekdays", []))
    interval = facts.get("count", 1)
    if (
        interval < 1
        or interval % 1
        or not -1 <= facts.get("day", 1) <= 31
        or facts.get("day") == 0
        or not 1 <= facts.get("month", 1) <= 12
    ):
        raise ValueError("no such repeat")
    nth, is_counted = facts.get("nth", ""), len(weekdays) >= WORKING_DAYS  # the nth of all of them, not of each
    parts = {
        "FREQ": facts.get("frequency") or ("MONTHLY" if "nth" in facts else "WEEKLY" if weekdays else "DAILY"),
        "INTERVAL": int(interval) if interval > 1 else None,
        "BYMONTH": facts.get("month"),
        "BYMONTHDAY": facts.get("day"),
        "BYDAY": ",".join(f"{'' if is_counted else nth}{WEEKDAYS[day]}" for day in weekdays),
        "BYSETPOS": is_counted and nth,
    }
    return ";".join(f"{name}={value}" for name, value in parts.items() if value)
