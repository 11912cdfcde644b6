"""An RRULE on the wall clock, at a cost that depends on the window and not on the rule.

dateutil alone walks from the first day, and to the year 9999 if nothing matches. Here it only picks one year's days.
"""

from __future__ import annotations

import re
from bisect import bisect_left
from calendar import isleap
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, datetime, timedelta
from functools import cached_property, lru_cache
from itertools import groupby, islice

from dateutil.rrule import rrulestr

MOST_A_DAY = 288
MOST_COUNTED = 10_000  # a larger COUNT is read as no end
LAST_COUNTED_YEAR = 2300  # and so is one that is not reached by then
DAY = 86_400
FIRST_WALL, LAST_WALL = datetime.min, datetime.max.replace(microsecond=0)  # noqa: DTZ901  wall times have no zone
WEEKDAYS = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"]
STEPS = {"SECONDLY": 1, "MINUTELY": 60, "HOURLY": 3600}
FREQUENCIES = (*STEPS, "DAILY", "WEEKLY", "MONTHLY", "YEARLY")
DAY_PARTS = ("BYDAY", "BYMONTHDAY", "BYYEARDAY", "BYWEEKNO")
RANGES = {
    "BYSECOND": (0, 60),
    "BYMINUTE": (0, 59),
    "BYHOUR": (0, 23),
    "BYMONTH": (1, 12),
    "BYMONTHDAY": (-31, 31),
    "BYYEARDAY": (-366, 366),
    "BYWEEKNO": (-53, 53),
    "BYSETPOS": (-366, 366),
    "INTERVAL": (0, 10**9),
    "COUNT": (-1, 10**100),
}
WEEKDAY = re.compile(rf"([+-]?(?:0?[1-9]|[1-4]\d|5[0-3]))?({'|'.join(WEEKDAYS)})")


def parts_of(text: str) -> dict[str, str]:
    pairs = (part.partition("=") for part in re.sub(r"[\s\\]", "", text.upper()).split(";"))
    return {name: value for name, _, value in pairs if value}


def rule_text(parts: Mapping[str, str]) -> str:
    return ";".join(f"{name}={value}" for name, value in parts.items())


