"""Copies a calendar in an account into its `Event` rows, fetching only what changed."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import Any
from urllib.parse import unquote

from sqlalchemy import select
from sqlalchemy.orm import Session

from steward.sdk import Database, SetupError
from steward.sdk.network import RemoteError
from steward.skills.calendar.ical.text import printable
from steward.skills.calendar.remote.backends import account_of
from steward.skills.calendar.remote.interface import Stored
from steward.skills.calendar.store.files import read_calendar
from steward.skills.calendar.store.rows import columns, new_row
from steward.skills.calendar.tables import Calendar, Event, Unreadable


def pull(database: Database, calendar: Calendar) -> tuple[dict[str, Any], list[str]]:
    """Returns the calendar's columns to update, and a line for each event that could not be read."""
    copy = _Copy(database, calendar)
    with account_of(calendar) as account:
        changes = account.changes(calendar.sync_token, copy.etags, database.now())
        learned = dict(changes.traits)
        if learned.get("shared") and not calendar.shared:  # the user has yet to choose it, knowing whose it is
            learned["takes_writes"] = False
        if calendar.addresses is None:
            with suppress(RemoteError):  # it is asked again next time, and proposals promise nothing until then
                learned["addresses"] = account.listing().addresses
        copy.remove(changes.removed)
        for batch in changes.stored:
            copy.store(batch)
    if changes.is_whole or copy.seen:
        untouched = (
            [] if changes.is_whole else [one for one in calendar.unreadable or () if one.get("href") not in copy.seen]
        )
        learned["unreadable"] = [*untouched, *copy.unreadable]
    if changes.token != calendar.sync_token and not copy.overtaken:
        learned["sync_token"] = changes.token
    return learned, copy.problems


class _Copy:
    """Our rows of one remote calendar, during a refresh.

    A row that changed while the server was being asked is newer than the answer, and is left for next time.
    """

    def __init__(self, database: Database, calendar: Calendar) -> None:
        self._database, self._calendar = database, calendar
        self._known: dict[str, Any] = {}  # the id, version and ETag of each row, by its href without escapes
        self.overtaken = False
        self.seen: set[str] = set()
        self.problems: list[str] = []
        self.unreadable: list[Unreadable] = []

    def etags(self) -> dict[str, str | None]:
        """Return the stored events' ETags by href, and note their versions.

        An account calls it before it asks for events, so that a delivery which overtakes us shows in a version.
        """
        with self._database.read() as db:
            rows = select(Event.href, Event.id, Event.version, Event.etag).filter_by(**_within(self._calendar))
            self._known = {unquote(row.href): row for row in db.execute(rows)}
        return {href: row.etag for href, row in self._known.items()}

    def remove(self, hrefs: Collection[str]) -> None:
        self.seen.update(hrefs)
        if hrefs := self._known.keys() & hrefs:
            with self._database.write(self._calendar.owner) as db:
                for row in filter(None, (self._as_known(db, href) for href in hrefs)):
                    db.delete(row)

    def store(self, objects: Sequence[Stored]) -> None:
        self.seen.update(unquote(one.href) for one in objects)
        read = [(one, values) for one in objects if (values := self._read(one))]
        with self._database.write(self._calendar.owner) as db:
            if db.get(Calendar, self._calendar.id, with_for_update=True) is None:  # removed meanwhile
                return
            for one, values in read:
                if unquote(one.href) not in self._known:
                    self._add(db, one, values)
                elif row := self._as_known(db, unquote(one.href)):
                    kept = columns(one.merged(row.ical)) if one.merged and row.etag and values["etag"] else {}
                    for name, value in (values | kept | {"version": row.version + 1}).items():
                        setattr(row, name, value)

    def _add(self, db: Session, one: Stored, values: Mapping[str, Any]) -> None:
        hrefs = select(Event.href).filter_by(**_within(self._calendar))
        twin = db.scalar(hrefs.filter_by(uid=values["uid"])) or db.scalar(hrefs.filter_by(href=one.href))
        if twin is None:
            db.add(new_row(self._calendar.owner, values["ical"], self._calendar.id, href=one.href, etag=values["etag"]))
            db.flush()
        elif unquote(twin) == unquote(one.href):
            self.overtaken = True
        else:
            self._give_up(one, "another event has the same UID")

    def _as_known(self, db: Session, href: str) -> Event | None:
        row: Event | None = db.get(Event, self._known[href].id, with_for_update=True)
        if row and row.version == self._known[href].version:
            return row
        self.overtaken = True
        return None

    def _read(self, one: Stored) -> dict[str, Any] | None:
        """The row's columns. A stand-in gets no ETag, so it is never written back, and is fetched again next time."""
        if one.problem:
            self._give_up(one, one.problem)
            return None
        try:
            reading = read_calendar(one.ical.encode(), "utf-8")
        except SetupError as error:
            self._give_up(one, str(error))
            return None
        if len(reading.objects.keys() | reading.broken.keys()) > 1:
            self._give_up(one, "it holds several events")
            return None
        self.problems += [f"{problem.name}: {problem.reason}" for problem in reading.problems]
        self.unreadable += [{**unreadable, "href": unquote(one.href)} for unreadable in reading.unreadable]
        for broken in reading.broken.values():
            is_of_use = broken.placed or unquote(one.href) not in self._known  # or else the last readable form stays
            return columns(broken.stand_in) | {"etag": None} if broken.stand_in and is_of_use else None
        return next((columns(ical) | {"etag": one.etag} for ical in reading.objects.values()), None)

    def _give_up(self, one: Stored, reason: str) -> None:
        self.problems.append(f"{_name(one)}: {reason}")
        self.unreadable.append(Unreadable(uid="", title=_name(one), placed=False, href=unquote(one.href)))


def _within(calendar: Calendar) -> dict[str, str]:
    return {"owner": calendar.owner, "calendar_id": calendar.id}


def _name(one: Stored) -> str:
    return " ".join(printable(one.ical if one.problem else unquote(one.href.rpartition("/")[2])).split())
