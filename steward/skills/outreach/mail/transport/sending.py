"""What every account that sends mail can do, whoever runs it. Reading is `inbox.accounts.account`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from steward.skills.outreach.mail.transport.settings import Server, SignedIn


class Sending(Protocol):
    """An account that sends mail.

    Each method returns the Message-ID under which the message went, since a provider may give it its own.
    """

    def submit(self, sender: str, recipients: Sequence[str], message_id: str, message: bytes) -> str:
        """Hand a message to the server. Any error but Undelivered means that the server may have it."""

    def find(self, message_id: str) -> str | None:
        """Look for a message among the sent mail.

        None proves nothing: a copy may lag, and not every account can be asked.
        """

    def close(self) -> None: ...


def opened(account: Server | SignedIn) -> Sending:
    # Every command loads the skills, and few send mail.
    if isinstance(account, SignedIn):
        from steward.skills.outreach.mail.transport.providers import SENDERS

        return SENDERS[account.provider](account.sign_in)
    from steward.skills.outreach.mail.transport.smtp import Connection

    return Connection(account)
