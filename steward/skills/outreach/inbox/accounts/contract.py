"""The contract of a mail account. It sends one message, to the account's own address."""

from __future__ import annotations

import secrets
import time
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from email import message_from_bytes, policy
from email.message import EmailMessage
from email.utils import format_datetime

from steward.sdk.accounts import Broken, expect
from steward.skills.outreach.inbox.accounts.account import Arrival, Cursor, MailAccount
from steward.skills.outreach.mail.transport.sending import Sending

PATIENCE_SECONDS, PAUSE_SECONDS = 120, 3
TEXT = "This message tests Steward, and can be deleted. 这是一封测试邮件。"


@dataclass
class Mailbox:
    """Both halves of one account, and how far it has been read."""

    address: str
    sending: Sending
    reading: MailAccount
    keeps_copies: bool  # an SMTP server cannot be asked what it took
    cursor: Cursor

    def arrivals(self, subject: str) -> list[Arrival]:
        """Return the messages with that subject that arrived since the last call."""
        found = []
        for page in self.reading.changes(self.cursor, datetime.now(timezone.utc) - timedelta(minutes=10)):
            self.cursor = page.cursor
            found += [one for one in page.arrivals if message_from_bytes(one.head)["Subject"] == subject]
        return found


def a_message_that_was_never_sent_is_not_found(mailbox: Mailbox) -> None:
    expect(mailbox.sending.find(f"<{secrets.token_hex(16)}@steward.invalid>"), None, "its Message-ID")


def a_message_is_sent_and_read_once(mailbox: Mailbox) -> None:
    mark, message = secrets.token_hex(16), EmailMessage(policy.SMTP.clone(max_line_length=200))
    subject, message_id = f"Steward test {mark}", f"<{mark}@{mailbox.address.rpartition('@')[2]}>"
    message["From"] = message["To"] = mailbox.address
    message["Subject"], message["Message-ID"] = subject, message_id
    message["Date"] = format_datetime(datetime.now(timezone.utc))
    message.set_content(TEXT, cte="base64")
    expect(mailbox.arrivals(subject), [], "what is there beforehand")
    sent_as = mailbox.sending.submit(mailbox.address, [mailbox.address], message_id, bytes(message))
    give_up = time.monotonic() + PATIENCE_SECONDS
    while not (arrivals := mailbox.arrivals(subject)):
        if time.monotonic() > give_up:
            raise Broken(f"it did not arrive within {PATIENCE_SECONDS} seconds")
        time.sleep(PAUSE_SECONDS)
    expect(len(arrivals), 1, "the number of copies")
    fetched = message_from_bytes(mailbox.reading.fetch(arrivals[0].key) or b"", policy=policy.default)
    expect(TEXT in (fetched.get_body(("plain", "html")) or fetched).get_content(), True, "whether its text is whole")
    expect(fetched["Message-ID"].strip(), sent_as, "the Message-ID to which a reply would refer")
    expect(mailbox.sending.find(message_id), sent_as if mailbox.keeps_copies else None, "the sent copy")
    expect(mailbox.arrivals(subject), [], "what the next sync brings")
    mailbox.cursor = {}
    expect(len(mailbox.arrivals(subject)), 1, "the number of copies that a full sync brings")


CHECKS = (a_message_that_was_never_sent_is_not_found, a_message_is_sent_and_read_once)
