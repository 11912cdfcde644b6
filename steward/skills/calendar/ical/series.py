"""One object, parsed: its master, rules, extra and excluded dates, and overrides.

An instance's key is its RECURRENCE-ID, as a wall time on the series' clock.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from heapq import merge
from itertools import groupby

from steward.skills.calendar.ical.entries import OUTLOOK_ALL_DAY, Entry
from steward.skills.calendar.ical.rules import FIRST_WALL, LAST_WALL, MOST_A_DAY, Rule, later, parts_of
from steward.skills.calendar.ical.text import Component, parse
from steward.skills.calendar.ical.times import UTC, Length, Time, midnight, read_periods, read_time, time_of
from steward.skills.calendar.ical.zones import Zones

MOVED = "X-STEWARD-MOVED"  # seconds by which a whole series has moved, so that its occurrences keep their ids
MOST_RULES = 8
REPEATING = ("RRULE", "RDATE", "EXDATE", "EXRULE", MOVED)


class Series:
    """A parsed event, with its repeats and overrides. A broken one raises ValueError, with a reason for the user."""

    def __init__(self, calendar: Component) -> None:
        self.calendar = calendar
        self.clocks = Zones(calendar).clock
        events = calendar.parts("VEVENT")
        if not events:
            raise ValueError("it holds no event")
        recurrence_ids = [(time_of(event.get("RECURRENCE-ID"), self.clocks), event) for event in events]
        self.uid = events[0].text("UID")
        self.master_event = next((event for at, event in recurrence_ids if at is None), None)
        self.master = Entry.read(self.master_event, self.clocks) if self.master_event else None
        self.origin: Time = self.master.start if self.master else next(at for at, _ in recurrence_ids if at)
        self.clock = self.origin.clock
        self.override_events = {self.key_of(at): event for at, event in recurrence_ids if at}
        self.overrides = {key: Entry.read(event, self.clocks) for key, event in self.override_events.items()}
        self.ranges = sorted(key for key, event in self.override_events.items() if _reaches_on(event))
        self._read_repetition(self.master_event or Component("VEVENT"))
        moved = (self.master_event or events[0]).text(MOVED)
        self.moved = timedelta(seconds=int(moved) if moved.removeprefix("-").isdecimal() and len(moved) < 12 else 0)

    def _read_repetition(self, master: Component) -> None:
        if len(master.all("RRULE", "EXRULE")) > MOST_RULES:
            raise ValueError(f"it has more than {MOST_RULES} rules")
        self.rules, self.excluding_rules = (
            [self.rule_of(line.value) for line in master.all(name) if line.value] for name in ("RRULE", "EXRULE")
        )
        self.repeat = master.text("RRULE")
        added, excluded = (
            [period for line in master.all(name) for period in read_periods(line, self.clocks)]
            for name in ("RDATE", "EXDATE")
        )
        self.added: dict[datetime, Length | None] = {self.key_of(at): length for at, length in added}
        self.excluded = {self.key_of(at) for at, _ in excluded}
        self.excluded_days: set[date] = {at.wall.date() for at, _ in excluded if at.clock.all_day}

    @property
    def is_single(self) -> bool:
        return not (self.rules or self.added or self.overrides or self.excluded)

    def rule_of(self, text: str) -> Rule:
        parts = parts_of(text)
        if self.clock.all_day:
            parts = {name: value for name, value in parts.items() if name not in ("BYHOUR", "BYMINUTE", "BYSECOND")}
        rule = Rule(parts, self.origin.wall, self._until(read_time(parts["UNTIL"])) if "UNTIL" in parts else None)
        if rule.is_too_dense:
            raise ValueError(f"it repeats more than {MOST_A_DAY} times a day")
        return rule

    def _until(self, until: Time) -> datetime:
        if until.clock.all_day:
            return datetime.combine(until.wall, time(23, 59, 59))
        if self.clock.all_day and not (self.master_event and self.master_event.get(OUTLOOK_ALL_DAY)):
            return until.wall
        return self.key_of(until)

    def key_of(self, at: Time) -> datetime:
        if self.clock.all_day:  # Exchange names a day by its local midnight, in UTC
            return midnight(later(at.wall, timedelta(hours=13)) if at.clock == UTC and not at.wall.second else at.wall)
        if at.clock.all_day:
            return datetime.combine(at.wall, self.origin.wall.time())
        if at.clock.zone is None or self.clock.zone is None or at.clock == self.clock:
            return at.wall
        instant = at.clock.instant(at.wall)
        usual = datetime.combine(wall := self.clock.wall(instant), self.origin.wall.time())
        return usual if self.clock.instant(usual) == instant else wall  # the two differ in a skipped hour

    def keys(self, first: datetime = FIRST_WALL, last: datetime = LAST_WALL) -> Iterator[datetime]:
        """In order, the instances that the master gives, excluded ones too."""
        listed = [*self.added, *([self.origin.wall] if self.master and not self.rules else [])]
        sources = [iter(sorted(key for key in listed if first <= key <= last))]
        return (key for key, _ in groupby(merge(*sources, *(rule.between(first, last) for rule in self.rules))))

    def is_excluded(self, key: datetime) -> bool:
        if key in self.excluded or key.date() in self.excluded_days:
            return True
        return any(rule.matches(key) and any(rule.between(key, key)) for rule in self.excluding_rules)

    def range_of(self, key: datetime) -> datetime | None:
        """The THISANDFUTURE override that governs an instance."""
        return max((start for start in self.ranges if start <= key), default=None)

    def entry_at(self, key: datetime) -> Entry:
        return self.overrides.get(key) or self.planned_at(key)

    def planned_at(self, key: datetime) -> Entry:
        """Return an instance as it would be with no override of its own."""
        if (since := self.range_of(key)) is not None:
            model = self.overrides[since]
            wall, clock = model.start
            if clock.zone and self.clock.zone and clock != self.clock:
                wall, clock = self.key_of(model.start), self.clock
            return replace(model, start=Time(later(wall, key - since), clock))
        assert self.master, "only a master gives keys"
        return Entry(Time(key, self.clock), self.added.get(key) or self.master.length, self.master.facts)

    def near(self, first: datetime, last: datetime) -> Iterator[tuple[datetime, Entry | None]]:
        """Every instance that may touch these wall times, and a few more. An excluded one has no entry."""
        for key, entry in self.overrides.items():
            if entry.start.wall <= last and later(entry.start.wall, entry.length.roughly) >= first:
                yield key, None if self.is_excluded(key) else entry
        if self.master is None:
            return
        longest = max([self.master.length.roughly, *(length.roughly for length in self.added.values() if length)])
        for since, until in zip([None, *self.ranges], [*self.ranges, LAST_WALL], strict=True):
            shift = since - self.overrides[since].start.wall if since else timedelta(0)
            length = self.overrides[since].length.roughly if since else longest
            for key in self.keys(
                max(later(first, shift - length), since or FIRST_WALL), min(later(last, shift), until)
            ):
                if key not in self.overrides:
                    yield key, None if self.is_excluded(key) else self.entry_at(key)


@lru_cache(maxsize=2048)
def series_of(ical: str) -> Series:
    """Parse an event's text. The result is cached and shared between callers, so never change it."""
    return Series(parse(ical))


def _reaches_on(event: Component) -> bool:
    return any(line.param("RANGE").upper() == "THISANDFUTURE" for line in event.all("RECURRENCE-ID"))
