"""Reading an iCalendar file into objects, one a UID. A broken event is reported, and the rest are read."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from hashlib import sha256
from typing import NamedTuple

from steward.sdk import SetupError
from steward.skills.calendar.ical import itip
from steward.skills.calendar.ical.identity import Identity
from steward.skills.calendar.ical.placing import place_events
from steward.skills.calendar.ical.revisions import revision_of
from steward.skills.calendar.ical.series import Series
from steward.skills.calendar.ical.stand_ins import is_placed, stand_in
from steward.skills.calendar.ical.text import Component, Line, calendar_of, printable
from steward.skills.calendar.ical.unpacking import MOST_BYTES, unpacked
from steward.skills.calendar.ical.zones import Zones, tzids_in
from steward.skills.calendar.store.exporting import OWNER
from steward.skills.calendar.store.merging import Counts, content_of, merge
from steward.skills.calendar.store.sources import Export
from steward.skills.calendar.tables import Unreadable

__all__ = ["MOST_BYTES", "Counts", "Problem", "Reading", "merge", "read_calendar"]

MOST_STORED = 5 * MOST_BYTES  # each object carries its own copy of its zones
ADDRESS = re.compile(r"[^@\s:]{1,64}@(?!.*calendar\.google\.com$)[^@\s]{3,255}")  # a shared Google calendar is nobody


class Problem(NamedTuple):
    name: str
    line: int
    reason: str


class Broken(NamedTuple):
    """An object with an unreadable part. `stand_in` is all that can be read of it, and never to be written back."""

    title: str
    stand_in: str | None
    placed: bool


@dataclass
class Reading:
    """What was read from an iCalendar file.

    `problems` were left out. `skipped` counts what is no event, and `guesses` say what had to be assumed.
    `cancellations` name, by UID alone, events that the file does not hold.
    """

    objects: dict[str, str] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    name: str = ""
    encodings: list[str] = field(default_factory=list)
    addresses: list[str] = field(default_factory=list)
    skipped: Counter[str] = field(default_factory=Counter)
    guesses: list[str] = field(default_factory=list)
    broken: dict[str, Broken] = field(default_factory=dict)
    cancellations: dict[str, Component] = field(default_factory=dict)
    exports: list[Export] = field(default_factory=list)

    @property
    def unreadable(self) -> list[Unreadable]:
        return [Unreadable(uid=uid, title=one.title, placed=one.placed) for uid, one in self.broken.items()]


class Found(NamedTuple):
    event: Component
    zones: Zones
    file: str


def read_calendar(data: bytes, encoding: str | None = None) -> Reading:
    """Read an iCalendar file into objects, one a UID. Raise SetupError if it is no calendar, or too large."""
    reading, twins = Reading(), Counter[str]()
    by_uid: dict[str, list[Found]] = {}
    calendars, reading.encodings = unpacked(data, encoding)
    for file, calendar in calendars:
        zones = Zones(calendar)
        reading.name = reading.name or calendar.text("X-WR-CALNAME") or calendar.text("NAME")
        reading.skipped.update(
            printable(one.name) for one in calendar.children if one.name not in ("VEVENT", "VTIMEZONE")
        )
        if calendar.fault.startswith("END"):
            reading.guesses.append(f"{file or 'The file'} has no END:VCALENDAR, so it may have been cut short.")
        for event in calendar.parts("VEVENT"):
            if not event.text("UID"):
                event.put(Line.of("UID", _made_up_uid(event, twins)))
        place_events(calendar, zones)
        if export := Export.of(calendar):
            reading.exports.append(export)
        for event in _events_of(calendar, reading):
            uid = _add(by_uid, Found(event, zones, file), reading)
            if export:
                export.uids.add(uid)
    reading.addresses = _owner_of([calendar for _, calendar in calendars])
    room = MOST_STORED
    for uid, parts in by_uid.items():
        _assemble(reading, uid, parts)
        if (room := room - len(reading.objects.get(uid, ""))) < 0:
            raise SetupError(f"With their time zones, its events would take more than {MOST_STORED // 2**20} MB.")
    for uid in reading.cancellations.keys() & reading.objects.keys():
        notice = reading.cancellations.pop(uid)
        if revision_of(notice)[0] >= revision_of(*(part.event for part in by_uid[uid]))[0]:
            reading.objects[uid] = itip.cancelled(reading.objects[uid], notice)
    reading.guesses = list(dict.fromkeys(reading.guesses))
    reading.problems.sort(key=lambda problem: problem.line)
    return reading


def _events_of(calendar: Component, reading: Reading) -> Iterator[Component]:
    """The VEVENTs that are events. Those that only speak of one are noted in the reading."""
    method = calendar.word("METHOD")
    for event in calendar.parts("VEVENT"):
        itip.as_event(event, method)
        if method in itip.REMARKS:
            reading.guesses.append(itip.remark_on(event, method))
        elif itip.is_bare_cancellation(event):
            reading.cancellations[event.text("UID")] = event
        else:
            yield event


def _add(by_uid: dict[str, list[Found]], part: Found, reading: Reading) -> str:
    """Returns its UID, which is a new one if an earlier event of the file has the same and is another event."""
    uid = part.event.text("UID")
    first = next((one for one in by_uid.get(uid, ()) if not one.event.get("RECURRENCE-ID")), None)
    if first:
        ours, theirs = (Identity.of(one.event, one.zones.clock) for one in (part, first))
        is_twin = ours.start and ours.start != theirs.start and revision_of(part.event) == revision_of(first.event)
        if is_twin or not ours.is_same(theirs):
            name, other = itip.name_of(part.event), itip.name_of(first.event)
            reading.guesses.append(f'"{name}" has the UID of "{other}", which is another event. Both are kept.')
            part.event.put(Line.of_text("UID", uid := ours.twin_uid(uid)))
    by_uid.setdefault(uid, []).append(part)
    return uid


def _owner_of(calendars: list[Component]) -> list[str]:
    """Return the addresses of a file's owner.

    Google names a person's main calendar by their address. Of several such names, some are other people's.
    """
    stated = [line.text.lower() for calendar in calendars for line in calendar.all(OWNER)]
    names = list(filter(ADDRESS.fullmatch, {calendar.text("X-WR-CALNAME").lower() for calendar in calendars}))
    return list(filter(ADDRESS.fullmatch, stated)) or (names if len(names) == 1 else [])


def _assemble(reading: Reading, uid: str, parts: list[Found]) -> None:
    latest: dict[datetime | int | None, Found] = {}
    broken = []
    for part in parts:
        try:
            instance = _checked(part)
        except ValueError as error:
            reading.problems.append(_problem(part, str(error)))
            broken.append(part)
            continue
        if rival := latest.get(instance):
            part, rival = (part, rival) if revision_of(part.event) > revision_of(rival.event) else (rival, part)
            if content_of(rival.event) != content_of(part.event):
                reading.problems.append(_problem(rival, f"the event on line {part.event.at} has the same UID"))
        latest[instance] = part
    kept = list(latest.values())
    if kept:
        reading.objects[uid] = str(_object_of(kept))
        for part in kept:
            reading.guesses += filter(None, (part.zones.guess(tzid) for tzid in tzids_in(part.event)))
    if broken:
        reading.broken[uid] = _salvaged(kept, broken)


def _salvaged(readable: list[Found], broken: list[Found]) -> Broken:
    rests = [(part, stand_in(part.event, _object_of([part]).parts("VTIMEZONE"))) for part in broken]
    parts = [*readable, *(part._replace(event=rest) for part, rest in rests if rest)]
    placed = all(is_placed(part.event, rest) for part, rest in rests)
    return Broken(itip.name_of(broken[0].event), str(_object_of(parts)) if parts else None, placed)


def _checked(part: Found) -> datetime | int | None:
    """Refuse an event that cannot be read, and return which instance it overrides, if any."""
    if part.event.fault:
        raise ValueError(part.event.fault)
    if any(line.param("ENCODING").upper() == "QUOTED-PRINTABLE" for line in part.event.all("SUMMARY", "LOCATION")):
        raise ValueError("its text is quoted-printable, as in vCalendar 1.0; export it as iCalendar 2.0")
    series = Series(_object_of([part]))
    wall, clock = series.origin
    return None if series.master else clock.instant(wall) if clock.zone else wall


def _object_of(parts: list[Found]) -> Component:
    parts = sorted(parts, key=lambda part: bool(part.event.get("RECURRENCE-ID")))
    zones = {tzid: part.zones.worth_keeping(tzid) for part in reversed(parts) for tzid in tzids_in(part.event)}
    return calendar_of([*filter(None, zones.values()), *(part.event for part in parts)])


def _problem(part: Found, reason: str) -> Problem:
    name = itip.name_of(part.event)
    return Problem(f"{name} in {part.file}" if part.file else name, part.event.at, printable(reason))


def _made_up_uid(event: Component, twins: Counter[str]) -> str:
    """Make a UID for an event that has none. It is the same at each import."""
    digest = sha256("\n".join(sorted(line.raw for line in event.all("SUMMARY", "DTSTART"))).encode()).hexdigest()[:32]
    twins[digest] += 1
    return f"{digest}-{twins[digest]}@steward"
