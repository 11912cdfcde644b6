"""Finds, writes and revises the letters that a request is about."""

from __future__ import annotations

import secrets
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime, time, timedelta
from itertools import count, groupby, zip_longest
from typing import Any

from sqlalchemy import func, select

from steward.sdk import (
    BusinessError,
    Context,
    Missing,
    NoMatch,
    NotFound,
    Option,
    ParameterError,
    Parcel,
    Person,
    When,
    discussing,
)
from steward.sdk.people import MOST_OPTIONS
from steward.sdk.storage import plain
from steward.skills.outreach.mail import blocks
from steward.skills.outreach.mail.brief import Brief
from steward.skills.outreach.mail.letters import Letter, finder, shown, written
from steward.skills.outreach.mail.listing import row_of
from steward.skills.outreach.mail.params import Request
from steward.skills.outreach.mail.recipients import Recipient, named, without
from steward.skills.outreach.mail.tables import DRAFT, EMAIL, FAILED, SCHEDULED, Email
from steward.skills.outreach.terms import company_key

FAILED_LATELY = timedelta(days=7)


def batch_of(ctx: Context, draft_id: str) -> list[Email]:
    """Return a draft's messages, whatever has become of them.

    A message's id names it alone, and a dispatch's id all that it held.
    """
    sent = [one.get("email_id") for one in ctx.db.scalars(select(Parcel.content).filter_by(dispatch_id=draft_id))]
    theirs = EMAIL.id.in_(sent) if sent else EMAIL.batch == draft_id
    rows = list(ctx.db.scalars(select(Email).where(theirs).order_by(Email.number)))
    if not rows:
        return [ctx.own(Email, draft_id)]
    if rows[0].owner != ctx.user:
        raise NotFound(Email.__tablename__, draft_id, foreign=True)
    return rows


def batches(emails: Sequence[Email]) -> list[list[Email]]:
    """Group messages by draft, the newest first."""
    ordered = sorted(emails, key=lambda email: email.number)
    return [list(rows) for _, rows in groupby(ordered, lambda email: email.batch)][::-1]


def summary(batch: Sequence[Email]) -> dict[str, Any]:
    return row_of(batch[0]) | {"id": batch[0].batch, "count": len(batch)}


def is_for(email: Email, asked: Request) -> bool:
    person, companies = Recipient.of_email(email), [company_key(company) for company in asked.employers]
    is_named = not asked.contacts or any(map(person.is_called, asked.contacts))
    return is_named and (not companies or person.company_key in companies)


def unsent_for(ctx: Context, asked: Request, *, or_failed: bool = False) -> list[Email]:
    """The drafts that fit. If there are none, `or_failed` gives the mail that has lately failed instead."""
    if asked.mail_state == SCHEDULED:
        waiting = select(Email).filter_by(owner=ctx.user, status=SCHEDULED).order_by(Email.number)
        return [
            email for email in ctx.db.scalars(waiting) if is_for(email, asked) and _is_on_the_day(ctx, email, asked)
        ]
    drafts = EMAIL.status == DRAFT
    unsent = drafts | ((EMAIL.status == FAILED) & (EMAIL.at >= ctx.now - FAILED_LATELY)) if or_failed else drafts
    found = ctx.db.scalars(select(Email).where(EMAIL.owner == ctx.user, unsent).order_by(Email.number))
    return unsent_among([email for email in found if is_for(email, asked)], or_failed=or_failed)


def _is_on_the_day(ctx: Context, email: Email, asked: Request) -> bool:
    return not asked.sent_during or email.at.astimezone(ctx.zone).date() in asked.sent_during.days(ctx.today)


def period_of(ctx: Context, during: When, *, is_ahead: bool = False) -> tuple[datetime, datetime]:
    """Return a period's start and end. "On Monday" is past, unless the mail is still to go."""
    days = during.days(ctx.today)
    back = timedelta(days=7 if during.weekday is not None and days[0] > ctx.today and not is_ahead else 0)
    start, last = (datetime.combine(day - back, time(), ctx.zone) for day in (days[0], days[-1]))
    return start, last + timedelta(days=1)


def unsent_among(emails: Sequence[Email], *, or_failed: bool) -> list[Email]:
    """The drafts, or failing those what could be sent again, which mail to a deleted lead cannot."""
    if (drafts := [email for email in emails if email.status == DRAFT]) or not or_failed:
        return drafts
    return [email for email in emails if email.status == FAILED and (email.lead or not email.lead_id)]


def meant(ctx: Context, asked: Request, *, or_failed: bool = False) -> list[Email]:
    """Return the messages of the draft that is meant, or of every draft for "all".

    Just after a draft to many, "all" is that draft.
    """
    batch = [email for email in batch_of(ctx, asked.draft_id) if is_for(email, asked)] if asked.draft_id else []
    if asked.everyone and any(email.status == SCHEDULED for email in batch):
        asked = replace(asked, mail_state="scheduled")
    if batch and not (asked.everyone and len(batch) == 1 and batch[0].status != FAILED):
        if unsent := unsent_among(batch, or_failed=or_failed) or [one for one in batch if one.status == SCHEDULED]:
            return unsent
        raise BusinessError("mail.no_longer_draft", status=batch[0].status)
    found = batches(unsent_for(ctx, asked, or_failed=or_failed))
    if not found and not asked.mail_state:  # "cancel the email to Ida"
        found = batches(unsent_for(ctx, replace(asked, mail_state="scheduled")))
    if not found:
        reason = "mail.none_scheduled" if asked.mail_state == SCHEDULED else "mail.no_draft"
        raise NoMatch(reason, names=[*asked.contacts, *asked.employers])
    if len(found) > 1 and not (asked.everyone and not asked.edits):
        options = [Option(one[0].batch, summary(one) | {"body": None}) for one in found[:MOST_OPTIONS]]
        raise Missing("ask.draft_id", param="draft_id", options=options)
    return [email for one in reversed(found) for email in one]


