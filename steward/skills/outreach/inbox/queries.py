"""Received mail and unanswered mail, as a request describes them."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import select

from steward.sdk import Context
from steward.skills.outreach.inbox.tables import RECEIVED, ReceivedMail
from steward.skills.outreach.mail import drafts
from steward.skills.outreach.mail.params import Request
from steward.skills.outreach.mail.recipients import Recipient, leads_at
from steward.skills.outreach.mail.tables import EMAIL, OUT, Email
from steward.skills.outreach.tables import Lead
from steward.skills.outreach.terms import asked as terms_asked
from steward.skills.outreach.terms import held

RECENT_DAYS = 30


def message(ctx: Context, key: str) -> ReceivedMail | Email:
    return ctx.own(ReceivedMail if ctx.db.get(ReceivedMail, key) else Email, key)


def address_of(one: ReceivedMail | Email) -> str | None:
    return one.address if isinstance(one, ReceivedMail) else one.to


def named(ctx: Context, asked: Request) -> set[str] | None:
    """The addresses of all whom the request's names and companies may mean. None if it has neither."""
    staff = {Recipient.of_lead(lead).address for company in asked.employers for lead in leads_at(ctx, company)}
    if not asked.contacts:
        return set(filter(None, staff)) if asked.employers else None
    people = [person for said in asked.contacts for person in ctx.people.find(ctx.people.without_possessive(said))]
    return {one for person in people if not asked.employers or person.address in staff for one in person.addresses}


def under_discussion(ctx: Context, asked: Request) -> set[str] | None:
    """The addresses that "she" or "they" may mean."""
    if asked.message_id:
        found = [address_of(message(ctx, asked.message_id))]
    elif asked.lead_id:
        found = [Recipient.of_lead(ctx.own(Lead, asked.lead_id)).address]
    elif asked.draft_id:
        found = [email.to for email in drafts.batch_of(ctx, asked.draft_id)]
    elif asked.discussed:
        found = [person.address for label in asked.discussed for person in ctx.people.find(label)]
    else:
        return None
    return set(filter(None, found))


def received(
    ctx: Context, kinds: Collection[str], senders: Collection[str] | None, asked: Request
) -> list[ReceivedMail]:
    """Return received mail, the latest first.

    A reply from another address counts as from the one that was written to.
    """
    found = select(ReceivedMail).where(
        ReceivedMail.owner == ctx.user, RECEIVED.kind.in_(kinds), *_during(ctx, asked, ReceivedMail.at)
    )
    if senders is not None:
        to_them = select(Email.id).where(Email.owner == ctx.user, EMAIL.to.in_(senders))
        found = found.where(RECEIVED.address.in_(senders) | RECEIVED.email_id.in_(to_them))
    rows = ctx.db.scalars(found.order_by(RECEIVED.at.desc(), ReceivedMail.id))
    return [one for one in rows if not asked.about or is_about(asked.about, *_exchange(ctx, one))]


def recent_mail(ctx: Context, asked: Request) -> list[Email]:
    """Return the mail sent in the period asked about, or else lately, in the order of sending."""
    period = _during(ctx, asked, Email.at) or [Email.at >= ctx.now - timedelta(days=RECENT_DAYS)]
    sent = select(Email).where(Email.owner == ctx.user, EMAIL.status.in_(OUT), *period)
    return list(ctx.db.scalars(sent.order_by(Email.at, Email.number)))


def unanswered(emails: Iterable[Email]) -> list[Email]:
    """Each person's last message, if it waits for a reply. An answer, an invitation and mail that bounced do not."""
    last = {email.to: email for email in emails if email.status in OUT and not email.is_invitation}
    return [email for email in last.values() if _waits(email)]


def about(topic: str | None, emails: Sequence[Email]) -> list[Email]:
    return [one for one in emails if not topic or is_about(topic, one.subject, one.brief.get("about") or "")]


def is_about(topic: str, *texts: str) -> bool:
    text = " ".join(texts)
    return set(terms_asked(topic)) <= set(held(text))


def _exchange(ctx: Context, mail: ReceivedMail) -> list[str]:
    """Return a message's texts with those of the one that it answers, since a reply seldom names its topic."""
    answered = mail.email_id and ctx.db.get(Email, mail.email_id)
    return [mail.subject, mail.text, *((answered.subject, answered.body) if answered else ())]


def _waits(email: Email) -> bool:
    is_answer = (email.brief.get("thread") or {}).get("is_answer")
    return "@" in (email.to or "") and not (email.answered_at or is_answer) and email.bounce is None


def _during(ctx: Context, asked: Request, moment: datetime) -> list[Any]:
    if not asked.sent_during:
        return []
    start, end = drafts.period_of(ctx, asked.sent_during)
    return [moment >= start, moment < end]
