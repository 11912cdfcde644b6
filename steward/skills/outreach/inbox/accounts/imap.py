"""A mailbox on an IMAP server. Folders are opened read-only."""

from __future__ import annotations

import ssl
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from typing import Any

from imapclient import IMAPClient
from imapclient.exceptions import IMAPClientAbortError, IMAPClientError, LoginError
from imapclient.imapclient import ALL, ARCHIVE, SEEN, SENT

from steward.skills.outreach.inbox.accounts.account import (
    INSECURE,
    LOGIN,
    NO_PASSWORD,
    REFUSED,
    UNREACHABLE,
    AccountError,
    Arrival,
    Cursor,
    Page,
)
from steward.skills.outreach.mail.transport import settings
from steward.skills.outreach.mail.transport.addresses import one_line
from steward.skills.outreach.mail.transport.settings import PLAIN, STARTTLS, TLS, Server

PAGE = 200
LONGEST_ANSWER = 200


class ImapAccount:
    """A mailbox on an IMAP server. Its cursor holds each folder's UIDVALIDITY and the last UID that was seen there."""

    def __init__(self, client: IMAPClient) -> None:
        self._client = client
        self._open: str | None = None

    def changes(self, cursor: Cursor, since: datetime) -> Iterator[Page]:
        for folder in self._folders():
            known, seen = cursor.get(folder, (None, 0))
            is_open = folder == self._open  # a server may give its status as it was when it was opened
            status = {} if is_open else self._client.folder_status(folder, ["UIDVALIDITY", "UIDNEXT"])
            if (status.get(b"UIDVALIDITY"), status.get(b"UIDNEXT")) == (known, seen + 1):
                continue  # opening a folder costs the server more, the larger it is
            state = self._select(folder)
            validity = state[b"UIDVALIDITY"]
            seen = seen if known == validity else 0
            after = self._client.search(["UID", f"{seen + 1}:*", "SINCE", since.date()]) if state[b"EXISTS"] else []
            uids = sorted(uid for uid in after if uid > seen)  # a range that ends in * always holds the last one
            newest = max(seen, state.get(b"UIDNEXT", 1) - 1, *uids)
            for start in range(0, max(len(uids), 1), PAGE):
                some = uids[start : start + PAGE]
                cursor = {**cursor, folder: [validity, some[-1] if start + PAGE < len(uids) else newest]}
                yield Page(self._arrivals(some), cursor)

    def fetch(self, key: str) -> bytes | None:
        message: bytes | None = self._client.fetch([int(key)], ["BODY.PEEK[]"]).get(int(key), {}).get(b"BODY[]")
        return message

    def file_sent(self, message_id: str, message: bytes) -> None:
        if not (folder := self._client.find_special_folder(SENT)):
            self._client.create_folder(folder := "Sent")
        self._select(folder)
        if not self._client.search(["HEADER", "Message-ID", message_id]):
            self._client.append(folder, message, [SEEN])

    def _select(self, folder: str) -> Any:
        self._open = folder
        return self._client.select_folder(folder, readonly=True)

    def _folders(self) -> Iterator[str]:
        """Yield the folders to read: the inbox, and the archive, where a reply may have been put before Steward saw it.

        The inbox is read before the folders are listed: after LIST, Dovecot reads all its UIDs to answer STATUS.
        """
        yield "INBOX"
        yield from (name for flags, _, name in self._client.list_folders() if {ARCHIVE, ALL} & set(flags))

    def _arrivals(self, uids: Sequence[int]) -> list[Arrival]:
        found = self._client.fetch(uids, ["RFC822.SIZE", "BODY.PEEK[HEADER]"])
        there = [(uid, found[uid]) for uid in uids if found.get(uid, {}).get(b"BODY[HEADER]") is not None]
        return [Arrival(str(uid), one[b"RFC822.SIZE"], one[b"BODY[HEADER]"]) for uid, one in there]


@contextmanager
def signed_in(server: Server) -> Iterator[ImapAccount]:
    """Log in to an IMAP server for the block.

    Whatever goes wrong with the server, here or in the block, is raised as AccountError.
    """
    if not (password := settings.password(server)):
        raise AccountError(NO_PASSWORD, f"needs a password. Set {server.password_variable}.")
    try:
        trust = None if server.security == PLAIN else ssl.create_default_context(cafile=server.ca_file)
        client = IMAPClient(
            server.host, server.port, ssl=server.security == TLS, ssl_context=trust, timeout=server.seconds
        )
        try:
            _log_in(client, server, password, trust)
            yield ImapAccount(client)
            client.logout()
        finally:
            with suppress(OSError):
                client.shutdown()
    except (OSError, IMAPClientError) as error:
        raise _explained(error, server, password) from None


def _log_in(client: IMAPClient, server: Server, password: str, trust: ssl.SSLContext | None) -> None:
    if server.security == STARTTLS:
        if not client.has_capability("STARTTLS"):
            raise ssl.SSLError
        client.starttls(trust)
    if not (server.user + password).isascii():
        raise AccountError(LOGIN, f"can only be sent a login in ASCII. Check {server.password_variable} and the name.")
    try:
        client.login(server.user, password)
    except LoginError as error:  # which is also what the library makes of a lost connection
        is_lost = isinstance(error.__context__, IMAPClientAbortError) or "[UNAVAILABLE]" in str(error)
        raise ConnectionError if is_lost else error from None
    if client.has_capability("ID"):  # 163.com opens no folder for a client that has not named itself
        client.id_({"name": "Steward"})


def _explained(error: Exception, server: Server, password: str) -> AccountError:
    match error:
        case LoginError():
            check = f"Check the name {server.user}, and {server.password_variable}"
            return AccountError(LOGIN, f"refused the login. {check}. Many providers want an app password.")
        case ssl.SSLCertVerificationError():
            return AccountError(INSECURE, "has a certificate that is not trusted. Mend the host or the CA file.")
        case ssl.SSLError():
            return AccountError(INSECURE, f"does not offer {server.security}. Mend the port or the security.")
        case FileNotFoundError():
            return AccountError(INSECURE, f"has the CA file {server.ca_file}, which is not there.")
        case OSError() | IMAPClientAbortError():
            cause = getattr(error, "strerror", None) or "no usable answer"
            return AccountError(UNREACHABLE, f"cannot be reached: {cause}. Mend the host, the port or the security.")
    return AccountError(REFUSED, f"refused: “{one_line(str(error)).replace(password, '…')[:LONGEST_ANSWER]}”.")
