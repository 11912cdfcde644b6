"""What one VEVENT says."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime, time, timedelta
from typing import Any, TypedDict
from urllib.parse import unquote
from zoneinfo import ZoneInfo

from steward.skills.calendar.ical.text import Component, Line, printable
from steward.skills.calendar.ical.times import (
    DAYS,
    FLOATING,
    UTC,
    Clock,
    Clocks,
    Length,
    Time,
    midnight,
    read_duration,
    read_wall,
    time_of,
)
from steward.skills.calendar.occurrence import Person

NAMED_ONLY = "X-STEWARD-PARTICIPANT"  # no ATTENDEE, so that no server tries to mail them
OUTLOOK_BUSY, OUTLOOK_IMPORTANCE = "X-MICROSOFT-CDO-BUSYSTATUS", "X-MICROSOFT-CDO-IMPORTANCE"
OUTLOOK_ALL_DAY = "X-MICROSOFT-CDO-ALLDAYEVENT"
LONGEST_NOTICE = 366 * 86_400
MOST_ALARMS = 20


class Facts(TypedDict):
    """A VEVENT's details, as JSON. A person is a name and an address, and an alarm is seconds before the start."""

    title: str
    location: str
    busy: bool
    important: bool
    cancelled: bool
    people: list[list[Any]]
    organizer: list[Any] | None
    declined: list[str]
    alarms: list[int]


@dataclass(frozen=True)
class Entry:
    start: Time
    length: Length
    facts: Facts

    @classmethod
    def read(cls, event: Component, clocks: Clocks) -> Entry:
        start, length = _timing(event, clocks)
        people = [person_of(line) for line in event.all("ATTENDEE", NAMED_ONLY)]
        organizer = person_of(line) if (line := event.get("ORGANIZER")) else None
        declined = [line for line in event.all("ATTENDEE") if line.param("PARTSTAT").upper() == "DECLINED"]
        facts = Facts(
            title=event.text("SUMMARY"),
            location=event.text("LOCATION"),
            busy=_is_busy(event, start.clock.all_day),
            important=event.text("PRIORITY") in ("1", "2", "3", "4") or event.text(OUTLOOK_IMPORTANCE) == "2",
            cancelled=event.word("STATUS") == "CANCELLED",
            people=[[person.name, person.address] for person in people if person.name],
            organizer=[organizer.name, organizer.address] if organizer and organizer.name else None,
            declined=[address for line in declined if (address := person_of(line).address)],
            alarms=_alarms(event, start, length),
        )
        return cls(start, length, facts)

    def packed(self) -> dict[str, Any]:
        """Return the entry as JSON. A named zone stays a name, so that a change in its law moves the event."""
        wall, clock = self.start
        if clock.zone and not clock.iana_name:
            wall, clock = UTC.wall(clock.instant(wall)), UTC
        kind = clock.iana_name or ("Z" if clock.zone else "days" if clock.all_day else "floating")
        length = [int(self.length.nominal.total_seconds()), self.length.exact]
        if clock == UTC:
            length = [0, self.length.end(self.start) - UTC.instant(wall)]
        return {"start": wall.isoformat(), "clock": kind, "length": length, "facts": self.facts}

    @classmethod
    def unpacked(cls, packed: dict[str, Any]) -> Entry:
        kind, (nominal, exact) = packed["clock"], packed["length"]
        clock = {"Z": UTC, "days": DAYS, "floating": FLOATING}.get(kind) or Clock(ZoneInfo(kind), kind)
        start = Time(datetime.fromisoformat(packed["start"]), clock)
        return cls(start, Length(timedelta(seconds=nominal), exact), packed["facts"])


def person_of(line: Line) -> Person:
    if line.name == NAMED_ONLY:
        return Person(line.text)
    written = printable(unquote(line.value)) if "@" in unquote(line.value) else line.param("EMAIL")
    address = "".join(written.lower().split()).removeprefix("mailto:")
    if "@" not in address or ":" in address:
        return Person(line.param("CN"))
    return Person(line.param("CN") or address, address)


def _timing(event: Component, clocks: Clocks) -> tuple[Time, Length]:
    start = time_of(event.get("DTSTART") or event.get("RECURRENCE-ID"), clocks)
    if start is None:
        raise ValueError("it has no DTSTART")
    end = time_of(event.get("DTEND"), clocks)
    if event.word(OUTLOOK_ALL_DAY) == "TRUE" and start.wall.time() == time():
        start = Time(start.wall, DAYS)
    if end:
        length = Length.between(start, end)
    else:
        length = Length.read(duration) if (duration := event.text("DURATION")) else Length()
    if length.roughly < timedelta(0):
        raise ValueError("it ends before it starts")
    if start.clock.all_day:
        length = Length(timedelta(days=max(-(-length.roughly // timedelta(days=1)), 1)))
        start = Time(midnight(start.wall), DAYS)
    return start, length


def _is_busy(event: Component, all_day: bool) -> bool:
    marks = {event.word("TRANSP"), event.word(OUTLOOK_BUSY)}
    if marks & {"TRANSPARENT", "FREE", "WORKINGELSEWHERE"}:
        return False
    return not all_day or bool(marks & {"OPAQUE", "BUSY", "OOF", "TENTATIVE"})


def _alarms(event: Component, start: Time, length: Length) -> list[int]:
    """Return how many seconds before the start each alarm rings.

    An alarm that cannot be read does not cost the event. One at a fixed time does not repeat with a series.
    """
    notices = set()
    for alarm in event.parts("VALARM")[:MOST_ALARMS]:
        if (trigger := alarm.get("TRIGGER")) is None or alarm.word("ACTION") == "NONE":
            continue
        try:
            if "P" in trigger.value.upper():
                from_end = length.roughly if trigger.param("RELATED").upper() == "END" else timedelta(0)
                notices.add(-int((read_duration(trigger.value) + from_end).total_seconds()))
            elif not event.get("RRULE") and start.clock.zone:
                notices.add(start.clock.instant(start.wall) - UTC.instant(read_wall(trigger.value)))
        except ValueError:
            continue
    return sorted(notice for notice in notices if abs(notice) <= LONGEST_NOTICE)
