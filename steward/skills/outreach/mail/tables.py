from __future__ import annotations

from datetime import datetime
from typing import Any

from sqlalchemy import JSON, Column, Index, Integer, LargeBinary, String, Text
from sqlalchemy.orm import deferred, object_session

from steward.sdk import Base, Instant, Record
from steward.skills.outreach.tables import Lead

DRAFT, QUEUED, SENT, FAILED, UNKNOWN = "draft", "queued", "sent", "failed", "unknown"
SCHEDULED = "scheduled"  # agreed to, and waiting for its time
GONE = (QUEUED, SENT, UNKNOWN)  # it has reached its recipient, or still may
OUT = (SENT, UNKNOWN)  # it has left, and so may be answered


class Email(Record):
    """One message to one person. Those that were written together share a `batch`, which users know as a draft."""

    __tablename__ = "emails"
    __table_args__ = (
        Index("ix_emails_batch", "batch"),
        Index("ix_emails_status", "owner", "status", "at"),
        Index("ix_emails_message", "owner", "message_id"),
        Index("ix_emails_due", "status", "at"),
        Index("ix_emails_recipient", "owner", "to"),
    )
    batch: str = Column(String, nullable=False)
    number: int = Column(Integer, nullable=False)  # the order of writing
    status: str = Column(String, nullable=False)
    reason: str | None = Column(String)  # why it has not gone
    at: datetime = Column(Instant, nullable=False)  # when it was written, is to go, or was handed to the outbox
    message_id: str | None = Column(String)
    answered_at: datetime | None = Column(Instant)  # when its latest reply came, automatic ones aside
    bounce: str | None = Column(Text)  # why it came back, in the words of the server that refused it
    to: str | None = Column(String)  # None in a message to copy
    lead_id: str | None = Column(String)
    company_key: str | None = Column(String)
    fields: dict[str, str] = Column(JSON, nullable=False)  # the recipient's merge fields
    brief: dict[str, Any] = Column(JSON, nullable=False)  # what it was written from
    subject: str = Column(Text, nullable=False)
    body: str = Column(Text, nullable=False)
    copies: list[dict[str, Any]] | None = Column(JSON)  # the recipients in Cc and Bcc
    attachments: list[dict[str, Any]] | None = Column(JSON)  # each file's id, name and size
    schedule: dict[str, Any] | None = Column(JSON)  # what a scheduled message needs in order to go

    @property
    def waits_for_reply(self) -> bool:
        """Whether it is a scheduled follow-up, which a reply drops."""
        return self.status == SCHEDULED and bool(self.schedule and self.schedule["replies"])

    @property
    def is_invitation(self) -> bool:
        """Whether it is an invitation or any other iTIP message, none of which waits for a written reply."""
        return bool(self.brief.get("calendar"))

    @property
    def lead(self) -> Lead | None:
        """Its lead as that is now. None for a bare address, or once the lead is deleted."""
        lead: Lead | None = object_session(self).get(Lead, self.lead_id) if self.lead_id else None
        return lead


class Attachment(Record):
    """A file that its user handed over to attach to mail."""

    __tablename__ = "mail_attachments"
    name: str = Column(String, nullable=False)
    size: int = Column(Integer, nullable=False)
    uploaded_at: datetime = Column(Instant, nullable=False)
    data: bytes = deferred(Column(LargeBinary, nullable=False))


class Block(Record):
    """An entry of the do-not-contact list. `key` is what is compared, and `label` what the user sees."""

    __tablename__ = "mail_blocks"
    key: str = Column(String, nullable=False)
    label: str = Column(String, nullable=False)


class Account(Base):
    """Where a user sends from. `server` has the fields of `settings.Server` or `SignedIn`, so no password."""

    __tablename__ = "mail_accounts"
    owner: str = Column(String, primary_key=True)
    server: dict[str, Any] = Column(JSON, nullable=False)


class InboxAccount(Base):
    """Where a user's mail is read, and how far. `settings` and `cursor` are the provider's, and hold no password."""

    __tablename__ = "inbox_accounts"
    owner: str = Column(String, primary_key=True)
    provider: str = Column(String, nullable=False)
    settings: dict[str, Any] = Column(JSON, nullable=False)
    cursor: dict[str, Any] = Column(JSON, nullable=False)
    since: datetime = Column(Instant, nullable=False)  # older mail is never read
    filed_until: datetime = Column(Instant, nullable=False)  # mail delivered by then is in the Sent folder
    due_at: datetime = Column(Instant, nullable=False)  # of the next sync
    read_at: datetime | None = Column(Instant)  # when one last read it to its end
    problem: str | None = Column(String)  # why the last one failed


EMAIL = Email.__table__.c
