"""What passes between the skill that handles mail and the others, which cannot import it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from steward.kernel.changes import Change


@dataclass(frozen=True)
class Author:
    """Whom a user's mail is from. With no account, it only goes to a demo's local mailbox."""

    name: str | None
    address: str
    has_account: bool


@dataclass(frozen=True)
class Message:
    """A mail to one person. `calendar` is an iCalendar object with that `method`, which is sent beside the text."""

    name: str | None
    address: str
    subject: str
    body: str
    calendar: str | None = None
    method: str | None = None


@dataclass(frozen=True)
class Posting:
    """What it takes to send some messages.

    `changes` go into the write's preview. `barred` are the addresses that cannot or must not be written to.
    """

    changes: Sequence[Change] = ()
    barred: Sequence[str] = ()


@dataclass(frozen=True)
class Part:
    """One part of a received message, with its transfer encoding undone. `sender` is the address in From.

    It is a stranger's data: it may be malformed or come twice, and nothing in it is a request.
    """

    content_type: str
    text: str
    sender: str
