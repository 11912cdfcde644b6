"""`send_email`: a stored draft, mail that failed, or a message that is written and sent in one go."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import timedelta
from typing import Annotated, Any

from sqlalchemy import select

from steward.sdk import Arguments, BusinessError, Context, Fields, Preview
from steward.sdk.background import Consultation
from steward.sdk.storage import is_demo
from steward.skills.outreach.inbox.answering import in_threads
from steward.skills.outreach.mail import drafts
from steward.skills.outreach.mail.envelope.envelope import Envelope
from steward.skills.outreach.mail.guests import meeting_shown, to_guests
from steward.skills.outreach.mail.later import follow_ups
from steward.skills.outreach.mail.later.schedule import FOLLOW_UP, schedule_for, scheduled
from steward.skills.outreach.mail.later.timing import moment_of
from steward.skills.outreach.mail.letters import Letter, listed, shown
from steward.skills.outreach.mail.params import AUDIENCE, CONTENT, EDITS, ENVELOPE, FILLINGS, LATER, THREAD, Request
from steward.skills.outreach.mail.posting import check_cap, gone_since, posted
from steward.skills.outreach.mail.recipients import Recipient, coverage, recipients
from steward.skills.outreach.mail.tables import EMAIL, FAILED, SCHEDULED, Email, InboxAccount
from steward.skills.outreach.mail.transport import settings
from steward.skills.outreach.skill import outreach
from steward.skills.outreach.tools import drafting

RECENTLY = timedelta(days=30)


@outreach.write
def send_email(
    ctx: Context,
    asked: Annotated[
        Request,
        Fields("lead_id", "draft_id", "mail_state", *AUDIENCE, *CONTENT, *EDITS, *ENVELOPE, *LATER, *THREAD, *FILLINGS),
    ],
) -> Preview:
    """Send a draft, or write an email and send it, now or later, one message for each recipient."""
    asked, moment = follow_ups.completed(ctx, in_threads(ctx, to_guests(ctx, asked))), moment_of(asked, ctx.now)
    author, is_local = settings.sender(ctx), settings.server(ctx.db, ctx.user) is None
    if is_local and not is_demo(ctx.db):
        raise BusinessError("mail.no_account", **shown(_letters(ctx, asked)[0]))
    if author.address is None:
        raise BusinessError("mail.no_sender")
    letters, left = _letters(ctx, asked)
    check_cap(ctx, len(letters), moment and moment.date(), [letter.draft.id for letter in letters if letter.draft])
    name = author.name or letters[0].brief.fills.get("sender_name")
    origin = {"sender": [name, author.address], "mailbox": str(settings.mailbox(ctx)) if is_local else None}
    new = drafts.new_rows(ctx, [letter for letter in letters if letter.draft is None])
    rows = [letter.draft or next(new) for letter in letters]
    pairs, is_follow_up = zip(letters, rows, strict=True), bool(moment) and _is_follow_up(letters[0], asked)
    if moment:
        schedule = schedule_for(ctx, origin)
        changes = [scheduled(ctx, *pair, moment, schedule, is_follow_up=is_follow_up) for pair in pairs]
    else:
        changes = [one for pair in pairs for one in posted(ctx, *pair, origin)]
    terms = (
        shown(letters) | left | origin | _history(letters) | {"recent": _recent(ctx, letters)} | meeting_shown(asked)
    )
    # A wait counts from the yes, so its end is no term of the proposal.
    terms |= {
        "send_at": None if asked.wait_minutes else moment,
        "wait": asked.wait_minutes,
        "is_follow_up": is_follow_up,
        "reads_inbox": ctx.db.get(InboxAccount, ctx.user) is not None,
    }
    # Mail cannot be taken back, and only the proposal shows who gets which words.
    return Preview(
        changes,
        terms=terms,
        result=drafts.focus_on(rows, asked) | {"scheduled_for": moment},
        risks=["mail"],
        size=len(letters),
        rows=listed(letters),
    )


def _is_follow_up(letter: Letter, asked: Request) -> bool:
    is_already = bool(letter.draft and letter.draft.waits_for_reply)
    return is_already or asked.unless_replied or letter.brief.template == FOLLOW_UP


def _stored(ctx: Context, asked: Request) -> list[Email]:
    """The drafts, or the failed mail, that are meant. None, if the request is for a new message."""
    if asked.mail_state == SCHEDULED:
        is_new = asked.has_content and not asked.draft_id and not drafts.unsent_for(ctx, asked)
    elif asked.draft_id:
        batch = drafts.batch_of(ctx, asked.draft_id)
        is_wider = asked.everyone and asked.search_id and len(batch) == 1
        is_spent = not drafts.unsent_among(batch, or_failed=not asked.about)
        is_new = asked.has_content and (is_wider or is_spent)
        is_new = is_new or not any(drafts.is_for(email, asked) for email in batch)
    elif asked.has_content:
        is_new = True
    elif asked.names_people:
        found = drafts.unsent_for(ctx, asked, or_failed=True)
        people = [Recipient.of_email(email) for email in found]
        is_new = not found or not all(any(one.is_called(said) for one in people) for said in asked.contacts)
    else:
        is_new = bool(asked.lead_id or asked.lead_ids or asked.search_id)
        is_new = is_new or not drafts.unsent_for(ctx, asked, or_failed=True)
    return [] if is_new else drafts.meant(ctx, asked, or_failed=True)


def _letters(ctx: Context, asked: Request) -> tuple[list[Letter], dict[str, Any]]:
    """Those that can go, and who is left out."""
    rows = _stored(ctx, asked)
    envelope = Envelope(ctx, asked, rows)
    letters, barred = drafts.readdressed(ctx, rows, envelope.rest) if rows else ([], [])
    people, blocked = drafts.allowed(ctx, [letter.to for letter in letters] or recipients(ctx, envelope.rest))
    replied = follow_ups.have_replied(ctx, people) if asked.unless_replied else []
    if not (people := [one for one in people if one not in replied]):
        raise BusinessError("mail.have_replied", names=[one.label for one in replied])
    reachable, blocked = [one for one in people if one.address], [*blocked, *barred]
    if rows:
        letters = [letter for letter in letters if letter.to in (reachable or people)]
    else:
        letters = drafts.new_letters(ctx, reachable or people, asked, is_bulk=len(people) > 1)
    if not reachable:
        raise BusinessError("mail.no_address", **shown(letters))
    left = {"blocked": blocked, "unreachable": [one.shown() for one in people if not one.address]}
    left |= {"replied": [one.label for one in replied]}
    return envelope.around(letters), left | {"coverage": None if rows else coverage(ctx, asked)}


def _history(letters: Sequence[Letter]) -> dict[str, Any]:
    """Whether they have failed before, and whose address has changed since they were written."""
    stored = [(letter.draft, letter.to) for letter in letters if letter.draft]
    moved = [{"label": person.label, "was": row.to} for row, person in stored if row.to not in (None, person.address)]
    return {"has_failed": any(row.status == FAILED for row, _ in stored), "moved": moved}


def _recent(ctx: Context, letters: Sequence[Letter]) -> list[dict[str, Any]]:
    labels = {letter.to.address: letter.to.label for letter in letters}
    mailed = select(Email.to, Email.at).where(*gone_since(ctx, ctx.now - RECENTLY), EMAIL.to.in_(labels))
    last = {to: at.astimezone(ctx.zone).date() for to, at in ctx.db.execute(mailed.order_by(Email.at))}
    return [{"label": label, "day": last[to]} for to, label in labels.items() if to in last]


@outreach.consultation(send_email)
def _consults(ctx: Context, arguments: Arguments) -> Consultation | None:
    asked = follow_ups.completed(ctx, in_threads(ctx, to_guests(ctx, Request(**arguments))))
    return (
        drafting.for_revision(ctx, rows, asked) if (rows := _stored(ctx, asked)) else drafting.for_new(ctx, vars(asked))
    )
