"""One happening of an event, as a user sees it."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime, timedelta


@dataclass(frozen=True)
class Person:
    """Someone in an event. `name` falls back on the address. Someone who is known by name alone has no `address`."""

    name: str
    address: str | None = None


@dataclass(frozen=True)
class Occurrence:
    """One happening of an event.

    `start` and `end` are in the viewer's zone; an all-day event runs from midnight to midnight there. `id` is the
    event's for a single event, and `<event id>@<recurrence id>` in a series, so a move keeps it.
    """

    id: str
    event_id: str
    title: str
    start: datetime
    end: datetime
    all_day: bool = False
    busy: bool = True
    important: bool = False
    participants: tuple[Person, ...] = ()  # everyone but the calendar's owner
    organizer: Person | None = None  # None if the owner organises it
    location: str = ""
    alarms: tuple[timedelta, ...] = ()  # how long before the start
    repeat: str | None = None  # the series' RRULE; "" for one that only lists its dates
    zone: str | None = None  # the event's own, if it has an IANA name
    calendar_id: str | None = None
    shared_in: str | None = None  # the calendar's name, if it is someone else's

    @property
    def others(self) -> list[Person]:
        """Everyone in it but the calendar's owner."""
        return list(dict.fromkeys([*self.participants, *filter(None, [self.organizer])]))

    @property
    def is_reminder(self) -> bool:
        return self.start == self.end and bool(self.alarms)
