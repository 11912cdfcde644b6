"""Between Google's events and iCalendar. `me` is the user's address, for whomever Google marks as "self"."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime

from steward.sdk.accounts import Json
from steward.skills.calendar.editing.answers import OPEN
from steward.skills.calendar.editing.splitting import excluded_keys
from steward.skills.calendar.ical.series import REPEATING, Series
from steward.skills.calendar.ical.text import NAME, Component, Line
from steward.skills.calendar.ical.times import DAYS, UTC, Time, read_wall
from steward.skills.calendar.remote.providers.account import RESTORED
from steward.skills.calendar.remote.providers.fields import Fields, Span
from steward.skills.calendar.remote.providers.rendering import Facts, Guest, clock_named, vevent

CANCELLED = "cancelled"
ANSWERS = {"needsAction": OPEN, "accepted": "ACCEPTED", "declined": "DECLINED", "tentative": "TENTATIVE"}


def components(event: Json, exceptions: Sequence[Json], me: str | None) -> list[Component]:
    uid = event["id"] if "recurringEventId" in event else event["iCalUID"]  # lone occurrences share their series' UID
    texts = ("".join(text.splitlines()) for text in event.get("recurrence", ()))
    rules = [Line(name[0].upper(), text) for text in texts if (name := NAME.match(text))]
    master = vevent(uid, _facts(event, me), *(line for line in rules if line.name in REPEATING))
    clock, overrides = _time(event["start"]).clock, []
    for one in exceptions:
        key = clock.wall(planned_for(one))
        if one.get("status") == CANCELLED:
            master.lines.append(clock.line("EXDATE", key))
        else:
            overrides.append(vevent(uid, _facts(one, me), clock.line("RECURRENCE-ID", key)))
    return [master, *overrides]


def body(event: Json, wanted: Fields, names: set[str], series: Series, me: str | None) -> Json:
    """The named fields, for a patch of `event` or a new one."""
    if RESTORED in names:
        names = {*vars(wanted), RESTORED}
    reminders = [{"method": "popup", "minutes": minutes} for minutes in wanted.alarms]
    people = {"attendees": _attendees(event, wanted, me)}
    by_field: dict[str, Json] = {
        "title": {"summary": wanted.title},
        "location": {"location": wanted.location},
        "notes": {"description": wanted.notes},
        "span": _edges(wanted.span),
        "busy": {"transparency": "opaque" if wanted.busy else "transparent"},
        "alarms": {"reminders": {"useDefault": False, "overrides": reminders}},
        "guests": people,
        "answer": people,
        RESTORED: {"status": "confirmed"},
    }
    found = {key: value for name in names for key, value in by_field.get(name, {}).items()}
    if names & {"rules", "span"} and (wanted.rules or event.get("recurrence")):  # a rule needs its zone
        skipped = [series.clock.line("EXDATE", key).raw for key in sorted(excluded_keys(series))]
        found |= {"recurrence": [*wanted.rules, *skipped], **_edges(wanted.span)}
    return found


def planned_for(exception: Json) -> int:
    wall, clock = _time(exception["originalStartTime"])
    return clock.instant(wall)


def moment(text: str) -> datetime:
    return datetime.fromisoformat(text.replace("Z", "+00:00"))


def _facts(event: Json, me: str | None) -> Facts:
    guests, organizer = [_guest(one, me) for one in event.get("attendees", ())], event.get("organizer", {})
    return Facts(
        title=event.get("summary", ""),
        location=event.get("location", ""),
        notes=event.get("description", ""),
        link=event.get("hangoutLink", ""),
        start=_time(event["start"]),
        end=_time(event["end"]),
        busy=event.get("transparency") != "transparent",
        important=None,
        alarms=[one["minutes"] for one in event.get("reminders", {}).get("overrides", ())],
        organizer=_guest(organizer, me) if guests or not organizer.get("self") else None,
        guests=guests,
        modified=event["updated"],
        is_private=event.get("visibility") in ("private", "confidential"),
    )


def _guest(person: Json, me: str | None) -> Guest:
    address = me if me and person.get("self") else person.get("email", "").lower()
    return Guest(address, person.get("displayName", ""), ANSWERS.get(person.get("responseStatus", ""), ""))


def _attendees(event: Json, wanted: Fields, me: str | None) -> list[Json]:
    """Build the event's new list of attendees.

    The list is replaced whole, so those who stay are sent back as they came.
    """
    present = {_guest(one, me).address: one for one in event.get("attendees", ())}
    answer = next(({"responseStatus": name} for name, said in ANSWERS.items() if said == wanted.answer), {})
    staying = [
        one | (answer if one.get("self") else {})
        for address, one in present.items()
        if address in wanted.guests or not address or one.get("self") or one.get("organizer")
    ]
    new = [{"email": address, "displayName": wanted.names[address]} for address in sorted(wanted.guests - {*present})]
    return staying + new


def _time(time: Json) -> Time:
    if time.get("date"):
        return Time(read_wall(time["date"]), DAYS)
    clock = clock_named(time.get("timeZone", "")) or UTC
    return Time(clock.wall(moment(time["dateTime"]).timestamp()), clock)


def _edges(span: Span) -> Json:
    """Build an event's `start` and `end`. A patch merges objects, so the kind of time that is not meant is cleared."""

    def written(wall: datetime) -> Json:
        if span.all_day:
            return {"date": wall.date().isoformat(), "dateTime": None, "timeZone": None}
        time = wall.replace(tzinfo=span.clock.zone or UTC.zone).isoformat()
        return {"date": None, "dateTime": time, "timeZone": span.clock.iana_name or "UTC"}

    return dict(zip(("start", "end"), map(written, span.walls), strict=True))
