"""The tools that keep drafts. They touch nobody but the user."""

from __future__ import annotations

from typing import Annotated

from steward.kernel.advisor import Consultation
from steward.kernel.changes import Change, Delete, Insert, Preview, Update
from steward.kernel.errors import Missing
from steward.kernel.tools.context import Context
from steward.kernel.tools.tool import Arguments, Fields
from steward.skills.outreach.mail import drafts
from steward.skills.outreach.mail.brief import Brief
from steward.skills.outreach.mail.letters import listed, shown
from steward.skills.outreach.mail.params import AUDIENCE, CONTENT, EDITS, FILLINGS, Request
from steward.skills.outreach.mail.recipients import coverage, recipients
from steward.skills.outreach.mail.tables import Email
from steward.skills.outreach.skill import outreach


@outreach.note
def draft_email(ctx: Context, asked: Annotated[Request, Fields("lead_id", *AUDIENCE, *CONTENT, *FILLINGS)]) -> Preview:
    """Write an email to leads or addresses and keep it as a draft, one message each. Nothing is sent."""
    people, blocked = drafts.allowed(ctx, recipients(ctx, asked))
    letters = drafts.new_letters(ctx, people, asked, is_bulk=len(people) > 1)
    rows = list(drafts.new_rows(ctx, letters))
    terms = shown(letters) | {"blocked": blocked, "coverage": coverage(ctx, asked)}
    return Preview(
        [Insert(row) for row in rows], terms=terms, result=drafts.focus_on(rows, asked), rows=listed(letters)
    )


@outreach.note_amendment
def edit_draft(
    ctx: Context,
    asked: Annotated[
        Request, Fields("draft_id", "contacts", "also_to", "left_out", "picked", *CONTENT, *EDITS, *FILLINGS)
    ],
) -> Preview:
    """Change an email draft: its recipients, subject, language or text. Points are added to those that it has."""
    stored = drafts.meant(ctx, asked)
    if not (asked.edits or asked.also_to or asked.left_out):
        raise Missing("mail.what_to_change", param="points")
    letters, blocked = drafts.readdressed(ctx, stored, asked)
    kept = [letter.draft for letter in letters if letter.draft]
    new = list(drafts.new_rows(ctx, [letter for letter in letters if not letter.draft], stored[0].batch))
    changes: list[Change] = [Update(letter.draft, **drafts.columns_of(letter)) for letter in letters if letter.draft]
    changes += [*map(Insert, new), *(Delete(row) for row in stored if row not in kept)]
    terms, result = shown(letters) | {"blocked": blocked}, drafts.focus_on([*kept, *new], asked)
    return Preview(changes, terms=terms, result=result, size=1, rows=listed(letters))


@outreach.note
def discard_draft(ctx: Context, asked: Annotated[Request, Fields("draft_id", "contacts", "everyone")]) -> Preview:
    """Throw away an email draft, or all of them."""
    rows = drafts.meant(ctx, asked)
    found = [drafts.summary(batch) for batch in drafts.batches(rows)]
    terms = {"drafts": [{name: one[name] for name in ("label", "subject", "count")} for one in found]}
    risks = ["several_drafts"] if len(found) > 1 else []
    return Preview([Delete(row) for row in rows], terms=terms, result={"draft_id": None}, risks=risks)


@outreach.consultation(draft_email)
def for_new(ctx: Context, arguments: Arguments) -> Consultation | None:
    asked = Request(**arguments)
    recipients(ctx, asked)  # no model is asked about a mail that has nobody to go to
    return Brief(ctx.language).revised(asked).consultation()


@outreach.consultation(edit_draft)
def for_edit(ctx: Context, arguments: Arguments) -> Consultation | None:
    asked = Request(**arguments)
    return for_revision(drafts.meant(ctx, asked)[0], asked)


def for_revision(stored: Email, asked: Request) -> Consultation | None:
    before = Brief(**stored.brief)
    return before.revised(asked).consultation() if asked.has_content or asked.mail_language or asked.style else None
