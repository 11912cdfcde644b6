"""Writes a provider's event as iCalendar."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from urllib.parse import quote

from steward.skills.calendar.editing.answers import answer_of, event_at, events_by_key, guest_line, set_answer
from steward.skills.calendar.editing.details import GOAL, Details, describe, schedule
from steward.skills.calendar.ical.entries import NAMED_ONLY, person_of
from steward.skills.calendar.ical.series import MOVED, Series, series_of
from steward.skills.calendar.ical.text import Component, Line, parse, printable
from steward.skills.calendar.ical.times import UTC, Clock, Length, Time, read_wall
from steward.skills.calendar.ical.zones import named

OURS_ALONE = (NAMED_ONLY, GOAL, MOVED, "PRIORITY")  # kept in our copy where the provider gives none


@dataclass(frozen=True)
class Guest:
    address: str
    name: str
    answer: str = ""  # a PARTSTAT
    is_told: bool = True  # by the provider


@dataclass(frozen=True)
class Facts:
    """What a provider says of one event or exception. `important` is None where it has no such mark."""

    title: str
    location: str
    notes: str
    link: str
    start: Time
    end: Time
    busy: bool
    important: bool | None
    alarms: Sequence[int]
    organizer: Guest | None
    guests: Sequence[Guest]
    modified: str
    is_cancelled: bool = False
    is_private: bool = False


def clock_named(name: str) -> Clock | None:
    """Return the clock with that IANA or Windows name, or None."""
    zone = named(name)
    return None if zone is None else UTC if zone.key in ("UTC", "Etc/UTC") else Clock(zone, zone.key)


def vevent(uid: str, facts: Facts, *more: Line) -> Component:
    event = Component("VEVENT", [Line.of_text("UID", uid), UTC.line("DTSTAMP", read_wall(facts.modified)), *more])
    schedule(event, facts.start, Length.between(facts.start, facts.end))
    link = "".join(printable(facts.link).split())
    alarms = [timedelta(minutes=minutes) for minutes in facts.alarms]
    words = Details(facts.title, location=facts.location or None, notes=facts.notes.strip(), link=link or None)
    describe(event, replace(words, busy=facts.busy, important=facts.important, alarms=alarms))
    event.lines += [Line.of("STATUS", "CANCELLED")] if facts.is_cancelled else []
    event.lines += [Line.of("CLASS", "PRIVATE")] if facts.is_private else []
    event.lines += _people("ORGANIZER", [facts.organizer] if facts.organizer else []) + _people(
        "ATTENDEE", facts.guests
    )
    return event


def with_ours(theirs: str, ours: str) -> str:
    """The provider's text, with the lines of ours for which it has no place."""
    new, old = Series(parse(theirs)), series_of(ours)
    for key, event in events_by_key(new).items():
        if model := events_by_key(old).get(key) or old.master_event:
            event.lines += model.all(*(name for name in OURS_ALONE if not event.get(name)))
            if (link := model.text("URL")) and link in event.text("DESCRIPTION"):  # where `Fields` puts it
                event.put(*model.all("URL"))
    return str(new.calendar)


def with_theirs(ours: str, theirs: Series) -> str:
    """Our text, with what only the provider decides: the UID by which guests know the event, and their answers."""
    series = Series(parse(ours))
    for key, event in events_by_key(series).items():
        if event.text("UID") != theirs.uid:
            event.put(Line.of_text("UID", theirs.uid))
        for line in filter(lambda one: person_of(one).address, event.all("ATTENDEE")):
            guest = [person_of(line).address or ""]
            if (given := guest_line(event_at(theirs, key), guest)) and answer_of(given) != answer_of(line):
                set_answer(event, guest, answer_of(given))
    return str(series.calendar)


def _people(name: str, people: Iterable[Guest]) -> list[Line]:
    lines = []
    for one in (one for one in people if one.address):
        params = {"CN": " ".join(one.name.split()), "PARTSTAT": one.answer}
        params["SCHEDULE-AGENT"] = "" if one.is_told else "NONE"
        address = quote(one.address, safe="@+'")
        lines.append(Line.of(name, f"mailto:{address}", **{key: text for key, text in params.items() if text}))
    return lines
