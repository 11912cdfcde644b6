"""Between Graph's events, read in UTC, and iCalendar. `me` is the user's address, if the calendar is their own."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from steward.sdk.accounts import Json
from steward.skills.calendar.editing.answers import OPEN
from steward.skills.calendar.ical.text import Component, Line
from steward.skills.calendar.ical.times import DAYS, UTC, Clock, Time, midnight, read_wall
from steward.skills.calendar.ical.zones import named
from steward.skills.calendar.remote.providers.fields import Fields
from steward.skills.calendar.remote.providers.graph_rules import recurrence_of, rule_of
from steward.skills.calendar.remote.providers.rendering import Facts, Guest, clock_named, vevent

ANSWERS = {"accepted": "ACCEPTED", "organizer": "ACCEPTED", "declined": "DECLINED", "tentativelyAccepted": "TENTATIVE"}
NOT_BUSY = ("free", "workingElsewhere")
READ = (
    *("id", "iCalUId", "type", "subject", "body", "location", "start", "end", "isAllDay", "originalStart"),
    *("originalStartTimeZone", "recurrence", "showAs", "importance", "isReminderOn", "reminderMinutesBeforeStart"),
    *("organizer", "isOrganizer", "attendees", "responseStatus", "responseRequested", "isCancelled", "sensitivity"),
    *("onlineMeeting", "lastModifiedDateTime"),
)


def components(event: Json, exceptions: Sequence[Json], me: str | None, own: Collection[str]) -> list[Component]:
    clock, uid = _clock(event), _uid(event["iCalUId"])
    facts = _facts(event, clock, me, own)
    master = vevent(uid, facts)
    if event.get("recurrence"):
        master.lines.append(Line.of("RRULE", rule_of(event["recurrence"], clock)))
        for cancelled in event.get("cancelledOccurrences") or ():  # OID.<the series' id>.<day>
            day = read_wall(cancelled.rpartition(".")[2])
            master.lines.append(clock.line("EXDATE", datetime.combine(day, facts.start.wall.time())))
    overrides = [
        vevent(uid, _facts(one, _clock(one, clock), me, own), clock.line("RECURRENCE-ID", planned_for(one, clock)))
        for one in exceptions
    ]
    return [master, *overrides]


def body(event: Json, wanted: Fields, names: set[str], own: Collection[str]) -> Json:
    """The named fields, for a patch of `event` or a new one."""
    span, zone = wanted.span, wanted.span.clock.iana_name or "UTC"
    start, end = ({"dateTime": wall.isoformat(), "timeZone": zone} for wall in span.walls)
    notice = {"reminderMinutesBeforeStart": wanted.alarms[0]} if wanted.alarms else {}
    by_field: dict[str, Json] = {
        "title": {"subject": wanted.title},
        "location": {"location": {"displayName": wanted.location}},
        "notes": {"body": {"contentType": "text", "content": wanted.notes}},
        "span": {"start": start, "end": end, "isAllDay": span.all_day},
        "busy": {"showAs": "busy" if wanted.busy else "free"},
        "important": {"importance": "high" if wanted.important else "normal"},
        "alarms": {"isReminderOn": bool(notice), **notice},
        "guests": {"attendees": _attendees(event, wanted, own)},
    }
    found = {key: value for name in names for key, value in by_field.get(name, {}).items()}
    if names & {"rules", "span"} and (wanted.rules or event.get("recurrence")):  # its range begins on the event's day
        found["recurrence"] = recurrence_of(wanted.rules, span.walls[0], span.clock) if wanted.rules else None
    return found


def planned_for(occurrence: Json, clock: Clock) -> datetime:
    """Return the wall time for which an occurrence was first planned, on its series' clock."""
    return _time(occurrence["originalStart"], clock).wall


def moment(time: Json) -> datetime:
    return read_wall(time["dateTime"]).replace(tzinfo=named(time["timeZone"]) or UTC.zone)


def address_of(person: Json | None) -> str:
    return str(((person or {}).get("emailAddress") or {}).get("address") or "").lower()


def wants_answers(event: Json) -> bool:
    """Whether the organiser asked for answers. If not, Graph refuses to send one."""
    return event.get("responseRequested") is not False


def _uid(exchanges: str) -> str:
    """Unwrap the UID of an invitation from outside Exchange, by which its mail and other calendars know it."""
    _, is_wrapped, inner = exchanges.upper().partition(b"vCal-Uid\x01\x00\x00\x00".hex().upper())
    return bytes.fromhex(inner).rstrip(b"\0").decode(errors="replace") if is_wrapped else exchanges


def _facts(event: Json, clock: Clock, me: str | None, own: Collection[str]) -> Facts:
    guests = [_guest(one, one.get("status")) for one in event.get("attendees") or ()]
    organizer = _guest(event.get("organizer") or {}, None, "")
    if me and event.get("isOrganizer"):
        organizer = Guest(me, organizer.name)
    elif me:  # the list of attendees does not show a guest their own answer, and may name only their group
        organizer = replace(organizer, is_told=wants_answers(event))
        guests = [one for one in guests if one.address not in own]
        guests.append(_guest({"emailAddress": {"address": me}}, event.get("responseStatus")))
    return Facts(
        title=event.get("subject") or "",
        location=(event.get("location") or {}).get("displayName") or "",
        notes=(event.get("body") or {}).get("content") or "",
        link=(event.get("onlineMeeting") or {}).get("joinUrl") or "",
        start=_time(event["start"]["dateTime"], clock),
        end=_time(event["end"]["dateTime"], clock),
        busy=event.get("showAs") not in NOT_BUSY,
        important=event.get("importance") == "high",
        alarms=[event["reminderMinutesBeforeStart"]] if event.get("isReminderOn") else [],
        organizer=organizer if guests else None,
        guests=guests,
        modified=event["lastModifiedDateTime"],
        is_cancelled=bool(event.get("isCancelled")),
        is_private=event.get("sensitivity") in ("personal", "private", "confidential"),
    )


def _guest(person: Json, status: Json | None, otherwise: str = OPEN) -> Guest:
    name = (person.get("emailAddress") or {}).get("name") or ""
    return Guest(address_of(person), name, ANSWERS.get((status or {}).get("response", ""), otherwise))


def _attendees(event: Json, wanted: Fields, own: Collection[str]) -> list[Json]:
    """Build the event's new list of attendees.

    The list is replaced whole, so those who stay are sent back as they came.
    """
    present = {address_of(one): one for one in event.get("attendees") or ()}
    staying = {*wanted.guests, *own, address_of(event.get("organizer"))}
    new = sorted(wanted.guests - {*present})
    return [
        *(one for address, one in present.items() if address in staying),
        *({"type": "required", "emailAddress": {"address": one, "name": wanted.names[one]}} for one in new),
    ]


def _clock(event: Json, of_series: Clock = UTC) -> Clock:
    if event.get("isAllDay"):
        return DAYS
    span = (event.get("recurrence") or {}).get("range", {})
    names = (span.get("recurrenceTimeZone"), event.get("originalStartTimeZone"))
    clocks = (clock_named((name or "").removeprefix("tzone://Microsoft/")) for name in names)
    if (clock := next(filter(None, clocks), None)) is None and span:
        raise ValueError("it repeats in a time zone of Outlook's own making")
    return clock or (UTC if of_series.all_day else of_series)


def _time(in_utc: str, clock: Clock) -> Time:
    """Convert Graph's time in UTC to one on the clock. A whole day may come as its local midnight."""
    wall = read_wall(in_utc)
    return Time(midnight(wall + timedelta(hours=13)) if clock.all_day else clock.wall(UTC.instant(wall)), clock)
