"""The index of the people in a user's events. Triggers keep it in step with each event's `guests`."""

from __future__ import annotations

import sys
from collections.abc import Collection
from typing import Any

import sqlalchemy as sa
from sqlalchemy.orm import Session

from steward.sdk.people import name_parts
from steward.sdk.storage import Prepared
from steward.skills.calendar.ical.series import Series

LONGEST = 254  # characters, of a name or an address that is indexed
COLUMNS = ("event_id", "owner", "calendar_id", "term", "name", "address")
INDEX = sa.table("fts_calendar_events", *map(sa.column, COLUMNS)).c
BY_TERM = Prepared(
    sa.select(INDEX.name, INDEX.address, INDEX.calendar_id)
    .distinct()
    .where(INDEX.owner == sa.bindparam("user"), INDEX.term.in_(sa.bindparam("terms", expanding=True)))
    .limit(sa.bindparam("most"))
)


def guests_of(series: Series) -> list[list[str]]:
    """Return the rows of the guest index: a term, a name and an address. What is not known is empty."""
    entries = filter(None, (series.master, *series.overrides.values()))
    people = (one for entry in entries for one in (*entry.facts["people"], entry.facts["organizer"]) if one)
    known = dict.fromkeys(("" if name == address else name, address or "") for name, address in people)
    return [
        [term, name, address]
        for name, address in known
        if max(len(name), len(address)) <= LONGEST
        for term in (*name_parts(name or address.partition("@")[0]), address)
        if term
    ]


def guests_by(
    db: Session, owner: str, terms: Collection[str], most: int = sys.maxsize
) -> list[tuple[str, str, str | None]]:
    """The name, address and calendar of whoever has one of the terms."""
    return list(BY_TERM.all(db, user=owner, terms=list(terms), most=most))


def guest_addresses(db: Session, owner: str) -> list[str]:
    rows = sa.select(INDEX.address).distinct().where(INDEX.owner == owner, INDEX.term == INDEX.address)
    return list(db.connection().scalars(rows))


def named_only(db: Session, owner: str, name: str) -> list[str]:
    """The guests who have no address, and share a part of this name."""
    theirs = [INDEX.owner == owner, INDEX.term.in_(name_parts(name)), INDEX.address == ""]
    return list(db.connection().scalars(sa.select(INDEX.name).distinct().where(*theirs)))


def events_with(owner: str, addresses: Collection[str], names: Collection[str]) -> Any:
    """A query of the ids of the events with a guest at one of the addresses, or of one of the names and no address."""
    terms = [*addresses, *(part for name in names for part in name_parts(name)[:1])]
    is_them = INDEX.address.in_(list(addresses)) | ((INDEX.address == "") & INDEX.name.in_(list(names)))
    return sa.select(INDEX.event_id).where(INDEX.owner == owner, INDEX.term.in_(terms), is_them)
