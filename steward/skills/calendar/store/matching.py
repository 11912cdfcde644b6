"""Which stored event each event of a file is. A UID alone does not settle it, and a cancellation may be only a UID."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from steward.skills.calendar.ical.identity import Identity, written_uid
from steward.skills.calendar.ical.itip import cancelled, name_of
from steward.skills.calendar.ical.text import Component, Line, parse
from steward.skills.calendar.ical.zones import Zones
from steward.skills.calendar.store.files import Reading
from steward.skills.calendar.store.merging import EVENTS, batches
from steward.skills.calendar.store.queries import foreign_calendars

GIST = re.compile(r"^(?:SUMMARY|DTSTART)[;:].*", re.MULTILINE)


def match(db: Session, owner: str, reading: Reading) -> list[str]:
    """Gives the reading's objects the UIDs under which they belong, and adds those that it cancels.

    Returns what to tell the user.
    """
    stored, notes = _stored(db, owner, [*reading.objects, *reading.cancellations]), []
    renamed: dict[str, str] = {}
    for written, incoming in _by_written_uid(reading.objects).items():
        rivals = {uid: row.ical for uid, row in stored.get(written, {}).items()}
        renamed |= _places(incoming, rivals) if rivals else {}
    objects = {}
    for uid, ical in reading.objects.items():
        place = renamed.get(uid, uid)
        objects[place] = ical if place == uid else _under(place, ical)
        if place != uid and place not in stored[written_uid(uid)]:
            name, other = _name(ical), _name(stored[written_uid(uid)][uid].ical)
            notes.append(f'"{name}" has the UID of "{other}", which is another event. Both are kept.')
    reading.objects = objects
    for export in reading.exports:
        export.uids = {renamed.get(uid, uid) for uid in export.uids}
    for uid, notice in reading.cancellations.items():
        notes += _cancel(reading, notice, stored.get(written_uid(uid), {}).values())
    return notes


def _places(incoming: Mapping[str, str], stored: Mapping[str, str]) -> dict[str, str]:
    """For events that were all written with one UID, the UID under which each belongs."""
    if incoming.keys() == stored.keys() and all(
        GIST.findall(incoming[uid]) == GIST.findall(stored[uid]) for uid in stored
    ):
        return {}  # the usual case, with nothing parsed
    new, old = ({uid: Identity.of_object(ical) for uid, ical in side.items()} for side in (incoming, stored))
    by_digest = {one.digest: uid for uid, one in old.items()}
    places = {uid: by_digest.pop(one.digest) for uid, one in new.items() if one.digest in by_digest}
    free = sorted(old.keys() - places.values())
    for uid in [uid for uid in new if uid not in places]:
        kin = [other for other in free if (other == uid or len(new) == 1) and new[uid].is_same(old[other])]
        nearest = min(((new[uid].distance(old[other]), other) for other in kin), default=None)
        places[uid] = nearest[1] if nearest else new[uid].twin_uid(uid) if uid in old else uid
    return places


def _cancel(reading: Reading, notice: Component, rows: Iterable[Any]) -> list[str]:
    wanted = Identity.of(notice, Zones(Component("VCALENDAR")).clock)
    meant = [row for row in rows if not wanted.has_other_organizer(Identity.of_object(row.ical))]
    row = min(meant, key=lambda row: (wanted.distance(Identity.of_object(row.ical)), row.uid), default=None)
    if row is None:
        return [f'"{name_of(notice)}" is cancelled, but your calendar does not have it.']
    if row.calendar_id:
        return [f'"{_name(row.ical)}" is cancelled. It is in a connected calendar, which a file does not change.']
    reading.objects[row.uid] = cancelled(row.ical, notice)
    return []


def _stored(db: Session, owner: str, uids: Iterable[str]) -> dict[str, dict[str, Any]]:
    """The user's own rows that were written with one of these UIDs: by that UID, and then by their own."""
    wanted, foreign = set(map(written_uid, uids)), foreign_calendars(db, owner)
    known = [uid for uid in db.scalars(select(EVENTS.c.uid).filter_by(owner=owner)) if written_uid(uid) in wanted]
    rows = select(EVENTS.c.uid, EVENTS.c.ical, EVENTS.c.calendar_id).filter_by(owner=owner)
    found = [row for some in batches(known) for row in db.execute(rows.where(EVENTS.c.uid.in_(some)))]
    found.sort(key=lambda row: row.calendar_id is None)  # a local copy is the one that a file changes
    return _by_written_uid({row.uid: row for row in found if row.calendar_id not in foreign})


def _by_written_uid(by_uid: Mapping[str, Any]) -> dict[str, dict[str, Any]]:
    groups: dict[str, dict[str, Any]] = {}
    for uid, one in by_uid.items():
        groups.setdefault(written_uid(uid), {})[uid] = one
    return groups


def _under(uid: str, ical: str) -> str:
    calendar = parse(ical)
    for event in calendar.parts("VEVENT"):
        event.put(Line.of_text("UID", uid))
    return str(calendar)


def _name(ical: str) -> str:
    return name_of(parse(ical).parts("VEVENT")[0])
