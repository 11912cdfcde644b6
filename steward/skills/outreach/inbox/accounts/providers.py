"""Mailboxes at Gmail and in Microsoft Graph. Both file sent mail themselves."""

from __future__ import annotations

import base64
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime, timezone
from email.utils import formataddr
from urllib.parse import quote

from steward.sdk.accounts import GOOGLE, SIGN_IN, Api, Json
from steward.sdk.network import NotDone, RemoteError
from steward.skills.outreach.inbox.accounts.account import (
    REFUSED,
    UNREACHABLE,
    AccountError,
    Arrival,
    Cursor,
    MailAccount,
    Page,
)
from steward.skills.outreach.mail.transport.addresses import address_of, one_line
from steward.skills.outreach.mail.transport.providers import GMAIL, gmail, graph

PAGE = 50
FOLDERS = ("inbox", "archive")  # a reply may have been put away before Steward saw it
SIZE = "singleValueExtendedProperties($filter=id eq 'Integer 0x0E08')"  # a message has no plain property for it


class GmailAccount:
    """A mailbox at Gmail.

    Its cursor is a point in the mailbox's history, and until the first listing ends, the next page of that.
    """

    def __init__(self, api: Api) -> None:
        self._api = api

    def changes(self, cursor: Cursor, since: datetime) -> Iterator[Page]:
        if cursor:
            try:
                yield from self._listing(cursor, since) if "page" in cursor else self._history(cursor["history"])
                return
            except NotDone as error:
                if error.status not in (400, 404):  # Gmail has forgotten that page, or that point
                    raise
        yield from self._listing({"history": self._api.get(f"{GMAIL}/profile")["historyId"]}, since)

    def fetch(self, key: str) -> bytes | None:
        found = self._api.find(f"{GMAIL}/messages/{key}", format="raw")
        return base64.urlsafe_b64decode(found["raw"] + "==") if found else None

    def file_sent(self, message_id: str, message: bytes) -> None:
        """Do nothing: the provider files sent mail itself."""

    def _listing(self, cursor: Cursor, since: datetime) -> Iterator[Page]:
        query = {"q": f"after:{int(since.timestamp())}", "maxResults": PAGE, "pageToken": cursor.get("page")}
        for page in self._api.pages(f"{GMAIL}/messages", **query):
            rest = {"page": page["nextPageToken"]} if page.get("nextPageToken") else {}
            yield Page(self._arrivals(reversed(page.get("messages", ()))), {"history": cursor["history"], **rest})

    def _history(self, point: str) -> Iterator[Page]:
        query = {"startHistoryId": point, "historyTypes": "messageAdded", "maxResults": PAGE}
        for page in self._api.pages(f"{GMAIL}/history", **query):
            records = page.get("history", ())
            point = (records[-1]["id"] if records else point) if page.get("nextPageToken") else page["historyId"]
            added = (one["message"] for record in records for one in record.get("messagesAdded", ()))
            yield Page(self._arrivals(added), {"history": point})

    def _arrivals(self, messages: Iterable[Json]) -> list[Arrival]:
        found = (self._api.find(f"{GMAIL}/messages/{one['id']}", format="metadata") for one in messages)
        return [
            Arrival(one["id"], one.get("sizeEstimate", 0), _head(one.get("payload", {}).get("headers", ())))
            for one in found
            if one and _was_received(set(one.get("labelIds", ())))
        ]


class GraphAccount:
    """A mailbox in Microsoft Graph. Its cursor holds the link at which each folder's changes go on."""

    def __init__(self, api: Api) -> None:
        self._api = api

    def changes(self, cursor: Cursor, since: datetime) -> Iterator[Page]:
        for folder in FOLDERS:
            for page in self._delta(folder, cursor.get(folder), since):
                cursor = {**cursor, folder: page.get("@odata.nextLink") or page["@odata.deltaLink"]}
                arrivals = (self._arrival(one["id"]) for one in page["value"] if "@removed" not in one)
                yield Page(list(filter(None, arrivals)), cursor)

    def fetch(self, key: str) -> bytes | None:
        try:
            return self._api.raw("GET", f"/me/messages/{quote(key, safe='')}/$value")
        except NotDone as error:
            if error.status == 404:
                return None
            raise

    def file_sent(self, message_id: str, message: bytes) -> None:
        """Do nothing: the provider files sent mail itself."""

    def _delta(self, folder: str, link: str | None, since: datetime) -> Iterator[Json]:
        lately = f"receivedDateTime ge {since.astimezone(timezone.utc):%Y-%m-%dT%H:%M:%SZ}"
        query = {} if link else {"changeType": "created", "$select": "id", "$filter": lately}
        try:
            yield from self._api.pages(link or f"/me/mailFolders/{folder}/messages/delta", **query)
        except NotDone as error:
            if link and (error.status in (404, 410) or error.code.lower() == "syncstatenotfound"):
                yield from self._delta(folder, None, since)
            elif error.status != 404 or folder == FOLDERS[0]:  # not every mailbox has an archive
                raise

    def _arrival(self, key: str) -> Arrival | None:
        """Fetch a message's header and size.

        Mail from within the organisation may come with no headers but what its properties say.
        """
        wanted = {"$select": "internetMessageHeaders,internetMessageId,from,subject", "$expand": SIZE}
        if (found := self._api.find(f"/me/messages/{quote(key, safe='')}", **wanted)) is None:
            return None
        sender = (found.get("from") or {}).get("emailAddress") or {}
        author = formataddr((sender.get("name"), address)) if (address := address_of(sender.get("address"))) else ""
        said = {"From": author, "Subject": found.get("subject"), "Message-ID": found.get("internetMessageId")}
        headers = found.get("internetMessageHeaders") or []
        there = {one["name"].lower() for one in headers}
        headers += [{"name": name, "value": text} for name, text in said.items() if text and name.lower() not in there]
        sizes = [int(one["value"]) for one in found.get("singleValueExtendedProperties") or ()]
        return Arrival(key, max(sizes, default=0), _head(headers))


@contextmanager
def signed_in(provider: str, sign_in: str) -> Iterator[MailAccount]:
    """Open a mailbox at Google or Microsoft.

    Whatever goes wrong with the provider, here or in the block, is raised as AccountError.
    """
    try:
        yield GmailAccount(gmail(sign_in)) if provider == GOOGLE else GraphAccount(graph(sign_in))
    except RemoteError as error:
        reason = error.reason if error.reason.startswith((SIGN_IN, REFUSED)) else UNREACHABLE
        raise AccountError(reason, f"cannot be read. {error}") from None


def _was_received(labels: set[str]) -> bool:
    return "INBOX" in labels or not labels & {"SENT", "DRAFT", "SPAM", "TRASH", "CHAT"}


def _head(headers: Iterable[Json]) -> bytes:
    lines = (f"{one_line(one['name'])}: {one_line(one.get('value') or '')}\r\n" for one in headers)
    return "".join([*lines, "\r\n"]).encode(errors="replace")
