"""What Steward can set on a provider's event, read from iCalendar, so that only what differs is sent."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, fields
from datetime import datetime

from steward.skills.calendar.editing.answers import OPEN, answer_of, events_by_key
from steward.skills.calendar.editing.splitting import excluded_keys
from steward.skills.calendar.ical.entries import Entry, person_of
from steward.skills.calendar.ical.rules import parts_of, rule_text
from steward.skills.calendar.ical.series import Series
from steward.skills.calendar.ical.text import Component
from steward.skills.calendar.ical.times import Clock


@dataclass(frozen=True)
class Span:
    """An event's start and end, in seconds since 1970, with whole days as in UTC.

    The clock is not compared, since a provider may give a zone back under another name.
    """

    first: int
    last: int
    all_day: bool
    clock: Clock = field(compare=False)

    @property
    def walls(self) -> tuple[datetime, datetime]:
        return self.clock.wall(self.first), self.clock.wall(self.last)


@dataclass(frozen=True)
class Fields:
    """What Steward can set on a provider's event.

    `alarms` are minutes before the start, `rules` are lines without the EXDATEs, and `answer` is the user's own.
    """

    title: str
    location: str
    notes: str
    span: Span
    busy: bool
    important: bool
    alarms: tuple[int, ...]
    guests: frozenset[str]
    rules: tuple[str, ...]
    answer: str | None
    names: Mapping[str, str] = field(compare=False)  # of the guests

    def differences(self, other: Fields) -> set[str]:
        return {one.name for one in fields(self) if one.compare and getattr(self, one.name) != getattr(other, one.name)}


def of_master(series: Series, own: Collection[str]) -> Fields:
    assert series.master_event and series.master, "a provider's events are rendered with one"
    lines = series.master_event.all("RRULE", "EXRULE", "RDATE")
    rules = sorted(one.raw if one.name == "RDATE" else f"{one.name}:{_in_order(one.value)}" for one in lines)
    return _fields(series.master_event, series.master, tuple(rules), own)


def of_instance(series: Series, instant: int, own: Collection[str]) -> Fields | None:
    """Return the fields of the instance planned for that instant. None if there is none, or it is cancelled."""
    key = key_at(series, instant)
    if series.is_excluded(key) or not (key in series.overrides or any(series.keys(key, key))):
        return None
    entry, event = series.entry_at(key), series.override_events.get(key) or series.master_event
    return None if event is None or entry.facts["cancelled"] else _fields(event, entry, (), own)


def exceptions_of(series: Series) -> set[int]:
    """The instants for which its changed and cancelled instances were planned."""
    return {series.clock.instant(key) for key in (*series.overrides, *excluded_keys(series))}


def key_at(series: Series, instant: int) -> datetime:
    """Return the wall time that names the series' instance at that instant.

    An instance in the hour that the clocks skip keeps its series' time of day.
    """
    usual = datetime.combine(wall := series.clock.wall(instant), series.origin.wall.time())
    return usual if series.clock.instant(usual) == instant else wall


def organizer_of(event: Component) -> str | None:
    return person_of(line).address if (line := event.get("ORGANIZER")) else None


def answers_in(series: Series) -> set[tuple[datetime | None, str | None, str]]:
    return {
        (key, address, answer_of(line))
        for key, event in events_by_key(series).items()
        for line in event.all("ATTENDEE")
        if answer_of(line) != OPEN and (address := person_of(line).address) != organizer_of(event)
    }


def _fields(event: Component, entry: Entry, rules: tuple[str, ...], own: Collection[str]) -> Fields:
    organizer, (wall, clock) = organizer_of(event), entry.start
    people = {address: line for line in event.all("ATTENDEE") if (address := person_of(line).address)}
    guests = {address: person_of(line).name for address, line in people.items() if address not in (organizer, *own)}
    mine = [answer_of(line) for address, line in people.items() if address in own]
    notes, link = "\n".join(event.text("DESCRIPTION").splitlines()).strip(), event.text("URL")
    return Fields(
        title=entry.facts["title"].strip(),
        location=entry.facts["location"].strip(),
        notes=notes if link in notes else f"{notes}\n\n{link}".strip(),  # neither has a field that guests would see
        span=Span(clock.instant(wall), entry.length.end(entry.start), clock.all_day, clock),
        busy=entry.facts["busy"],
        important=entry.facts["important"],
        alarms=tuple(sorted({max(seconds // 60, 0) for seconds in entry.facts["alarms"]})),
        guests=frozenset(guests),
        rules=rules,
        answer=mine[0] if mine and organizer and organizer not in own else None,
        names=guests,
    )


def _in_order(rule: str) -> str:
    return rule_text(dict(sorted(parts_of(rule).items(), key=lambda part: (part[0] != "FREQ", part[0]))))
