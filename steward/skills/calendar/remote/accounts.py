"""Adding, choosing and removing a user's remote calendars. Each raises SetupError, with a line for the user."""

from __future__ import annotations

import re
import uuid
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import count

from sqlalchemy import delete, func, select
from sqlalchemy.orm import Session

from steward.sdk import Database, SetupError, users
from steward.sdk.accounts import SignIn
from steward.sdk.network import host_of
from steward.skills.calendar.remote import refreshing
from steward.skills.calendar.remote.backends import opened
from steward.skills.calendar.remote.interface import Listing
from steward.skills.calendar.remote.urls import feed_url, server_url
from steward.skills.calendar.store.importing import add_addresses
from steward.skills.calendar.tables import CALDAV, FEED, LOCAL, Calendar, Event

PASSWORD_VARIABLE = "STEWARD_CALDAV_PASSWORD"
LONGEST_NAME = 60


@dataclass(frozen=True)
class Report:
    """A calendar as it stands. `problems` has a line for each event that its refresh could not read."""

    calendar: Calendar
    events: int
    problems: list[str] = field(default_factory=list)


def connect(
    database: Database,
    user: str,
    url: str,
    username: str,
    password_variable: str | None = None,
    *,
    allow_http: bool = False,
) -> list[Report]:
    """Adds the account's calendars, or updates them, and fetches their events."""
    url, variable = server_url(url, allow_http=allow_http), password_variable or PASSWORD_VARIABLE
    if not re.fullmatch(r"[A-Z_][A-Z0-9_]*", variable):  # not echoed: it may be the password itself
        raise SetupError("Give the name of the variable that holds the password, in capitals, not the password.")
    with database.read() as db:  # or one user's password would be sent to another's server
        others = select(Calendar.owner).filter_by(password_variable=variable).where(Calendar.owner != user)
        if holder := db.scalar(others.limit(1)):
            raise SetupError(f"{variable} holds the password of {holder}. Name another variable with --password-env.")
    with opened(CALDAV, {"url": url, "username": username, "variable": variable, "allow_http": allow_http}) as account:
        listing = account.listing()
    return _connected(database, user, CALDAV, listing, username=username, password_variable=variable)


def listing_at(provider: str, sign_in: str, address: str) -> Listing:
    """Fetch the list of calendars of an account at Google or Microsoft."""
    with opened(provider, {"url": "", "sign_in": sign_in, "addresses": [address]}) as account:
        return account.listing()


def connect_signed_in(database: Database, sign_in: SignIn) -> list[Report]:
    """Connect the calendars of an account at Google or Microsoft."""
    listing = listing_at(sign_in.provider, sign_in.id, sign_in.address)
    with database.read() as db:  # one that another of the user's accounts shares with this one is there already
        others = {one.url for one in _calendars(db, sign_in.owner) if one.sign_in not in (None, sign_in.id)}
    listing = replace(listing, calendars=[one for one in listing.calendars if not (one.shared and one.url in others)])
    return _connected(database, sign_in.owner, sign_in.provider, listing, username=sign_in.address, sign_in=sign_in.id)


def forget_signed_in(db: Session, sign_in: SignIn) -> list[str]:
    """Removes its calendars and our copy of their events, and returns their names."""
    return [_removed(db, one).calendar.name for one in _calendars(db, sign_in.owner) if one.sign_in == sign_in.id]


def _connected(database: Database, user: str, kind: str, listing: Listing, **login: str) -> list[Report]:
    with database.write() as db:
        users.add_user(db, user)
        calendars = [_added(db, user, kind, one.url, one.name) for one in listing.calendars]
        for calendar, found in zip(calendars, listing.calendars, strict=True):
            for name, value in login.items():
                setattr(calendar, name, value)
            calendar.notifies, calendar.addresses = listing.notifies, listing.addresses
            if found.shared and not calendar.shared:
                calendar.takes_writes = False
            calendar.shared, calendar.read_only, calendar.transparent = found.shared, found.read_only, found.transparent
        is_needed = not any(one.takes_writes for one in _calendars(db, user))
        for best in listing.calendars[:1]:
            if not best.read_only and (best.named or (is_needed and not best.shared)):
                _give_writes(db, user, calendars[0])
        add_addresses(db, user, listing.addresses)
    return [_synced(database, calendar) for calendar in calendars]


