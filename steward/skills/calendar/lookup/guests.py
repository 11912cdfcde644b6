"""The calendar's part of the address book: the guests whose address is known, and the meetings with a person."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from datetime import timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from steward.sdk import Context, Person, Section, Source, discussing
from steward.sdk.people import answers_to, name_parts, name_words
from steward.sdk.users import ADDRESSES, preference
from steward.skills.calendar.lookup.listing import row_of
from steward.skills.calendar.occurrence import Occurrence
from steward.skills.calendar.store.guests import events_with, guest_addresses, guests_by, named_only
from steward.skills.calendar.store.queries import nearest
from steward.skills.calendar.tables import Calendar

AROUND, MOST_MEETINGS = timedelta(days=366), 3


def meetings(ctx: Context, person: Person) -> Section | None:
    """Return the user's last few and next few meetings with a person.

    A guest with no address counts if that name can mean nobody else.
    """
    fitting = [name for name in named_only(ctx.db, ctx.user, person.name or "") if answers_to(person.name or "", name)]
    names = [name for name in fitting if len(ctx.people.called(name)) <= 1]
    theirs = events_with(ctx.user, person.addresses, names)

    def is_them(name: str, address: str | None) -> bool:
        return address in person.addresses if address else name in names

    found = [
        one
        for one in nearest(ctx.db, ctx.user, theirs, ctx.now, AROUND)
        if any(is_them(guest.name, guest.address) for guest in one.others) and not one.shared_in
    ]
    past = [row_of(one) for one in found if one.end <= ctx.now][-MOST_MEETINGS:]
    coming = [row_of(one) for one in found if one.end > ctx.now][:MOST_MEETINGS]
    return Section("calendar.meetings", {"past": past, "coming": coming}) if found else None


def people_in(events: Sequence[Occurrence]) -> dict[str, list[str]]:
    """Whom "her" and "them" mean after these events were shown: their guests, if they all have the same."""
    guests = set(map(guests_of, events))
    return discussing(guests.pop() if len(guests) == 1 else ())


def guests_of(event: Occurrence) -> tuple[Person, ...]:
    return tuple(Person(None if one.name == one.address else one.name, one.address) for one in event.others)


def _called(db: Session, user: str, name: str) -> list[Person]:
    words = name_words(name)
    found = _people(db, user, [max(words, key=len)])
    return [one for one in found if set(words) <= set(name_parts(one.name or (one.address or "").partition("@")[0]))]


def _people(db: Session, user: str, terms: Collection[str]) -> list[Person]:
    """Find guests as people. That leaves out the user, and the guests in a calendar that is someone else's."""
    if not (found := [one for one in guests_by(db, user, terms) if one[1]]):
        return []
    calendars = list(db.scalars(select(Calendar).filter_by(owner=user)))
    foreign = {one.id for one in calendars if one.is_foreign}
    own = {*preference(db, user, ADDRESSES, ())}
    own.update(address for one in calendars if not one.is_foreign for address in one.addresses or ())
    known = {(name, address) for name, address, calendar in found if address not in own and calendar not in foreign}
    return [Person(name or None, address) for name, address in sorted(known)]


GUESTS = Source(_called, _people, guest_addresses)
