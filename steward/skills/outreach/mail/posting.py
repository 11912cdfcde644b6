"""Puts letters in the outbox, within the daily cap."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from typing import Any

from sqlalchemy import func, select

from steward.sdk import BusinessError, Change, Context, Insert, Send, Update
from steward.skills.outreach.mail import drafts
from steward.skills.outreach.mail.courier import MAIL
from steward.skills.outreach.mail.letters import Letter, cc_and_bcc
from steward.skills.outreach.mail.tables import EMAIL, GONE, QUEUED, SCHEDULED, Account, Email
from steward.skills.outreach.mail.transport import settings


def posted(ctx: Context, letter: Letter, row: Email, origin: dict[str, Any]) -> list[Change]:
    """Return the changes that send a letter. The Message-ID is fixed here, so every attempt carries the same one."""
    message_id = f"<{secrets.token_hex(16)}@{origin['sender'][1].rpartition('@')[2]}>"
    content: dict[str, Any] = {"email_id": row.id, "to": [letter.to.fields.get("name"), letter.to.address]}
    content |= {"subject": letter.subject, "body": letter.body, "is_bulk": letter.brief.is_bulk, "date": ctx.now}
    account = ctx.db.get(Account, ctx.user)
    content |= {"owner": ctx.user, "account": account and account.server, "calendar": letter.brief.calendar}
    cc, bcc = ([[one.fields.get("name"), one.address] for one in some] for some in cc_and_bcc(letter.copies))
    content |= {"cc": cc, "bcc": bcc, "files": letter.attachments}
    content |= {"references": (letter.brief.thread or {}).get("references")}
    send = Send(MAIL, ctx.user, letter.to.label, content | origin, key=message_id)
    if letter.draft:
        queued = {"status": QUEUED, "reason": None, "at": ctx.now, "message_id": message_id}
        return [Update(row, **queued, **drafts.columns_of(letter)), send]
    row.status, row.message_id = QUEUED, message_id
    return [Insert(row), send]


def check_cap(ctx: Context, wanted: int, day: date | None = None, moved: Sequence[str] = ()) -> None:
    """Refuse mail that would pass the day's cap.

    Scheduled mail counts on the day that it goes, unless it is among those that are being `moved`.
    """
    start = datetime.combine(day or ctx.today, time(), ctx.zone)
    that_day = (Email.owner == ctx.user, Email.at >= start, Email.at < start + timedelta(days=1))
    counted = select(func.count()).where(*that_day, EMAIL.status.in_((*GONE, SCHEDULED)), EMAIL.id.not_in(moved))
    cap, used = settings.daily_cap(), ctx.db.scalar(counted)
    if used + wanted > cap:
        raise BusinessError("mail.over_cap", cap=cap, left=max(cap - used, 0), wanted=wanted, day=day)


def gone_since(ctx: Context, moment: datetime) -> list[Any]:
    return [Email.owner == ctx.user, EMAIL.status.in_(GONE), Email.at >= moment]
