"""Reading an iCalendar file into objects, one a UID. A broken event is reported, and the rest are read."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime
from hashlib import sha256
from typing import NamedTuple

from steward.kernel.errors import SetupError
from steward.skills.calendar.ical.revisions import revision_of
from steward.skills.calendar.ical.series import Series
from steward.skills.calendar.ical.text import Component, Line, calendar_of, printable
from steward.skills.calendar.ical.times import FLOATING, UTC, Clock, time_of
from steward.skills.calendar.ical.unpacking import MOST_BYTES, unpacked
from steward.skills.calendar.ical.zones import Zones, named, tzids_in
from steward.skills.calendar.store.exporting import OWNER
from steward.skills.calendar.store.merging import Counts, content_of, merge

__all__ = ["MOST_BYTES", "Counts", "Problem", "Reading", "merge", "read_calendar"]

MOST_STORED = 5 * MOST_BYTES  # each object carries its own copy of its zones
ADDRESS = re.compile(r"[^@\s:]{1,64}@(?!.*calendar\.google\.com$)[^@\s]{3,255}")  # a shared Google calendar is nobody


class Problem(NamedTuple):
    name: str
    line: int
    reason: str


@dataclass
class Reading:
    """`problems` were left out. `skipped` counts what is no event, and `guesses` say what had to be assumed."""

    objects: dict[str, str] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    name: str = ""
    addresses: list[str] = field(default_factory=list)
    skipped: Counter[str] = field(default_factory=Counter)
    guesses: list[str] = field(default_factory=list)
    broken_uids: set[str] = field(default_factory=set)


class Found(NamedTuple):
    event: Component
    zones: Zones
    file: str


def read_calendar(data: bytes, encoding: str | None = None) -> Reading:
    """Raises SetupError if it is no calendar, or too large."""
    reading, twins = Reading(), Counter[str]()
    by_uid: dict[str, list[Found]] = {}
    calendars = unpacked(data, encoding)
    for file, calendar in calendars:
        zones, home = Zones(calendar), named(calendar.text("X-WR-TIMEZONE"))
        reading.name = reading.name or calendar.text("X-WR-CALNAME") or calendar.text("NAME")
        reading.skipped.update(
            printable(one.name) for one in calendar.children if one.name not in ("VEVENT", "VTIMEZONE")
        )
        if calendar.fault.startswith("END"):
            reading.guesses.append(f"{file or 'The file'} has no END:VCALENDAR, so it may have been cut short.")
        for event in calendar.parts("VEVENT"):
            if not event.text("UID"):
                event.put(Line.of("UID", _made_up_uid(event, twins)))
            if calendar.word("METHOD") == "CANCEL":
                event.put(Line.of("STATUS", "CANCELLED"))
            if home:
                _place(event, zones, Clock(home, home.key))
            by_uid.setdefault(event.text("UID"), []).append(Found(event, zones, file))
    reading.addresses = _owner_of([calendar for _, calendar in calendars])
    room = MOST_STORED
    for uid, parts in by_uid.items():
        _assemble(reading, uid, parts)
        if (room := room - len(reading.objects.get(uid, ""))) < 0:
            raise SetupError(f"With their time zones, its events would take more than {MOST_STORED // 2**20} MB.")
    reading.guesses = list(dict.fromkeys(reading.guesses))
    reading.problems.sort(key=lambda problem: problem.line)
    return reading


def _owner_of(calendars: list[Component]) -> list[str]:
    """Google names a person's main calendar by their address. Of several such names, some are other people's."""
    stated = [line.text.lower() for calendar in calendars for line in calendar.all(OWNER)]
    names = list(filter(ADDRESS.fullmatch, {calendar.text("X-WR-CALNAME").lower() for calendar in calendars}))
    return list(filter(ADDRESS.fullmatch, stated)) or (names if len(names) == 1 else [])


def _assemble(reading: Reading, uid: str, parts: list[Found]) -> None:
    latest: dict[datetime | int | None, Found] = {}
    for part in parts:
        try:
            instance = _checked(part)
        except ValueError as error:
            reading.problems.append(_problem(part, str(error)))
            reading.broken_uids.add(uid)
            continue
        if rival := latest.get(instance):
            part, rival = (part, rival) if revision_of(part.event) > revision_of(rival.event) else (rival, part)
            if content_of(rival.event) != content_of(part.event):
                reading.problems.append(_problem(rival, f"the event on line {part.event.at} has the same UID"))
        latest[instance] = part
    if latest:
        kept = sorted(latest.values(), key=lambda part: bool(part.event.get("RECURRENCE-ID")))
        reading.objects[uid] = str(_object_of(kept))
        for part in kept:
            reading.guesses += filter(None, (part.zones.guess(tzid) for tzid in tzids_in(part.event)))


def _checked(part: Found) -> datetime | int | None:
    """Which instance it overrides, if any."""
    if part.event.fault:
        raise ValueError(part.event.fault)
    if any(line.param("ENCODING").upper() == "QUOTED-PRINTABLE" for line in part.event.all("SUMMARY", "LOCATION")):
        raise ValueError("its text is quoted-printable, as in vCalendar 1.0; export it as iCalendar 2.0")
    series = Series(_object_of([part]))
    wall, clock = series.origin
    return None if series.master else clock.instant(wall) if clock.zone else wall


def _object_of(parts: list[Found]) -> Component:
    zones = {tzid: part.zones.worth_keeping(tzid) for part in reversed(parts) for tzid in tzids_in(part.event)}
    return calendar_of([*filter(None, zones.values()), *(part.event for part in parts)])


def _problem(part: Found, reason: str) -> Problem:
    name = " ".join((part.event.text("SUMMARY") or part.event.text("UID")).split())[:80]
    return Problem(f"{name} in {part.file}" if part.file else name, part.event.at, printable(reason))


def _made_up_uid(event: Component, twins: Counter[str]) -> str:
    """The same at each import."""
    digest = sha256("\n".join(sorted(line.raw for line in event.all("SUMMARY", "DTSTART"))).encode()).hexdigest()[:32]
    twins[digest] += 1
    return f"{digest}-{twins[digest]}@steward"


def _place(event: Component, zones: Zones, home: Clock) -> None:
    """X-WR-TIMEZONE is the zone of times that have none, and the one in which a series written in UTC repeats."""
    try:
        start, end = (time_of(event.get(name), zones.clock) for name in ("DTSTART", "DTEND"))
    except ValueError:
        return  # reported with the event
    if start and start.clock.zone is None and not start.clock.all_day:
        event.put(home.line("DTSTART", start.wall))
        if end and end.clock in (FLOATING, start.clock):
            event.put(home.line("DTEND", end.wall))
    elif start and start.clock == UTC and event.get("RRULE"):
        event.put(home.line("DTSTART", home.wall(UTC.instant(start.wall))))
