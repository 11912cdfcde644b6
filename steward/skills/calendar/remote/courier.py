"""Delivers what `sending.sent` describes. The ETag guards a change, and a new event's address guards a repeat."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from steward.kernel.changes import Send
from steward.kernel.courier import Acknowledgement, Undelivered
from steward.kernel.db.tables import Parcel
from steward.kernel.errors import StaleData
from steward.skills.calendar.remote.likeness import is_identical, is_older, says_the_same
from steward.skills.calendar.remote.urls import RemoteError
from steward.skills.calendar.store.rows import columns, new_row, owing_alarm
from steward.skills.calendar.tables import Calendar, Event

if TYPE_CHECKING:
    from steward.skills.calendar.remote.server import Server, Stored

BUSY = (408, 423, 429)


class CalDavCourier:
    def deliver(self, parcel: Parcel) -> Acknowledgement:
        content = parcel.content
        try:
            server = _server(content)
        except RemoteError as error:
            raise Undelivered(error.reason) from None
        with server:
            try:
                server.state()  # a server that is down or silent fails here, where that leaves no doubt
            except RemoteError as error:
                raise Undelivered(error.reason) from None
            response = _write(server, content)
            _check(response.status, content)
            etag = response.headers.get("ETag")
            if content["ical"] and (not etag or etag.startswith("W/")):  # the server has edited what it was sent
                etag = None
                with suppress(RemoteError):  # the next refresh fetches it
                    for stored in server.objects([content["href"]]):
                        return _as_stored(content["ical"], stored)
            return {"etag": etag, "ical": content["ical"]}

    def look(self, parcel: Parcel) -> Acknowledgement | None:
        content, ours = parcel.content, parcel.content["ical"]
        with _server(content) as server:
            stored = next(iter(server.objects([content["href"]])), None)
        if stored is None:
            return None if ours else {"etag": None, "ical": None}
        if ours is None or stored.etag == content["etag"]:
            return None
        if content["is_new"] or says_the_same(stored.ical, ours):  # nobody else writes to a new event's address
            return _as_stored(ours, stored)
        if is_older(stored.ical, ours):
            return None
        raise RemoteError("The event has been edited since, so it cannot show whether our change came first.")

    def fold(self, first: Send, second: Send) -> Send | None:
        """The last text, under the first precondition."""
        if first.content["is_new"] and second.content["ical"] is None:
            return None
        return replace(first, content={**first.content, "ical": second.content["ical"]})

    def record(self, db: Session, parcel: Parcel, acknowledgement: Acknowledgement) -> None:
        content, (etag, ical) = parcel.content, (acknowledgement["etag"], acknowledgement["ical"])
        if (calendar := db.get(Calendar, content["calendar_id"])) is None:
            return
        calendar.sync_token = None
        # A refresh may have seen a new event first, and given it another id than the one that the user was promised.
        same = select(Event).filter_by(owner=calendar.owner, calendar_id=calendar.id, uid=parcel.key)
        row = db.get(Event, content["event_id"]) or db.scalar(same)
        if row and (ical is None or row.id != content["event_id"]):
            db.delete(row)
            db.flush()
            row = None
        more = {"etag": etag, **owing_alarm(row, content.get("new_alarm"))}
        if ical and row is None:
            db.add(new_row(calendar.owner, ical, calendar.id, id=content["event_id"], href=content["href"], **more))
        elif ical and (row.etag, row.ical) != (etag, ical):
            for name, value in (columns(ical) | more | {"version": row.version + 1}).items():
                setattr(row, name, value)


def _server(content: Mapping[str, Any]) -> Server:
    from steward.skills.calendar.remote.server import Server  # the client is slow to import

    return Server(**content["account"])


def _write(server: Server, content: Mapping[str, Any]) -> Any:
    only_if = {"If-None-Match": "*"} if content["is_new"] else {"If-Match": content["etag"] or '"unknown"'}
    if content["ical"] is None:
        return server.request("DELETE", content["href"], headers=only_if)
    headers = only_if | {"Content-Type": "text/calendar; charset=utf-8"}
    return server.request("PUT", content["href"], content["ical"], headers)


def _check(status: int, content: Mapping[str, Any]) -> None:
    if status == 412 or (status in (404, 410) and not content["is_new"]):
        raise StaleData(content["event_id"])
    if status == 401 or status in BUSY:
        raise Undelivered("password" if status == 401 else "unreachable")
    if 300 <= status < 500 or status in (501, 507):
        raise Undelivered("refused", lasting=True)
    if status not in (200, 201, 204):  # a gateway's error says nothing of the server behind it
        raise RemoteError(f"The server answered with HTTP {status}.")


def _as_stored(ours: str, stored: Stored) -> Acknowledgement:
    """Our own text is kept if the server only respelled it, since "undo" checks that an event is as it was left."""
    return {"etag": stored.etag, "ical": ours if is_identical(stored.ical, ours) else stored.ical}
