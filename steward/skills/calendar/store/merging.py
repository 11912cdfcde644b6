"""Storing objects that came from elsewhere, so that nothing is added twice and nothing newer is lost."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import delete, insert, select, update
from sqlalchemy.orm import Session

from steward.skills.calendar.editing.splitting import copy_of
from steward.skills.calendar.ical.revisions import revision_of
from steward.skills.calendar.ical.series import Series, series_of
from steward.skills.calendar.ical.text import Component
from steward.skills.calendar.ical.times import time_of
from steward.skills.calendar.ical.zones import Zones
from steward.skills.calendar.store.queries import foreign_calendars
from steward.skills.calendar.store.rows import columns, new_id
from steward.skills.calendar.tables import Event

BATCH = 500
EVENTS = Event.__table__


@dataclass
class Counts:
    """What a merge did.

    `kept` are the UIDs of which we hold a later copy. `replaced` has each updated local text, old and new.
    """

    added: int = 0
    updated: int = 0
    unchanged: int = 0
    removed: int = 0
    kept: list[str] = field(default_factory=list)
    replaced: list[tuple[str, str]] = field(default_factory=list)


def merge(
    db: Session,
    owner: str,
    objects: Mapping[str, str],
    calendar_id: str | None = None,
    *,
    prune: bool = False,
    spare: Collection[str] = (),
    overwrite: bool = False,
) -> Counts:
    """Store events by their UIDs, and count what changed.

    A remote calendar's copy always wins. A file's wins unless it is older, or with `overwrite`. `prune` removes the
    calendar's other events, but for the UIDs in `spare`.
    """
    counts, foreign = Counts(), foreign_calendars(db, owner)
    for uids in batches(list(objects)):
        rows = db.execute(select(EVENTS).where(EVENTS.c.owner == owner, EVENTS.c.uid.in_(uids))).all()
        here = {row.uid: row for row in rows if row.calendar_id == calendar_id}
        on_a_server = {row.uid for row in rows if row.calendar_id not in foreign} if calendar_id is None else set()
        new = [uid for uid in uids if uid not in here and uid not in on_a_server]
        if new:
            fixed = {"owner": owner, "version": 1, "calendar_id": calendar_id}
            db.execute(insert(EVENTS), [{"id": new_id(), **fixed, **columns(objects[uid])} for uid in new])
        counts.added += len(new)
        counts.unchanged += len(uids) - len(new) - len(here)
        for uid, row in here.items():
            _update(db, row, objects[uid], counts, overwrite=overwrite)
    if prune:
        stored = db.execute(select(EVENTS.c.id, EVENTS.c.uid).filter_by(owner=owner, calendar_id=calendar_id))
        gone = [row.id for row in stored if row.uid not in objects and row.uid not in spare]
        for ids in batches(gone):
            db.execute(delete(EVENTS).where(EVENTS.c.id.in_(ids)))
        counts.removed = len(gone)
    return counts


def batches(keys: Sequence[str]) -> Iterator[Sequence[str]]:
    return (keys[start : start + BATCH] for start in range(0, len(keys), BATCH))


def content_of(component: Component) -> list[Any]:
    """Return what a component says, to compare by.

    It ignores the order of lines, and DTSTAMP, which Google sets to the time of the export.
    """
    lines = sorted(line.raw for line in component.lines if line.name != "DTSTAMP")
    return [component.name, lines, sorted(map(content_of, component.children))]


def _update(db: Session, row: Any, ical: str, counts: Counts, *, overwrite: bool) -> None:
    is_older = False
    if ical != row.ical and row.calendar_id is None:
        ical, is_older = _over(series_of(row.ical), series_of(ical), ical)
    if ical == row.ical or _meaning(series_of(ical)) == _meaning(series_of(row.ical)):
        counts.unchanged += 1
    elif is_older and not overwrite:
        counts.kept.append(row.uid)
    else:
        db.execute(update(EVENTS).filter_by(id=row.id).values(version=EVENTS.c.version + 1, **columns(ical)))
        counts.updated += 1
        counts.replaced += [(row.ical, ical)] if row.calendar_id is None else []


def _over(stored: Series, incoming: Series, ical: str) -> tuple[str, bool]:
    """The text to store, and whether it is older. An invitation to some instances changes those alone."""
    events = incoming.calendar.parts("VEVENT")
    if incoming.master:
        return ical, revision_of(*events) < revision_of(*stored.calendar.parts("VEVENT"))
    whole, is_older = copy_of(stored), False
    for event in events:
        instance = time_of(event.get("RECURRENCE-ID"), incoming.clocks)
        key = whole.key_of(instance or incoming.origin)
        if replaced := whole.override_events.get(key):
            whole.calendar.children = [child for child in whole.calendar.children if child is not replaced]
        if rival := replaced or (whole.master_event if whole.is_excluded(key) else None):
            is_older |= revision_of(event) < revision_of(rival)
    defined = Zones(whole.calendar).definitions
    zones = [zone for tzid, zone in Zones(incoming.calendar).definitions.items() if tzid not in defined]
    whole.calendar.children = [*zones, *whole.calendar.children, *events]
    return str(whole.calendar), is_older


def _meaning(series: Series) -> list[Any]:
    zones = Zones(series.calendar)
    custom = [zone for tzid, zone in zones.definitions.items() if zones.is_custom(tzid)]
    return sorted(map(content_of, [*custom, *series.calendar.parts("VEVENT")]))
