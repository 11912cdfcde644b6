"""The value of a stretch of whole days: a week, a weekend, a month. The last day is included."""

from __future__ import annotations

from datetime import date, datetime, timedelta
from typing import Any

from dateutil.relativedelta import relativedelta

from steward.values.grammar.lexicon import Facts
from steward.values.time import days
from steward.values.time.almanac import in_month
from steward.values.time.moments import with_clock

ONE_DAY = timedelta(1)
MONTHS_IN = {"month": 1, "quarter": 3, "year": 12}


def period(facts: Facts, now: datetime) -> dict[str, Any]:
    name, first, last = _bounds(facts, now.date())
    if "rest" in facts:
        first = now.date()
    if "third" in facts:  # early, mid or late
        cuts = (0, 2, 4) if name == "week" else (0, 10, 20)
        starts = [first + timedelta(cut) for cut in cuts] + [last + ONE_DAY]
        name, first, last = "days", starts[facts["third"]], starts[facts["third"] + 1] - ONE_DAY
    value = {"from": {"date": first.isoformat()}, "to": {"date": last.isoformat()}, "period": name}
    return with_clock(value | {key: facts[key] for key in facts.keys() & {"offset_days"}}, facts)


def _bounds(facts: Facts, today: date) -> tuple[str, date, date]:
    if "window" in facts:
        return "days", *_window(facts, today)
    name = "month" if "month" in facts and "nth" not in facts and "day" not in facts else facts["period"]
    if name in MONTHS_IN:
        first = _first_day(name, facts, today)
        return name, first, first + relativedelta(months=MONTHS_IN[name]) - ONE_DAY
    monday = days.monday(_day_in_week(facts, today))
    return name, monday + timedelta(5 if name == "weekend" else 0), monday + timedelta(6)


def _window(facts: Facts, today: date) -> tuple[date, date]:
    """The next or last so many days, today included."""
    size = relativedelta(months=int(facts.get("months", 0)), days=int(facts.get("days", 0)))
    if not size:
        raise ValueError("shorter than a day")
    return (today, today + size - ONE_DAY) if facts["window"] > 0 else (today - size + ONE_DAY, today)


def _first_day(name: str, facts: Facts, today: date) -> date:
    if "year" in facts and "month" not in facts:
        return date(facts["year"], 1, 1)
    if "month" not in facts:
        months = MONTHS_IN[name]
        current = date(today.year, today.month - (today.month - 1) % months, 1)
        return date(*days.month_after(current, months * facts[f"{name}_step"]), 1)
    this_month = today.replace(day=1)
    named = {key: facts[key] for key in ("month", "year", "year_step", "step") if key in facts}
    return _real(days.day_of(named | {"day": 1}, this_month))


def _day_in_week(facts: Facts, today: date) -> date:
    if "nth" in facts and "weekday" not in facts:  # a week belongs to the month of its Thursday
        month = _first_day("month", facts, today)
        weekday = 5 if facts["period"] == "weekend" else 3
        return _real(in_month(facts | {"weekday": weekday}, month.year, month.month))
    if not days.DAY_FACTS.isdisjoint(facts):
        return _real(days.day_of(days.day_month_orders(facts)[0], today))
    weeks = facts.get("week_step") or facts.get("step") or min(facts.get("nearest", 0), 0)
    return today + timedelta(weeks=weeks)


def _real(day: date | None) -> date:
    if day is None:
        raise ValueError("no such day")
    return day