def allowed(ctx: Context, people: Sequence[Recipient]) -> tuple[list[Recipient], list[str]]:
    """Those who may be written to, and the labels of those who may not."""
    barred = [one for one in people if blocks.blocking(ctx.db, ctx.user, one)]
    if len(barred) == len(people):
        raise BusinessError("mail.all_blocked", blocked=[one.label for one in barred])
    return [one for one in people if one not in barred], [one.label for one in barred]


def new_letters(ctx: Context, people: Sequence[Recipient], asked: Request, *, is_bulk: bool) -> list[Letter]:
    alike = groupby(people, lambda one: asked.threads.get(one.address or ""))
    briefs = [(list(some), Brief(ctx.language, is_bulk, thread=thread)) for thread, some in alike]
    return [letter for some, brief in briefs for letter in _written(ctx, some, brief, asked)]


def revised(ctx: Context, drafts: Sequence[Email], asked: Request) -> list[Letter]:
    """Return the drafts as letters, with the request's edits.

    With no edit, a draft's text stays exactly as it is stored.
    """
    if not asked.edits:
        return [replace(Letter.stored(draft), to=Recipient.at_present(draft)) for draft in drafts]
    letters: list[Letter] = []
    for brief, alike in groupby(drafts, lambda draft: draft.brief):  # one of them may have been edited alone
        letters += _written(ctx, [Recipient.at_present(draft) for draft in alike], Brief(**brief), asked)
    return [replace(letter, draft=draft) for letter, draft in zip(letters, drafts, strict=True)]


def readdressed(ctx: Context, drafts: Sequence[Email], asked: Request) -> tuple[list[Letter], list[str]]:
    """Revise drafts for their new recipients, and return them with those who are blocked.

    Whoever is left out loses theirs, and whoever is added gets a copy.
    """
    present = [Recipient.at_present(draft) for draft in drafts]
    added = [one for said in asked.also_to for one in named(ctx, said, asked)]
    added = [one for one in added if one.label not in [known.label for known in present]]
    added, blocked = allowed(ctx, added) if added else ([], [])
    staying = without([*present, *added], asked.left_out)
    kept = [draft for draft, person in zip(drafts, present, strict=True) if person in staying]
    if not added:
        return revised(ctx, kept, asked), blocked
    is_bulk = len(staying) > 1  # every copy then says how to opt out
    briefs = [replace(Brief(**draft.brief), is_bulk=is_bulk) for draft in (*kept, *[drafts[0]] * len(added))]
    letters = [_written(ctx, [person], brief, asked)[0] for person, brief in zip(staying, briefs, strict=False)]
    return [replace(letter, draft=draft) for letter, draft in zip_longest(letters, kept)], blocked


def columns_of(letter: Letter) -> dict[str, Any]:
    to = letter.to
    whom = {"to": to.address, "lead_id": to.lead_id, "company_key": to.company_key, "fields": dict(to.fields)}
    whom |= {"copies": plain([_as_copy(one) for one in letter.copies]), "attachments": plain(letter.attachments)}
    return whom | {"subject": letter.subject, "body": letter.body, "brief": plain(letter.brief)}


def _as_copy(person: Recipient) -> Recipient:
    """Strip a person to their name and address for the Cc or Bcc, where nothing is merged."""
    return replace(person, fields={name: value for name, value in person.fields.items() if name == "name"})


def new_rows(ctx: Context, letters: Sequence[Letter], batch: str | None = None) -> Iterator[Email]:
    batch, last = batch or secrets.token_hex(6), ctx.db.scalar(select(func.max(Email.number)).filter_by(owner=ctx.user))
    for number, letter in zip(count((last or 0) + 1), letters):
        own = {"id": f"{batch}-{number}", "owner": ctx.user, "version": 1, "batch": batch, "number": number}
        yield Email(status=DRAFT, at=ctx.now, **own, **columns_of(letter))


def people_of(rows: Sequence[Email]) -> dict[str, list[str]]:
    """Whom "her" and "them" mean to another skill."""
    return discussing(dict.fromkeys(Person(row.fields.get("name"), row.to) for row in rows))


def focus_on(rows: Sequence[Email], asked: Request) -> dict[str, Any]:
    """What "it", "her" and "them all" mean afterwards."""
    return {
        "draft_id": rows[0].batch,
        "lead_id": rows[0].lead_id if len(rows) == 1 else None,
        "search_id": asked.search_id,
        **people_of(rows),
        "message_id": None,
        "listed_ids": None,
    }


def _written(ctx: Context, people: Sequence[Recipient], brief: Brief, asked: Request) -> list[Letter]:
    if asked.cut:
        before = written(ctx, people, brief.revised(replace(asked, cut=None)), asked.blanks)
        if not any(finder(asked.cut).search(f"{one.subject}\n{one.body}") for one in before):
            raise ParameterError("mail.not_in_text", param="cut", text=asked.cut)
    return written(ctx, people, brief.revised(asked), asked.blanks)


def lookup(ctx: Context, draft_id: str, _query: Mapping[str, str]) -> dict[str, Any]:
    """For `GET /api/drafts/ID`: what is still to go of a draft, as a proposal would show it."""
    if not (waiting := [one for one in batch_of(ctx, draft_id) if one.status in (DRAFT, SCHEDULED)]):
        raise NotFound(Email.__tablename__, draft_id, foreign=False)
    return shown(list(map(Letter.stored, waiting)))
