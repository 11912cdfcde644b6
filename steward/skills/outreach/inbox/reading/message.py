"""The bytes of a received message, as the facts that Steward uses."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timezone
from email import errors, message_from_bytes
from email.header import decode_header
from email.message import Message
from email.parser import BytesHeaderParser
from email.utils import getaddresses, parsedate_to_datetime

from steward.sdk.files import NotText, decode, well_formed
from steward.skills.outreach.mail.transport.addresses import address_of, one_line

LARGEST_MB = 25
LARGEST = LARGEST_MB << 20
LONGEST_FIELD, LONGEST_SUBJECT, LONGEST_NAME, LONGEST_THREAD = 20_000, 300, 100, 20
MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,250}>")
CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f]")  # which a terminal would obey, or a database refuse
# Mail programs give these names to text that uses the larger set.
SUPERSETS = {"gb2312": "gb18030", "gbk": "gb18030", "iso-8859-1": "cp1252"}
AUTOMATIC_FIELDS = ("x-autoreply", "x-autorespond", "x-qq-auto-reply")
BROKEN = (errors.NoBoundaryInMultipartDefect, errors.StartBoundaryNotFoundDefect)
TOO_LARGE, NO_SENDER, MALFORMED = "too_large", "no_sender", "malformed"


class Unreadable(Exception):
    """A received message cannot be parsed. `reason` names a line of wording under `inbox.unreadable`."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass(frozen=True)
class Head:
    """What a message's header says."""

    key: str  # the same for the same message, wherever it is read from
    name: str | None
    address: str | None
    subject: str
    date: datetime | None
    message_id: str | None
    references: tuple[str, ...]  # the Message-IDs of its thread, the one that it answers last
    is_automatic: bool
    is_bulk: bool
    is_report: bool  # of delivery

    @classmethod
    def of(cls, header: bytes) -> Head:
        message = BytesHeaderParser().parsebytes(header)
        fields = fields_of(message)
        senders = [
            (name, found) for name, said in getaddresses([fields.get("from", "")]) if (found := address_of(said))
        ]
        name, address = senders[-1] if senders else ("", None)
        own = next(iter(MESSAGE_ID.findall(fields.get("message-id", ""))), None)
        thread = MESSAGE_ID.findall(f"{fields.get('references', '')} {fields.get('in-reply-to', '')}")
        identity = (address, own) if own else [fields.get(one) for one in ("from", "to", "date", "subject")]
        report = str(message.get_param("report-type", "")).lower()
        return cls(
            key=hashlib.sha256(repr(identity).encode()).hexdigest(),
            name=_words(name)[:LONGEST_NAME] or None,
            address=address,
            subject=_words(fields.get("subject", ""))[:LONGEST_SUBJECT],
            date=_date(fields.get("date", "")),
            message_id=own,
            references=tuple(dict.fromkeys(thread))[-LONGEST_THREAD:],
            is_automatic=bool(report) or _is_automatic(fields),
            is_bulk="list-id" in fields or "list-unsubscribe" in fields,
            is_report=report.endswith("delivery-status") or "x-failed-recipients" in fields,
        )


def parsed(data: bytes) -> Message:
    message = message_from_bytes(data)
    if any(isinstance(defect, BROKEN) for part in own_parts(message) for defect in part.defects):
        raise Unreadable(MALFORMED)
    return message


def fields_of(message: Message) -> dict[str, str]:
    """Return a message's header fields by their names in lower case: the first of each, on one line."""
    fields = reversed(list(message.raw_items()))
    raw = {name.lower(): value[:LONGEST_FIELD].encode("utf-8", "surrogateescape") for name, value in fields}
    return {name: one_line(_decoded(value, "utf-8")) for name, value in raw.items()}


def own_parts(message: Message) -> Iterator[Message]:
    """Its parts, but not those of a message that is attached to it."""
    if message.get_content_maintype() == "multipart" and message.is_multipart():
        for part in message.get_payload():
            yield from own_parts(part)  # type: ignore[arg-type]
    else:
        yield message


def text_of(part: Message) -> str:
    data = part.get_payload(decode=True)
    return CONTROL.sub("", _decoded(data, part.get_content_charset())) if isinstance(data, bytes) else ""


def _decoded(data: bytes, charset: str | None) -> str:
    """Decode bytes in the charset that they name, or in the one detected if that fails."""
    for named in (SUPERSETS.get(charset or "", charset or "utf-8"), None):
        with suppress(NotText):
            return well_formed(decode(data, named))
    return data.decode(errors="replace")


def _words(field: str) -> str:
    """Decode a header field's encoded words (RFC 2047)."""
    try:
        pieces = decode_header(field)
    except errors.HeaderParseError:
        return field
    texts = (
        _decoded(piece, charset or "raw-unicode-escape") if isinstance(piece, bytes) else piece
        for piece, charset in pieces
    )
    return one_line("".join(texts))


def _date(field: str) -> datetime | None:
    try:
        date = parsedate_to_datetime(field)
        return date.replace(tzinfo=date.tzinfo or timezone.utc).astimezone(timezone.utc)
    except (ValueError, OverflowError):
        return None


def _is_automatic(fields: dict[str, str]) -> bool:
    """Whether a program sent the message, by RFC 3834 and the fields that older programs use."""
    return (
        not fields.get("auto-submitted", "no").lower().startswith("no")
        or fields.get("precedence", "").lower() in ("auto_reply", "bulk", "junk")
        or fields.get("return-path") == "<>"
        or any(name in fields for name in AUTOMATIC_FIELDS)
    )
