"""A parcel as the bytes of a message."""

from __future__ import annotations

from datetime import datetime
from email import charset, policy
from email.header import Header
from email.message import Message
from email.utils import format_datetime, formataddr
from urllib.parse import quote

from steward.kernel.db.tables import Parcel
from steward.skills.outreach.mail.transport.addresses import one_line

LONGEST_NAME = 100


def message_of(parcel: Parcel, line_end: str) -> bytes:
    """The newer `EmailMessage` decodes "=?utf-8?…?=" in a value that it is given, line breaks included."""
    content, message = parcel.content, Message()
    message["From"], message["To"] = _mailbox(*content["sender"]), _mailbox(*content["to"])
    message["Subject"] = _encoded(one_line(content["subject"]))
    message["Date"] = format_datetime(datetime.fromisoformat(content["date"]))
    message["Message-ID"] = parcel.key
    if content["is_bulk"]:
        message["List-Unsubscribe"] = f"<mailto:{quote(content['sender'][1], safe='@')}?subject=unsubscribe>"
    readable = charset.Charset("utf-8")
    readable.body_encoding = charset.QP
    message.set_payload(content["body"] + "\n", readable)
    return message.as_bytes(policy=policy.compat32.clone(linesep=line_end))


def _mailbox(name: str | None, address: str) -> str:
    name = one_line(name or "")[:LONGEST_NAME]
    return formataddr((name, address)) if _encoded(name) == name else f"{_encoded(name)} <{address}>"


def _encoded(text: str) -> str:
    return text if text.isascii() and "=?" not in text else Header(text, "utf-8", header_name="Subject").encode()