class Rule:
    """A repeat rule that can be expanded over any window.

    `start` and `until` are naive. `start` counts as the first time, whether or not the rule matches it.
    """

    def __init__(self, parts: Mapping[str, str], start: datetime, until: datetime | None = None) -> None:
        _check(parts)
        self.parts, self.start, self.until = parts, start, until
        self.frequency = parts["FREQ"]
        self.interval = int(parts.get("INTERVAL", 1)) or 1
        self.count = max(int(parts.get("COUNT", 0)), 0)
        self._week_start = WEEKDAYS.index(parts.get("WKST", "MO"))
        self._times: dict[int, Sequence[int]] = {}
        self._positions = self._numbers("BYSETPOS")
        self._day_rule = self._days_wanted()

    @cached_property
    def limit(self) -> datetime | None:
        """Return a time after which the rule gives no more, or None if it has no end."""
        if 0 < self.count <= MOST_COUNTED:
            horizon = self.until or LAST_WALL.replace(year=max(LAST_COUNTED_YEAR, self.start.year))
            for last in islice(self._walk(self.start, horizon), self.count - 1, None):
                return last
        return self.until

    @property
    def is_too_dense(self) -> bool:
        if self.frequency not in STEPS and len(self._times_on(0)) <= MOST_A_DAY:
            return False
        times = list(islice(self.between(self.start, later(self.start, timedelta(days=800))), 2 * MOST_A_DAY + 2))
        return any(last - first < timedelta(days=1) for first, last in zip(times, times[MOST_A_DAY:], strict=False))

    def between(self, first: datetime, last: datetime) -> Iterator[datetime]:
        """Yield the rule's times from `first` to `last`, both included."""
        return self._walk(max(first, self.start), min(last, self.limit or last))

    def next_from(self, first: datetime) -> datetime | None:
        return next(self.between(first, later(max(first, self.start), timedelta(days=36_525))), None)

    def last_until(self, last: datetime) -> datetime | None:
        last = min(last, self.limit or last)
        for days in (8, 400, 40_000, 4_000_000):
            if found := deque(self.between(later(last, timedelta(days=-days)), last), maxlen=1):
                return found[0]
        return None

    def matches(self, time: datetime) -> bool:
        return any(self._matches(time, time))

    def _walk(self, first: datetime, last: datetime) -> Iterator[datetime]:
        if first <= self.start <= last:
            yield self.start
        if first <= last:
            yield from (time for time in self._matches(first, last) if time > self.start)

    def _matches(self, first: datetime, last: datetime) -> Iterator[datetime]:
        low, high = _second(first), _second(last)
        for day, times in self._days_and_times(first.toordinal(), last.toordinal()):
            for time in times[bisect_left(times, low - day * DAY) :]:
                if day * DAY + time > high:
                    return
                yield FIRST_WALL + timedelta(day - 1, time)

    def _days_and_times(self, first: int, last: int) -> Iterator[tuple[int, Sequence[int]]]:
        if self.frequency in STEPS:
            yield from ((day, self._times_on(day)) for day in self._days(first, last))
            return
        # BYSETPOS counts within a whole week, month or year.
        margin = {"WEEKLY": 7, "MONTHLY": 31, "YEARLY": 366}.get(self.frequency, 0) if self._positions else 0
        origin, times = self._period(self.start.toordinal()), self._times_on(0)
        for period, group in groupby(self._days(first - margin, last + margin), self._period):
            if (period - origin) % self.interval == 0:
                days = list(group)
                if not self._positions:
                    yield from ((day, times) for day in days)
                for index in self._chosen(len(days) * len(times)):
                    yield days[index // len(times)], [times[index % len(times)]]

    def _chosen(self, size: int) -> list[int]:
        return sorted({at - 1 if at > 0 else size + at for at in self._positions if abs(at) <= size})

    def _period(self, day: int) -> int:
        if self.frequency in ("DAILY", "WEEKLY"):
            return day if self.frequency == "DAILY" else (day - 1 - self._week_start) // 7
        on = date.fromordinal(day)
        return on.year if self.frequency == "YEARLY" else on.year * 12 + on.month

    def _days(self, first: int, last: int) -> Iterator[int]:
        first, last = max(first, 1), min(last, date.max.toordinal())
        for year in range(date.fromordinal(first).year, date.fromordinal(last).year + 1):
            new_year = date(year, 1, 1).toordinal()
            days = _days_of_year(self._day_rule, TWIN_YEARS[_kind_of(year)])
            for index in range(bisect_left(days, first - new_year), bisect_left(days, last + 1 - new_year)):
                yield new_year + days[index]

    def _days_wanted(self) -> str:
        """Return a yearly rule that picks the same days, before INTERVAL and BYSETPOS."""
        wanted = {name: self.parts[name] for name in (*DAY_PARTS, "BYMONTH", "WKST") if name in self.parts}
        if not wanted.keys() & DAY_PARTS:
            if self.frequency == "YEARLY":
                wanted.setdefault("BYMONTH", str(self.start.month))
            if self.frequency in ("YEARLY", "MONTHLY"):
                wanted["BYMONTHDAY"] = str(self.start.day)
            else:
                wanted["BYDAY"] = WEEKDAYS[self.start.weekday()] if self.frequency == "WEEKLY" else ",".join(WEEKDAYS)
        elif wanted.keys() & DAY_PARTS == {"BYWEEKNO"}:
            wanted["BYDAY"] = WEEKDAYS[self.start.weekday()]
        if self.frequency == "MONTHLY":
            wanted.setdefault("BYMONTH", "1,2,3,4,5,6,7,8,9,10,11,12")
        elif self.frequency != "YEARLY" and "BYDAY" in wanted:
            wanted["BYDAY"] = re.sub(r"[-+\d]", "", wanted["BYDAY"])
        return rule_text(wanted)

    def _times_on(self, day: int) -> Sequence[int]:
        """Return the day's times, in seconds after midnight. They vary only if the rule steps by less than a day."""
        unit = STEPS.get(self.frequency, DAY)
        step = unit * self.interval if unit < DAY else DAY
        phase = (_second(self.start) // unit * unit - day * DAY) % step
        if phase >= DAY:
            return ()
        if phase not in self._times:
            steps, within = list(range(phase, DAY, step)), [0]
            for name, size, cycle in (("BYHOUR", 3600, 24), ("BYMINUTE", 60, 60), ("BYSECOND", 1, 60)):
                wanted = {min(number, cycle - 1) for number in self._numbers(name)}
                if size < unit:
                    wanted = wanted or {_second(self.start) // size % cycle}
                    within = [time + number * size for time in within for number in sorted(wanted)]
                elif wanted:
                    steps = [time for time in steps if time // size % cycle in wanted]
            if self._positions and unit < DAY:
                within = [within[index] for index in self._chosen(len(within))]
            self._times[phase] = [time + offset for time in steps for offset in within]
        return self._times[phase]

    def _numbers(self, name: str) -> set[int]:
        return {int(number) for number in self.parts[name].split(",")} if name in self.parts else set()


def later(time: datetime, by: timedelta) -> datetime:
    """Add to a time, stopping at the ends of the calendar."""
    try:
        return time + by
    except OverflowError:
        return LAST_WALL if by > timedelta(0) else FIRST_WALL


def _second(time: datetime) -> int:
    return time.toordinal() * DAY + time.hour * 3600 + time.minute * 60 + time.second


def _kind_of(year: int) -> tuple[bool, bool, int]:
    return isleap(year - 1), isleap(year), date(year, 1, 1).weekday()


TWIN_YEARS = {_kind_of(year): year for year in range(2001, 2029)}  # every year has the calendar of one of these


@lru_cache(maxsize=8192)
def _days_of_year(wanted: str, year: int) -> Sequence[int]:
    parts, new_year = parts_of(wanted), FIRST_WALL.replace(year=year)
    found = set()
    for weekday in set(parts.get("BYDAY", "").split(",")):  # dateutil would read MO,1TU as both at once
        if "BYMONTH" not in parts or abs(int(weekday[:-2] or 0)) <= 5:
            text = rule_text({"FREQ": "YEARLY", "INTERVAL": "9999", **parts, **({"BYDAY": weekday} if weekday else {})})
            try:
                found |= {(day - new_year).days for day in rrulestr(text, dtstart=new_year)}
            except IndexError:  # dateutil, on a 53rd weekday that the year lacks
                continue
    return sorted(found)


def _check(parts: Mapping[str, str]) -> None:
    if "FREQ" not in parts:
        raise ValueError("its rule has no FREQ")
    for name, value in parts.items():
        if not all(_is_valid(name, one) for one in (value.split(",") if name.startswith("BY") else [value])):
            raise ValueError(f"its rule has {name[:20]}={value[:40]}, which Steward cannot follow")


def _is_valid(name: str, value: str) -> bool:
    if name in RANGES:
        low, high = RANGES[name]
        is_number = re.fullmatch(r"[+-]?[0-9]{1,99}", value)
        return bool(is_number) and low <= int(value) <= high and (int(value) != 0 or low >= -1)
    if name == "BYDAY":
        return bool(WEEKDAY.fullmatch(value))
    words = {"FREQ": FREQUENCIES, "WKST": WEEKDAYS, "RSCALE": ["GREGORIAN"], "SKIP": ["OMIT"]}
    return value in words[name] if name in words else name == "UNTIL" or name.startswith("X-")
