"""What a user can set on an event, and the properties that say it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from urllib.parse import quote

from icalendar import vDuration

from steward.skills.calendar.ical.entries import (
    NAMED_ONLY,
    OUTLOOK_ALL_DAY,
    OUTLOOK_BUSY,
    OUTLOOK_IMPORTANCE,
    person_of,
)
from steward.skills.calendar.ical.rules import later
from steward.skills.calendar.ical.text import Component, Line
from steward.skills.calendar.ical.times import Length, Time
from steward.skills.calendar.occurrence import Person

GOAL = "X-STEWARD-GOAL"  # on the sessions of a goal's plan
LINKS = ("URL", "CONFERENCE", "X-GOOGLE-CONFERENCE", "X-MICROSOFT-SKYPETEAMSMEETINGURL")  # the first that is set counts


@dataclass(frozen=True)
class Details:
    """The values to set on an event.

    None leaves a thing as it is. A `date` makes the event all-day, with `end` exclusive. A new event takes the zone of
    its `start`, and an edited one keeps its own. `repeat` is an RRULE, or "" for none.
    """

    title: str | None = None
    start: datetime | date | None = None
    end: datetime | date | None = None
    location: str | None = None
    participants: Sequence[Person] | None = None
    important: bool | None = None
    busy: bool | None = None
    repeat: str | None = None
    alarms: Sequence[timedelta] | None = None
    organizer: Person | None = None
    goal_mark: str | None = None
    notes: str | None = None
    link: str | None = None


def describe(event: Component, details: Details, shown_people: Sequence[Person] = ()) -> None:
    """Write the details into the event, all but its times.

    Only `shown_people` can be removed, so the owner's line stays.
    """
    for name, text in (("SUMMARY", details.title), ("LOCATION", details.location), (GOAL, details.goal_mark)):
        if text is not None:
            event.put(Line.of_text(name, text))
    if details.location == "":
        event.drop("LOCATION", "X-APPLE-STRUCTURED-LOCATION")  # Apple shows the second, if it is there
    if details.notes is not None:
        event.drop("DESCRIPTION", "X-ALT-DESC")  # Outlook shows the second, if it is there
        event.lines += [Line.of_text("DESCRIPTION", details.notes)] if details.notes else []
    if details.link:
        event.put(Line.of("URL", details.link))
    elif details.link is not None:
        event.drop(*LINKS)
    if details.important is not None:
        event.put(Line.of("PRIORITY", 1 if details.important else 0))
        _keep_in_step(event, OUTLOOK_IMPORTANCE, "2" if details.important else "1")
    if details.busy is not None:
        event.put(Line.of("TRANSP", "OPAQUE" if details.busy else "TRANSPARENT"))
        _keep_in_step(event, OUTLOOK_BUSY, "BUSY" if details.busy else "FREE")
    if details.organizer and details.organizer.address and not event.get("ORGANIZER"):
        event.put(_person_line("ORGANIZER", details.organizer))
    if details.participants is not None:
        _invite(event, details.participants, shown_people)
    if details.alarms is not None:
        others = [child for child in event.children if child.name != "VALARM"]
        event.children = others + [_alarm(notice, event.text("SUMMARY")) for notice in details.alarms]


def schedule(event: Component, start: Time, length: Length) -> None:
    clock, had_duration = start.clock, event.get("DURATION")
    event.drop("DTEND", "DURATION")
    event.put(clock.line("DTSTART", start.wall))
    if clock.zone and (length.nominal or had_duration):
        event.put(Line.of("DURATION", length.written))
    elif length.roughly:  # a DTEND must be later than its DTSTART
        event.put(
            clock.line("DTEND", clock.wall(length.end(start)) if clock.zone else later(start.wall, length.roughly))
        )
    _keep_in_step(event, OUTLOOK_ALL_DAY, str(clock.all_day).upper())


def _keep_in_step(event: Component, name: str, value: str) -> None:
    if event.get(name):
        event.put(Line.of(name, value))


def _invite(event: Component, wanted: Sequence[Person], shown: Sequence[Person]) -> None:
    """Make the event's guests those who are `wanted`. Those who stay keep their lines, and with them their answers."""
    leaving = set(map(_identity, shown)) - set(map(_identity, wanted))
    gone = [line for line in event.all("ATTENDEE", NAMED_ONLY) if _identity(person_of(line)) in leaving]
    event.lines = [line for line in event.lines if line not in gone]
    present = {_identity(person_of(line)) for line in event.all("ATTENDEE", NAMED_ONLY, "ORGANIZER")}
    for identity, person in {_identity(person): person for person in wanted}.items():
        if identity not in present and person.address:
            event.lines.append(_person_line("ATTENDEE", person, PARTSTAT="NEEDS-ACTION", RSVP="TRUE"))
        elif identity not in present:
            event.lines.append(Line.of_text(NAMED_ONLY, person.name))


def _identity(person: Person) -> str:
    return person.address.lower() if person.address else person.name


def _person_line(name: str, person: Person, **params: str) -> Line:
    address = quote(person.address or "", safe="@+'")
    return Line.of(name, f"mailto:{address}", CN=" ".join(person.name.split()), **params)


def _alarm(notice: timedelta, title: str) -> Component:
    trigger = Line.of("TRIGGER", vDuration(-notice).to_ical().decode())
    return Component(
        "VALARM", [Line.of("ACTION", "DISPLAY"), Line.of_text("DESCRIPTION", title or "Reminder"), trigger]
    )
