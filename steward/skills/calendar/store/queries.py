"""Reading a user's events. `zone` is the viewer's."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta, tzinfo
from typing import Any

from sqlalchemy import bindparam, case, select
from sqlalchemy.orm import Session

from steward.sdk import users
from steward.sdk.storage import Prepared
from steward.skills.calendar.ical.entries import Entry
from steward.skills.calendar.ical.expansion import Source, Standing, TooManyOccurrences, Viewer, in_order
from steward.skills.calendar.ical.series import series_of
from steward.skills.calendar.occurrence import Occurrence
from steward.skills.calendar.store.bins import bins_touching
from steward.skills.calendar.tables import Calendar, Event

__all__ = ["TooManyOccurrences", "between", "foreign_calendars", "occurrence", "rings_of", "viewer_of"]

NEAREST = 12
TABLE = Event.__table__.c
COLUMNS = (TABLE.id, TABLE.uid, TABLE.calendar_id, TABLE.single, case((TABLE.single.is_(None), TABLE.ical)))
CALENDARS = Prepared(select(Calendar.id).filter_by(owner=bindparam("user")).order_by(Calendar.name, Calendar.id))
TOUCHING = select(*COLUMNS).where(
    TABLE.owner == bindparam("user"), TABLE.reach_end >= bindparam("first"), TABLE.reach_start <= bindparam("last")
)
IN_BINS = TOUCHING.where(TABLE.bin.in_(bindparam("bins", expanding=True)))
BINNED, UNBINNED, NEAR = map(Prepared, (IN_BINS, TOUCHING, IN_BINS.limit(bindparam("most"))))


def between(
    db: Session, owner: str, start: datetime, end: datetime, zone: tzinfo, *, declined: bool = False
) -> list[Occurrence]:
    """Return the occurrences that overlap [start, end), in order. One of no length counts if it starts there."""
    viewer, first, last = viewer_of(db, owner, zone, declined=declined), start.timestamp(), end.timestamp()
    ranks = {key: bool(one.shared_in) + (not one.blocks_time) for key, one in viewer.calendars.items()}
    sources = list(_as_sources(_touching(db, owner, first, last)))
    sources.sort(key=lambda one: ranks.get(one[1].calendar_id, 0))  # of two copies, the user's own and busy one counts
    return in_order(_once_each((uid, one) for uid, source in sources for one in viewer.between(source, first, last)))


def nearest(db: Session, owner: str, ids: Any, now: datetime, around: timedelta) -> list[Occurrence]:
    """Of the events whose `ids` a query gives, those that lie nearest before and after now, in order."""
    moment, theirs = int(now.timestamp()), select(TABLE.id).where(TABLE.id.in_(ids)).limit(NEAREST)
    before = db.scalars(theirs.where(TABLE.reach_start <= moment).order_by(TABLE.reach_end.desc())).all()
    after = db.scalars(theirs.where(TABLE.reach_end >= moment).order_by(TABLE.reach_start)).all()
    assert now.tzinfo
    viewer, span = viewer_of(db, owner, now.tzinfo), (moment - around.total_seconds(), moment + around.total_seconds())
    sources = _sources(db, owner, TABLE.id.in_({*before, *after}))
    return in_order(_once_each((uid, one) for uid, source in sources for one in viewer.between(source, *span)))


def entries_near(db: Session, owner: str, start: datetime, end: datetime, most: int) -> Iterator[Entry]:
    """Some of the events that may fall between two times a few months apart, with no series expanded."""
    first, last = int(start.timestamp()) - 1, int(end.timestamp()) + 1
    window = {"first": first, "last": last, "bins": bins_touching(first, last)}
    for *_, single, ical in NEAR.all(db, user=owner, most=most, **window):
        if entry := Entry.unpacked(single) if single else series_of(ical).master:
            yield entry


def occurrence(
    db: Session, owner: str, occurrence_id: str, zone: tzinfo, *, declined: bool = False
) -> Occurrence | None:
    for _, source in _sources(db, owner, TABLE.id == occurrence_id.partition("@")[0]):
        return viewer_of(db, owner, zone, declined=declined).find(source, occurrence_id)
    return None


def rings_of(viewer: Viewer, source: Source, first: float, last: float) -> Iterator[tuple[float, Occurrence]]:
    """One event's alarms in (first, last], in no order."""
    for notice in _notices(source):
        for one in viewer.between(source, first + notice, last + notice + 1):
            rings = one.start.timestamp() - notice
            if first < rings <= last and any(alarm.total_seconds() == notice for alarm in one.alarms):
                yield rings, one


def viewer_of(db: Session, owner: str, zone: tzinfo, *, declined: bool = False) -> Viewer:
    """Return how this user sees their calendars.

    With `declined`, it also sees the meetings that the user has declined.
    """
    own = frozenset(users.preference(db, owner, users.ADDRESSES, ()))
    calendars = calendars_of(db, owner)
    return Viewer(zone, own, {one.id: _standing(one, own) for one in calendars}, declined)


def calendars_of(db: Session, owner: str) -> list[Calendar]:
    """Return the user's calendars by name. A tool asks several times, and those that it holds are not fetched again."""
    return [db.get(Calendar, key) for key in CALENDARS.column(db, user=owner)]


def foreign_calendars(db: Session, owner: str) -> set[str]:
    """Return the ids of the calendars whose events are someone else's."""
    return {one.id for one in calendars_of(db, owner) if one.is_foreign}


def _standing(calendar: Calendar, own: frozenset[str]) -> Standing:
    blocks_time = not (calendar.is_foreign or calendar.transparent)
    return Standing(own.union(calendar.addresses or ()), blocks_time, calendar.name if calendar.is_foreign else None)


def _touching(db: Session, owner: str, first: float, last: float) -> Sequence[Any]:
    start, end = int(first) - 1, int(last) + 1
    bins = bins_touching(start, end)
    return (UNBINNED if bins is None else BINNED).all(db, user=owner, first=start, last=end, bins=bins)


def _sources(db: Session, owner: str, *conditions: Any) -> Iterator[tuple[str, Source]]:
    """Yield the user's events that meet the conditions. Only a series' text is fetched."""
    return _as_sources(db.execute(select(*COLUMNS).where(TABLE.owner == owner, *conditions)).all())


def _as_sources(rows: Sequence[Any]) -> Iterator[tuple[str, Source]]:
    """Yield each row's event with its UID. A server's copy of an event comes before a local one."""
    for event_id, uid, calendar_id, single, ical in sorted(rows, key=lambda row: (row.calendar_id is None, row.id)):
        if single:
            yield uid, Source(Entry.unpacked(single), event_id, calendar_id)
        else:
            yield uid, Source.of(ical, event_id, calendar_id)


def _once_each(found: Iterator[tuple[str, Occurrence]]) -> Iterator[Occurrence]:
    """Leave out second copies of an event, as when a file was imported and its feed is followed too."""
    holders: dict[tuple[str, float, float], str] = {}
    for uid, one in found:
        if holders.setdefault((uid, one.start.timestamp(), one.end.timestamp()), one.event_id) == one.event_id:
            yield one


def _notices(source: Source) -> set[int]:
    event = source.event
    entries = [event] if isinstance(event, Entry) else [event.master, *event.overrides.values()]
    return {notice for entry in entries if entry for notice in entry.facts["alarms"]}
