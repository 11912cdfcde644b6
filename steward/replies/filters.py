"""How templates show days, times, lengths, money and names. Each takes a value typed, or as JSON holds it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, is_dataclass
from datetime import date, datetime, time, timedelta, timezone
from decimal import Decimal
from enum import Enum
from functools import lru_cache
from typing import Any

from babel import Locale
from babel.dates import format_date, get_day_names
from babel.lists import format_list
from babel.numbers import format_decimal
from babel.units import format_unit

from steward.kernel.io.plain import plain
from steward.replies.inline import inline
from steward.values.time.repeats import WEEKDAYS, WORKING_DAYS
from steward.values.when import When

UNITS = {"DAILY": "day", "WEEKLY": "week", "MONTHLY": "month", "YEARLY": "year"}
# Babel parses the locale and the pattern on each call, and a reply has many days and prices, most of which recur.
_formatted_day, _formatted_amount = lru_cache(1024)(format_date), lru_cache(1024)(format_decimal)


@dataclass(frozen=True)
class Filters:
    lines: Mapping[str, str]

    def by_name(self) -> dict[str, Callable[..., Any]]:
        own = ("day", "clock", "duration", "money", "name", "listed", "rule", "country")
        return {name: getattr(self, name) for name in own} | {"merged": lambda row, **more: {**row, **more}}

    @property
    def locale(self) -> str:
        return self.lines["format.locale"]

    def day(self, value: date | str, later: int = 0) -> str:
        day = date.fromisoformat(str(value)[:10]) + timedelta(days=later)
        return _formatted_day(day, self.lines["format.day"], locale=self.locale)

    def clock(self, value: datetime | time | str) -> str:
        return f"{datetime.fromisoformat(value) if isinstance(value, str) else value:%H:%M}"

    def duration(self, value: timedelta | int) -> str:
        hours, minutes = divmod(value // timedelta(minutes=1) if isinstance(value, timedelta) else value, 60)
        parts = zip((*divmod(hours, 24), minutes), ("day", "hour", "minute"), strict=True)
        said = [format_unit(count, f"duration-{unit}", locale=self.locale) for count, unit in parts if count]
        return format_list(said, "unit-narrow", self.locale)

    def money(self, value: Decimal | str) -> str:
        amount = Decimal(value)
        pattern = self.lines["format.money"] + ("" if amount == amount.to_integral_value() else ".00")
        return _formatted_amount(amount, pattern, locale=self.locale)

    def country(self, code: str) -> str:
        return str(Locale.parse(self.locale).territories.get(code, code))

    def name(self, value: Any) -> str:
        """A stored value as the user would say it."""
        with suppress(ValueError):
            if day := When.of(value).day:
                return self.day(day)
        return self.lines.get(f"names.{value}", self.shown(value))

    def shown(self, value: Any) -> str:
        """Word any value that a template prints without a filter, so that none is shown in Python's notation."""
        match value:
            case None:
                return ""
            case bool():
                return self.lines["format.is_true" if value else "format.is_false"]
            case Enum():
                return self.shown(value.value)
            case datetime():
                return f"{self.day(value)} {self.clock(value)}"
            case time():
                return self.clock(value)
            case timedelta():
                return self.duration(value)
            case Mapping():
                return self.listed([part for part in value.values() if part is not False])
            case list() | tuple() | set() | frozenset():
                return self.listed(value)
        return self.shown(inline(plain(value))) if is_dataclass(value) else str(value)

    def listed(self, names: Iterable[Any]) -> str:
        return format_list([said for name in names if (said := self.shown(name))], locale=self.locale)

    def rule(self, rule: str, start: date | str) -> dict[str, Any]:
        """The parts of an RRULE that people say."""
        parts = dict(part.split("=", 1) for part in rule.upper().split(";") if "=" in part)
        days = re.findall(r"([+-]?\d*)([A-Z]{2})", parts.get("BYDAY", ""))
        names = get_day_names("abbreviated", locale=self.locale)
        return {
            "unit": UNITS.get(parts["FREQ"], parts["FREQ"].lower().removesuffix("ly")),
            "interval": int(parts.get("INTERVAL", 1)),
            "weekdays": [names[WEEKDAYS.index(day)] for _, day in days if day in WEEKDAYS],
            "nth": int(days[0][0] or parts.get("BYSETPOS", "0").split(",")[0]) if days else 0,
            "working": "BYSETPOS" in parts and [day for _, day in days] == list(WEEKDAYS[:WORKING_DAYS]),
            "month_day": parts.get("BYMONTHDAY"),
            "count": parts.get("COUNT"),
            "until": "UNTIL" in parts and _last_day(parts["UNTIL"], start),
        }


def _last_day(until: str, start: date | str) -> date:
    moment = datetime.strptime(f"{until}T120000"[:15], "%Y%m%dT%H%M%S").replace(tzinfo=timezone.utc)
    return (moment.astimezone(start.tzinfo) if until.endswith("Z") and isinstance(start, datetime) else moment).date()
