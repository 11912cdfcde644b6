"""Importing a file, beside a running server."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import timezone, tzinfo
from itertools import islice

from sqlalchemy import select
from sqlalchemy.orm import Session

from steward.sdk import Database, users
from steward.sdk.files import Journal, watched
from steward.sdk.history import deleted_rows
from steward.sdk.storage import mark_imported
from steward.skills.calendar.ical.expansion import Source, Viewer
from steward.skills.calendar.ical.revisions import revision_of
from steward.skills.calendar.ical.series import series_of
from steward.skills.calendar.ical.text import parse
from steward.skills.calendar.occurrence import Occurrence
from steward.skills.calendar.store import sources
from steward.skills.calendar.store.files import Reading
from steward.skills.calendar.store.matching import match
from steward.skills.calendar.store.merging import EVENTS, Counts, batches, content_of, merge
from steward.skills.calendar.tables import Event


@dataclass
class Imported(Counts):
    """The result of an import.

    `notes` are for the user. `missing` came with an earlier export of the same calendar, and are still stored.
    """

    notes: list[str] = field(default_factory=list)
    missing: list[Occurrence] = field(default_factory=list)


def foresee(db: Session, owner: str, reading: Reading, zone: tzinfo) -> Imported:
    """Work out an import's notes and missing events, and store nothing.

    Afterwards the reading's objects are those that an import would merge.
    """
    notes = match(db, owner, reading)
    return Imported(notes=notes, missing=sources.missing_from(db, owner, reading.exports, Viewer(zone)))


def import_reading(
    database: Database,
    owner: str,
    reading: Reading,
    zone: tzinfo = timezone.utc,
    *,
    overwrite: bool = False,
    journal: Journal | None = None,
) -> Imported:
    """Store a file's events.

    It uses short transactions, so that turns go on meanwhile. If it is interrupted, importing again finishes it.
    """
    with database.read() as db:
        total = foresee(db, owner, reading, zone)
        total.kept = [] if overwrite else _deleted_since(db, owner, reading)
    deleted = set(total.kept)
    for uids in batches([uid for uid in reading.objects if uid not in deleted]):
        objects = {uid: reading.objects[uid] for uid in uids}
        for ical in objects.values():
            series_of(ical)  # parsed and cached before the lock is taken
        with database.write(owner) as db:
            mark_imported(db)
            with watched(journal, db, EVENTS, EVENTS.c.owner == owner, EVENTS.c.uid.in_(uids)):
                counts = merge(db, owner, objects, overwrite=overwrite)
        total.added += counts.added
        total.updated += counts.updated
        total.unchanged += counts.unchanged
        total.kept += counts.kept
        total.notes += [note for old, new in counts.replaced for note in _news(old, new, zone)]
    with database.write(owner) as db:
        sources.note_sources(db, owner, reading.exports)
    return total


def remove_missing(database: Database, owner: str, imported: Imported, journal: Journal | None = None) -> None:
    with database.write(owner) as db:
        sources.remove(db, owner, imported.missing, journal)
    imported.removed, imported.missing = len(imported.missing), []


def first_of(ical: str, event_id: str, zone: tzinfo) -> list[Occurrence]:
    """Return the first occurrence, which stands for a series in a report. A cancelled event has none."""
    return list(islice(Viewer(zone).between(Source.of(ical, event_id), *sources.EVER), 1))


def described(event: Occurrence) -> str:
    """Return an event's title and start on one line, for a report."""
    start = event.start.date() if event.all_day else f"{event.start:%Y-%m-%d %H:%M}"
    return f'"{" ".join(event.title.split())}" ({start}{"" if event.repeat is None else ", repeats"})'


def add_addresses(db: Session, owner: str, addresses: Iterable[str]) -> list[str]:
    """Returns those that are new."""
    known = users.preference(db, owner, users.ADDRESSES, [])
    if new := [address for address in dict.fromkeys(map(str.lower, addresses)) if address not in known]:
        users.set_preference(db, owner, users.ADDRESSES, [*known, *new])
    return new


def _news(old: str, new: str, zone: tzinfo) -> Iterator[str]:
    """Yield a line for the report if the new text renames, moves or cancels the event."""
    was, now = ("".join(map(described, first_of(ical, "", zone))) for ical in (old, new))
    if was and was != now:
        yield f"{was} is now {now or 'cancelled'}."


def _deleted_since(db: Session, owner: str, reading: Reading) -> list[str]:
    """The UIDs that the user deleted in Steward, as the audit log says, and that the file has no later copy of."""
    deleted = {row["uid"]: row["ical"] for row in deleted_rows(db, owner, Event) if row["uid"] in reading.objects}
    return [
        uid
        for uid, ical in deleted.items()
        if not db.scalar(select(Event.id).filter_by(owner=owner, uid=uid).limit(1))
        and not _is_later(reading.objects[uid], ical)
    ]


def _is_later(ical: str, other: str) -> bool:
    ours, theirs = (parse(text).parts("VEVENT") for text in (ical, other))
    return revision_of(*ours) > revision_of(*theirs) and sorted(map(content_of, ours)) != sorted(
        map(content_of, theirs)
    )
