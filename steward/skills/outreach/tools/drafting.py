"""The tools that keep drafts. They touch nobody but the user."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from steward.sdk import Arguments, BusinessError, Change, Context, Delete, Fields, Insert, Missing, Preview, Update
from steward.sdk.background import Consultation
from steward.skills.outreach.inbox.answering import in_threads
from steward.skills.outreach.mail import drafts
from steward.skills.outreach.mail.brief import Brief
from steward.skills.outreach.mail.consulting import consultation
from steward.skills.outreach.mail.envelope.envelope import Envelope
from steward.skills.outreach.mail.guests import meeting_shown, to_guests
from steward.skills.outreach.mail.letters import listed, shown
from steward.skills.outreach.mail.params import AUDIENCE, CONTENT, EDITS, ENVELOPE, FILLINGS, THREAD, Request
from steward.skills.outreach.mail.recipients import Recipient, coverage, recipients
from steward.skills.outreach.mail.tables import SCHEDULED, Email
from steward.skills.outreach.skill import outreach


@outreach.note
def draft_email(
    ctx: Context,
    asked: Annotated[Request, Fields("lead_id", *AUDIENCE, *CONTENT, *EDITS, *ENVELOPE, *THREAD, *FILLINGS)],
) -> Preview:
    """Write an email to leads or addresses and keep it as a draft, one message each. Nothing is sent."""
    asked = in_threads(ctx, to_guests(ctx, asked))
    envelope = Envelope(ctx, asked)
    people, blocked = drafts.allowed(ctx, recipients(ctx, envelope.rest))
    letters = envelope.around(drafts.new_letters(ctx, people, asked, is_bulk=len(people) > 1))
    rows = list(drafts.new_rows(ctx, letters))
    terms = shown(letters) | {"blocked": blocked, "coverage": coverage(ctx, asked)} | meeting_shown(asked)
    return Preview(
        [Insert(row) for row in rows], terms=terms, result=drafts.focus_on(rows, asked), rows=listed(letters)
    )


@outreach.note_amendment
def edit_draft(
    ctx: Context,
    asked: Annotated[
        Request, Fields("draft_id", "contacts", "also_to", "left_out", "picked", *CONTENT, *EDITS, *ENVELOPE, *FILLINGS)
    ],
) -> Preview:
    """Change an email draft: its recipients, subject, language or text. Points are added to those that it has."""
    stored = drafts.meant(ctx, asked)
    if not (asked.edits or asked.encloses or asked.also_to or asked.left_out):
        raise Missing("mail.what_to_change", param="points")
    envelope, is_scheduled = Envelope(ctx, asked, stored), stored[0].status == SCHEDULED
    if is_scheduled and asked.also_to:
        raise BusinessError("mail.scheduled_recipients")
    letters, blocked = drafts.readdressed(ctx, stored, envelope.rest)
    letters = envelope.around(letters)
    if asked.style and not letters[0].brief.by_model:
        raise BusinessError("mail.no_model")
    kept = [letter.draft for letter in letters if letter.draft]
    new = list(drafts.new_rows(ctx, [letter for letter in letters if not letter.draft], stored[0].batch))
    changes: list[Change] = [Update(letter.draft, **drafts.columns_of(letter)) for letter in letters if letter.draft]
    changes += [*map(Insert, new), *(Delete(row) for row in stored if row not in kept)]
    terms, result = shown(letters) | {"blocked": blocked}, drafts.focus_on([*kept, *new], asked)
    terms |= {"send_at": stored[0].at.astimezone(ctx.zone) if is_scheduled else None}
    risks = ["mail"] if is_scheduled else []  # it will go as it now reads, with no further yes
    return Preview(changes, terms=terms, result=result, risks=risks, size=1, rows=listed(letters))


@outreach.note
def discard_draft(
    ctx: Context, asked: Annotated[Request, Fields("draft_id", "contacts", "everyone", "mail_state", "sent_during")]
) -> Preview:
    """Throw away an email draft, or cancel a scheduled email or follow-up, or all of them."""
    rows = drafts.meant(ctx, replace(asked, mail_state="scheduled") if asked.sent_during else asked)
    found = [drafts.summary(batch) for batch in drafts.batches(rows)]
    terms = {
        "drafts": [{name: one[name] for name in ("label", "subject", "count")} for one in found],
        "scheduled": rows[0].status == SCHEDULED,
    }
    risks = ["several_drafts"] if len(found) > 1 else []
    return Preview([Delete(row) for row in rows], terms=terms, result={"draft_id": None}, risks=risks)


@outreach.consultation(draft_email)
def for_new(ctx: Context, arguments: Arguments) -> Consultation | None:
    asked = in_threads(ctx, to_guests(ctx, Request(**arguments)))
    people = recipients(ctx, Envelope(ctx, asked).rest)  # no model is asked about a mail that has nobody to go to
    return consultation(ctx, people, Brief(ctx.language).revised(asked))


@outreach.consultation(edit_draft)
def for_edit(ctx: Context, arguments: Arguments) -> Consultation | None:
    asked = Request(**arguments)
    return for_revision(ctx, drafts.meant(ctx, asked), asked)


def for_revision(ctx: Context, stored: Sequence[Email], asked: Request) -> Consultation | None:
    if not (asked.has_content or asked.mail_language or asked.style):
        return None
    return consultation(ctx, list(map(Recipient.at_present, stored)), Brief(**stored[0].brief).revised(asked))
