"""What a provider gives, so that a mailbox can be read and sent mail filed in it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Protocol

Cursor = Mapping[str, Any]  # JSON that only its provider understands; empty at first
UNREACHABLE, INSECURE, LOGIN, NO_PASSWORD, REFUSED = "unreachable", "insecure", "login", "no_password", "refused"


class AccountError(Exception):
    """A mailbox cannot be read.

    `reason` names a line of wording under `inbox.problem`. The message, which follows the host, says what to do.
    """

    def __init__(self, reason: str, message: str) -> None:
        super().__init__(message)
        self.reason = reason


@dataclass(frozen=True)
class Arrival:
    """A message before it is fetched. `head` is its header, which tells whether it is wanted."""

    key: str
    size: int
    head: bytes


@dataclass(frozen=True)
class Page:
    """One batch of new messages. `cursor` is where to go on, once these arrivals are stored."""

    arrivals: Sequence[Arrival]
    cursor: Cursor


class MailAccount(Protocol):
    """A mailbox that is signed in to. It marks, moves and deletes nothing, and keeps to a time limit of its own."""

    def changes(self, cursor: Cursor, since: datetime) -> Iterator[Page]:
        """What arrived after the cursor. If that is empty or no longer valid, all that arrived `since`."""

    def fetch(self, key: str) -> bytes | None:
        """The whole of a message on the latest page. None if it has been deleted meanwhile."""

    def file_sent(self, message_id: str, message: bytes) -> None:
        """Put a copy among the sent mail, unless one with that Message-ID is there."""