def subscribe(
    database: Database, user: str, url: str, name: str | None = None, addresses: Iterable[str] = ()
) -> Report:
    """Follow a feed. Nothing is stored unless the feed can be read now. `addresses` are the user's own."""
    from steward.skills.calendar.remote.feeds import fetch, store

    url = feed_url(url)
    fetched = fetch(url)
    assert fetched.reading
    with database.write() as db:
        users.add_user(db, user)
        calendar = _added(db, user, FEED, url, name or fetched.reading.name or host_of(url))
        if name:
            calendar.name = _free_name(db, calendar, name)
        add_addresses(db, user, addresses)
    refreshing.note(database, calendar, error=None, synced_at=database.now(), **store(database, calendar, fetched))
    return _reported(database, calendar, fetched.problems)


def reports(database: Database, user: str) -> list[Report]:
    with database.read() as db:
        return [_report(db, calendar, []) for calendar in _calendars(db, user)]


def sync(database: Database, user: str, name: str | None = None) -> list[Report]:
    """Refresh the named calendar now, or all.

    A calendar that fails has its `error` set, and does not stop the others.
    """
    with database.read() as db:
        calendars = [_named(db, user, name)] if name else _calendars(db, user)
    return [_synced(database, calendar) for calendar in calendars]


def use(database: Database, user: str, name: str) -> Calendar | None:
    """Choose the calendar that takes new events. The name "local" keeps new events in the database."""
    with database.write() as db:
        calendar = None if name.casefold() == LOCAL else _named(db, user, name)
        if calendar and calendar.kind == FEED:
            raise SetupError(f"{calendar.name} is a feed, which can only be read.")
        if calendar and calendar.read_only:
            raise SetupError(f"The server lets you only read {calendar.name}.")
        _give_writes(db, user, calendar)
    return calendar


def remove(database: Database, user: str, name: str) -> Report:
    """Forget the calendar and our copy of its events. The server is not touched."""
    with database.write() as db:
        return _removed(db, _named(db, user, name))


def _removed(db: Session, calendar: Calendar) -> Report:
    report = _report(db, calendar, [])
    db.execute(delete(Event).filter_by(owner=calendar.owner, calendar_id=calendar.id))
    db.delete(calendar)
    return report


def _synced(database: Database, calendar: Calendar) -> Report:
    calendar.sync_token = None  # a full look, which also reports the unreadable events again
    try:
        problems = refreshing.sync(database, calendar)
    except SetupError:
        problems = []
    return _reported(database, calendar, problems)


def _reported(database: Database, calendar: Calendar, problems: list[str]) -> Report:
    with database.read() as db:
        return _report(db, db.get(Calendar, calendar.id) or calendar, problems)


def _report(db: Session, calendar: Calendar, problems: list[str]) -> Report:
    events = select(func.count()).select_from(Event).filter_by(owner=calendar.owner, calendar_id=calendar.id)
    return Report(calendar, db.scalar(events), problems)


def _calendars(db: Session, user: str) -> list[Calendar]:
    return list(db.scalars(select(Calendar).filter_by(owner=user).order_by(Calendar.name)))


def _named(db: Session, user: str, name: str) -> Calendar:
    calendars = {one.name.casefold(): one for one in _calendars(db, user)}
    if name.casefold() not in calendars:
        there = ", ".join(one.name for one in calendars.values()) or "none"
        raise SetupError(f"{user} has no calendar of that name. There are: {there}.")
    return calendars[name.casefold()]


def _added(db: Session, user: str, kind: str, url: str, name: str) -> Calendar:
    calendar: Calendar | None = db.scalar(select(Calendar).filter_by(owner=user, kind=kind, url=url))
    if calendar is None:
        calendar = Calendar(id=uuid.uuid4().hex, owner=user, kind=kind, url=url, takes_writes=False, notifies=False)
        calendar.name = _free_name(db, calendar, name)
        db.add(calendar)
        db.flush()
    return calendar


def _free_name(db: Session, calendar: Calendar, wanted: str) -> str:
    """Return a name that no other calendar of the user has. It is printed, so it loses any control characters."""
    wanted = " ".join("".join(c if c.isprintable() else " " for c in wanted).split())[:LONGEST_NAME] or calendar.kind
    taken = {LOCAL, *(one.name.casefold() for one in _calendars(db, calendar.owner) if one.id != calendar.id)}
    names = (wanted if number == 1 else f"{wanted} {number}" for number in count(1))
    return next(name for name in names if name.casefold() not in taken)


def _give_writes(db: Session, user: str, calendar: Calendar | None) -> None:
    for one in _calendars(db, user):
        one.takes_writes = one is calendar
