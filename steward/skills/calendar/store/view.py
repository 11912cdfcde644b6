"""Lets conversation tests write and read an event by its title and times, though it is stored as iCalendar text."""

from __future__ import annotations

from datetime import datetime, timezone
from typing import Any

from sqlalchemy.orm import Session

from steward.sdk.storage import TableView
from steward.skills.calendar.editing import events
from steward.skills.calendar.ical.revisions import substance
from steward.skills.calendar.ical.series import series_of
from steward.skills.calendar.occurrence import Person
from steward.skills.calendar.store.rows import new_row

Row = dict[str, Any]


def _read(row: Row, now: datetime) -> Row:
    """Return an event's columns as a conversation writes them. For a series, they are its first occurrence's."""
    series, zone = series_of(row["ical"]), now.tzinfo or timezone.utc
    entry = series.master or next(iter(series.overrides.values()))
    (wall, clock), facts = entry.start, entry.facts
    start = datetime.fromtimestamp(clock.instant(wall, zone), zone)
    end = datetime.fromtimestamp(clock.instant(wall + entry.length.nominal, zone) + entry.length.exact, zone)
    rules = [rule for event in series.calendar.parts("VEVENT") if (rule := event.text("RRULE"))]
    return {
        "ical": substance(row["ical"]),
        "title": facts["title"],
        "start": start.date() if clock.all_day else start,
        "end": end.date() if clock.all_day else end,
        "location": facts["location"] or None,
        "participants": [name for name, _ in facts["people"]] or None,
        "repeat": rules[0] if rules else None,
    }


def _add(db: Session, row: Row, now: datetime) -> None:
    title, start, end, location = map(row.get, ("title", "start", "end", "location"))
    people = [Person(name) for name in row.get("participants") or ()]
    details = events.Details(title, start, end, location, people, repeat=row.get("repeat"))
    named = {"id": row["id"]} if "id" in row else {}
    db.add(new_row(row["owner"], row.get("ical") or events.created(details, now), **named))


EVENTS = TableView(
    columns=("title", "start", "end", "location", "participants", "repeat"),
    times=("start", "end"),
    read=_read,
    add=_add,
    hidden=("uid", "ical", "reach_start", "reach_end", "bin", "has_alarms", "single"),
    ignored=("look_at", "quiet_until"),
)
