"""Between RRULEs and Graph's patterns, which can say less."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from steward.sdk.accounts import Json
from steward.skills.calendar.ical.rules import WEEKDAYS, parts_of, rule_text
from steward.skills.calendar.ical.times import Clock, read_time

DAYS = dict(zip(WEEKDAYS, ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"), strict=True))
CODES = {name: code for code, name in DAYS.items()}
INDEXES = {"1": "first", "2": "second", "3": "third", "4": "fourth", "-1": "last"}
SHORTEST_MONTH = 28


class Inexpressible(ValueError):
    """A repeat rule that Graph's patterns cannot express. `reason` names a line of wording."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = f"outlook_rule.{reason}"


def recurrence_of(lines: Sequence[str], start: datetime, clock: Clock) -> Json:
    if len(lines) != 1 or not lines[0].startswith("RRULE:"):
        raise Inexpressible("several")
    parts = parts_of(lines[0].removeprefix("RRULE:"))
    span: Json = {
        "type": "noEnd",
        "startDate": start.date().isoformat(),
        "recurrenceTimeZone": clock.iana_name or "UTC",
    }
    if "COUNT" in parts:
        span |= {"type": "numbered", "numberOfOccurrences": int(parts.pop("COUNT"))}
    elif "UNTIL" in parts:
        span |= {"type": "endDate", "endDate": _last_day(parts.pop("UNTIL"), start, clock).isoformat()}
    return {"pattern": _pattern(parts, start), "range": span}


def rule_of(recurrence: Json, clock: Clock) -> str:
    pattern, span = recurrence["pattern"], recurrence["range"]
    kind, interval = pattern["type"], pattern["interval"]
    parts = {"FREQ": kind.removeprefix("absolute").removeprefix("relative").upper()}
    parts |= {"INTERVAL": str(interval)} if interval > 1 else {}
    parts |= {"BYMONTH": str(pattern["month"])} if kind.endswith("Yearly") else {}
    days = [code for code, name in DAYS.items() if name in pattern.get("daysOfWeek", ())]
    if kind == "weekly":
        parts["BYDAY"] = ",".join(days)
        parts |= {"WKST": CODES[pattern.get("firstDayOfWeek", "sunday")]} if interval > 1 else {}
    elif kind.startswith("relative"):
        index = next(number for number, name in INDEXES.items() if name == pattern.get("index", "first"))
        parts |= {"BYDAY": index + days[0]} if len(days) == 1 else {"BYDAY": ",".join(days), "BYSETPOS": index}
    elif kind.startswith("absolute"):
        parts |= _day_of_month(pattern["dayOfMonth"], parts.get("BYMONTH"))
    if span["type"] == "numbered":
        parts["COUNT"] = str(span["numberOfOccurrences"])
    elif span["type"] == "endDate":
        parts["UNTIL"] = clock.until(datetime.combine(date.fromisoformat(span["endDate"]), time(23, 59, 59)))
    return rule_text(parts)


def _day_of_month(day: int, month: str | None) -> dict[str, str]:
    """Return the RRULE parts for Outlook's day of the month.

    In a month that is too short, Outlook takes the last day where an RRULE takes none.
    """
    if day <= SHORTEST_MONTH or month not in (None, "2"):
        return {"BYMONTHDAY": str(day)}
    days = ",".join(map(str, range(SHORTEST_MONTH, day + 1)))
    return {"BYMONTHDAY": "-1"} if day == 31 else {"BYMONTHDAY": days, "BYSETPOS": "-1"}


def _pattern(parts: dict[str, str], start: datetime) -> Json:
    """Takes each part that it can say out of `parts`, so that any other is left over."""
    frequency, interval = parts.pop("FREQ"), int(parts.pop("INTERVAL", 1))
    week_start = DAYS[parts.pop("WKST", "MO")]
    if frequency not in ("DAILY", "WEEKLY", "MONTHLY", "YEARLY") or parts.keys() & {"BYHOUR", "BYMINUTE", "BYSECOND"}:
        raise Inexpressible("within_a_day")
    if frequency == "WEEKLY" or (frequency == "DAILY" and "BYDAY" in parts and interval == 1):
        days = _days(parts.pop("BYDAY", WEEKDAYS[start.weekday()]))
        pattern: Json = {"type": "weekly", "daysOfWeek": days, "firstDayOfWeek": week_start}
    elif frequency == "DAILY":
        pattern = {"type": "daily"}
    elif frequency == "MONTHLY":
        pattern = _in_a_month(parts, start, "Monthly", None)
    else:
        month = parts.pop("BYMONTH", "" if parts.keys() & {"BYDAY", "BYMONTHDAY"} else str(start.month))
        if not month.isdecimal():
            raise Inexpressible("one_day")
        pattern = _in_a_month(parts, start, "Yearly", str(int(month))) | {"month": int(month)}
    if parts:
        raise Inexpressible("one_day")
    return pattern | {"interval": interval}


def _in_a_month(parts: dict[str, str], start: datetime, period: str, month: str | None) -> Json:
    position = parts.pop("BYSETPOS", "")
    if days := parts.pop("BYDAY", ""):
        index, days = (position, days) if position else (days[:-2], days[-2:])
        if (index := index.removeprefix("+")) not in INDEXES:
            raise Inexpressible("fifth" if index.lstrip("-").isdecimal() else "one_day")
        return {"type": f"relative{period}", "daysOfWeek": _days(days), "index": INDEXES[index]}
    said = {"BYMONTHDAY": parts.pop("BYMONTHDAY", str(start.day))} | ({"BYSETPOS": position} if position else {})
    if day := next((day for day in range(1, 32) if _day_of_month(day, month) == said), None):
        return {"type": f"absolute{period}", "dayOfMonth": day}
    raise Inexpressible("short_months" if said["BYMONTHDAY"].isdecimal() else "one_day")


def _days(codes: str) -> list[str]:
    if not DAYS.keys() >= set(codes.split(",")):
        raise Inexpressible("one_day")
    return [name for code, name in DAYS.items() if code in codes.split(",")]


def _last_day(until: str, start: datetime, clock: Clock) -> date:
    wall, its_clock = read_time(until)
    if its_clock.all_day or clock.all_day:
        return wall.date()
    wall = clock.wall(its_clock.instant(wall)) if its_clock.zone else wall
    return wall.date() - timedelta(days=wall.time() < start.time())
