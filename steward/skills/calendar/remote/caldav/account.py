"""Reads and writes a CalDAV calendar. The ETag guards a change, and a new event's address guards a repeat."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from typing import Any
from urllib.parse import unquote

from steward.sdk import StaleData
from steward.sdk.network import NotDone, RemoteError
from steward.skills.calendar.remote.caldav.discovery import Discovery
from steward.skills.calendar.remote.caldav.likeness import is_identical, is_older, says_the_same
from steward.skills.calendar.remote.caldav.server import Server
from steward.skills.calendar.remote.caldav.traits import TRAITS, traits_of
from steward.skills.calendar.remote.interface import BusyTimes, Changes, Known, Listing, Stored, Write, Written

BATCH = 100  # objects a request
BUSY = (408, 423, 429)


class CalDavAccount:
    def __init__(self, url: str, username: str, variable: str, allow_http: bool = False) -> None:
        self._url, self._login = url, (username, variable)
        self._allow_http = allow_http

    @cached_property
    def _server(self) -> Server:
        return Server(self._url, *self._login)

    def close(self) -> None:
        if "_server" in vars(self):
            self._server.close()

    def listing(self) -> Listing:
        return Discovery(self._server, allow_http=self._allow_http).account()

    def traits(self) -> Mapping[str, Any]:
        return traits_of(self._server.state(*TRAITS)[1])

    def changes(self, token: str | None, known: Known, now: datetime) -> Changes:
        latest, about = self._server.state(*TRAITS)
        if latest and latest == token:
            return Changes(token, traits_of(about))
        ours, theirs = known(), self._server.etags()
        stale = [href for href, etag in theirs.items() if ours.get(unquote(href)) != etag]
        batches = (self._server.objects(stale[start : start + BATCH]) for start in range(0, len(stale), BATCH))
        return Changes(latest, traits_of(about), batches, ours.keys() - map(unquote, theirs), is_whole=True)

    def write(self, write: Write) -> Written:
        try:
            self._server.state()  # a server that is down or silent fails here, where that leaves no doubt
        except RemoteError as error:
            raise NotDone.of(error) from None
        only_if = {"If-None-Match": "*"} if write.is_new else {"If-Match": write.etag or '"unknown"'}
        if write.ical is None:
            _check(self._server.request("DELETE", write.href, headers=only_if).status, write)
            return Written(None)
        headers = only_if | {"Content-Type": "text/calendar; charset=utf-8"}
        response = self._server.request("PUT", write.href, write.ical, headers)
        _check(response.status, write)
        etag = response.headers.get("ETag")
        if not etag or etag.startswith("W/"):  # the server has edited what it was sent
            etag = None
            with suppress(RemoteError):  # the next refresh fetches it
                for stored in self._server.objects([write.href]):
                    return _as_stored(write.ical, stored)
        return Written(Stored(write.href, etag, write.ical))

    def look(self, write: Write) -> Written | None:
        stored = next(iter(self._server.objects([write.href])), None)
        if stored is None:
            return None if write.ical else Written(None)
        if write.ical is None or stored.etag == write.etag:
            return None
        if write.is_new or says_the_same(stored.ical, write.ical):  # nobody else writes to a new event's address
            return _as_stored(write.ical, stored)
        if is_older(stored.ical, write.ical):
            return None
        raise RemoteError("The event has been edited since, so it cannot show whether our change came first.")

    def busy(self, addresses: Sequence[str], start: datetime, end: datetime) -> BusyTimes:
        return {}

    def obstacle(self, before: str | None, after: str | None) -> str | None:
        return None


def _check(status: int, write: Write) -> None:
    message = f"The server answered with HTTP {status}."
    if status == 412 or (status in (404, 410) and not write.is_new):
        raise StaleData(write.href)
    if status == 401 or status in BUSY:
        raise NotDone(message, "password" if status == 401 else "unreachable")
    if 300 <= status < 500 or status in (501, 507):
        raise NotDone(message, "refused", status=status)
    if status not in (200, 201, 204):  # a gateway's error says nothing of the server behind it
        raise RemoteError(message)


def _as_stored(ours: str, stored: Stored) -> Written:
    return Written(replace(stored, ical=ours) if is_identical(stored.ical, ours) else stored)
