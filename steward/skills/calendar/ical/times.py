"""Times, clocks and lengths. A time is a naive wall time and its clock; an instant is seconds since 1970."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from typing import NamedTuple
from zoneinfo import ZoneInfo

from icalendar import vDuration

from steward.skills.calendar.ical.rules import later
from steward.skills.calendar.ical.text import Line, printable

WRITTEN = re.compile(r"(\d{4})-?(\d\d)-?(\d\d)(?:T(\d\d):?(\d\d):?(\d\d)?(?:\.\d+)?)?Z?")
TIME_LINE = re.compile(r"(.*?):(\s*\d{4}-?\d\d-?\d\d[-+\w:.,/\s]*)")  # an unquoted TZID may hold a colon
TZID = re.compile(r';TZID=(?:"([^"]*)"|((?:\\.|[^;])*))', re.IGNORECASE)
EARLIEST, LATEST = -62_135_500_000, 253_402_200_000  # the instants that a datetime can show in every zone
TIMES = ("DTSTART", "DTEND", "RECURRENCE-ID", "EXDATE", "RDATE")


@dataclass(frozen=True)
class Clock:
    """The zone in which a wall time is read. With no zone it floats: it is the viewer's."""

    zone: tzinfo | None = None
    tzid: str = ""
    all_day: bool = False

    @classmethod
    def of(cls, start: date) -> Clock:
        if not isinstance(start, datetime):
            return DAYS
        return cls(start.tzinfo, start.tzinfo.key) if isinstance(start.tzinfo, ZoneInfo) else UTC

    @property
    def iana_name(self) -> str | None:
        return self.zone.key if isinstance(self.zone, ZoneInfo) else None

    def instant(self, wall: datetime, viewer: tzinfo = timezone.utc) -> int:
        return int(wall.replace(tzinfo=self.zone or viewer).timestamp())

    def wall(self, instant: float, viewer: tzinfo = timezone.utc) -> datetime:
        return shown(instant, self.zone or viewer).replace(tzinfo=None)

    def value(self, wall: datetime) -> str:
        text = compact(wall)
        return text[:8] if self.all_day else f"{text}Z" if self == UTC else text

    def line(self, name: str, wall: datetime, **params: str) -> Line:
        if wall.fold and self.zone:  # only UTC can name the second of two equal wall times
            return UTC.line(name, UTC.wall(self.instant(wall)), **params)
        params |= {"VALUE": "DATE"} if self.all_day else {"TZID": self.tzid} if self.tzid else {}
        return Line.of(name, self.value(wall), **params)

    def until(self, wall: datetime) -> str:
        return UTC.value(UTC.wall(self.instant(wall))) if self.zone else self.value(wall)


UTC, DAYS, FLOATING = Clock(timezone.utc), Clock(all_day=True), Clock()
Clocks = Callable[[str], Clock]


class Time(NamedTuple):
    wall: datetime
    clock: Clock


class Length(NamedTuple):
    """A duration. As in RFC 5545, its `nominal` days pass on the wall clock, and its `exact` seconds on a stopwatch."""

    nominal: timedelta = timedelta(0)
    exact: int = 0

    @classmethod
    def between(cls, start: Time, end: Time) -> Length:
        on_the_wall = end.wall - start.wall
        if start.clock.zone is None:
            return cls(on_the_wall)
        exact = (end.clock if end.clock.zone else start.clock).instant(end.wall) - start.clock.instant(start.wall)
        starts_in_skipped_hour = exact <= 0 < on_the_wall.total_seconds() and start.clock == end.clock
        return cls(exact=int(on_the_wall.total_seconds()) if starts_in_skipped_hour else exact)

    @classmethod
    def read(cls, text: str) -> Length:
        whole = read_duration(text)
        days = read_duration(days_text) if (days_text := text.upper().partition("T")[0])[-1] in "DW" else timedelta(0)
        return cls(days, int((whole - days).total_seconds()))

    @property
    def roughly(self) -> timedelta:
        return self.nominal + timedelta(seconds=self.exact)

    @property
    def written(self) -> str:
        minutes, seconds = divmod(self.exact + self.nominal.seconds, 60)
        return f"P{f'{self.nominal.days}D' if self.nominal.days else ''}T{minutes // 60}H{minutes % 60}M{seconds}S"

    def end(self, start: Time, viewer: tzinfo = timezone.utc) -> int:
        return start.clock.instant(later(start.wall, self.nominal) if self.nominal else start.wall, viewer) + self.exact


def shown(instant: float, zone: tzinfo) -> datetime:
    return datetime.fromtimestamp(min(max(instant, EARLIEST), LATEST), zone)


def compact(wall: datetime) -> str:
    return wall.isoformat(timespec="seconds").replace("-", "").replace(":", "")


def midnight(day: date) -> datetime:
    return datetime.combine(day, time())


def read_wall(text: str) -> datetime:
    try:
        if found := WRITTEN.fullmatch(text.strip().upper()):
            year, month, day, hour, minute, second = (int(number or 0) for number in found.groups())
            if (hour, minute, second) == (24, 0, 0):
                return later(midnight(date(year, month, day)), timedelta(days=1))
            return datetime.combine(date(year, month, day), time(hour, minute, 59 if second == 60 else second))
    except ValueError:
        pass
    raise ValueError(f"{printable(text[:40])!r} is no date or time such as 20260131T090000")


def read_duration(text: str) -> timedelta:
    try:
        duration: timedelta = vDuration.from_ical(text.upper())
        if abs(duration) < timedelta(days=4_000_000):
            return duration
    except (ValueError, OverflowError):
        pass
    raise ValueError(f"{printable(text[:40])!r} is no duration such as PT1H")


def read_time(text: str, clock: Clock = FLOATING) -> Time:
    text = text.strip().upper()
    return Time(read_wall(text), DAYS if "T" not in text else UTC if text.endswith("Z") else clock)


def tzid_and_values(line: Line) -> tuple[str, list[str]]:
    head, values = found.groups() if (found := TIME_LINE.fullmatch(line.raw)) else (line.head, line.value)
    tzid = printable(named[1] or named[2] or "").replace("\\", "").strip() if (named := TZID.search(head)) else ""
    return tzid, [value for value in values.split(",") if value.strip()]


def read_periods(line: Line, clocks: Clocks) -> list[tuple[Time, Length | None]]:
    """Read a line's times, each with its length. Only an RDATE can bring a length of its own."""
    tzid, values = tzid_and_values(line)
    clock = clocks(tzid) if tzid else FLOATING
    periods: list[tuple[Time, Length | None]] = []
    for value in values:
        first, _, last = value.upper().partition("/") if line.name == "RDATE" else (value, "", "")
        start = read_time(first, clock)
        if "P" in last:
            periods.append((start, Length.read(last)))
        else:
            periods.append((start, Length.between(start, read_time(last, clock)) if last else None))
    return periods


def time_of(line: Line | None, clocks: Clocks) -> Time | None:
    return next((start for start, _ in read_periods(line, clocks)), None) if line else None
