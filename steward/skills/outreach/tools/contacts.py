"""The tools that keep Steward from writing to someone: `block_contact` and `delete_lead`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated

from sqlalchemy import Text, cast, select

from steward.sdk import BusinessError, Context, Delete, Fields, Insert, NoMatch, ParameterError, Preview, Update
from steward.sdk.history import ERASED, Erase, Redactor
from steward.skills.outreach.columns import former_addresses, phones
from steward.skills.outreach.inbox.correspondents import erasures
from steward.skills.outreach.mail import blocks
from steward.skills.outreach.mail.params import PEOPLE, Request
from steward.skills.outreach.mail.recipients import Recipient, leads_at, recipients
from steward.skills.outreach.mail.tables import EMAIL, SENT, Email
from steward.skills.outreach.skill import outreach
from steward.skills.outreach.tables import Lead

# A lead's other columns are digests. The audit log keeps those, so that the next import leaves the person out.
NAMES = ("name", "email", "profile_url")
DETAILS = ("title", "company", "industry", "city", "domain", "extra", "company_key", "terms")
WRITTEN = ("subject", "body", "fields", "brief", "company_key", "copies", "attachments", "bounce")


@outreach.note
def block_contact(
    ctx: Context, asked: Annotated[Request, Fields("lead_id", *PEOPLE, "mail_domains", "picked", "left_out", "lifted")]
) -> Preview:
    """Put people, addresses, domains or companies on the do-not-contact list, or take them off it."""
    labels = _entries(ctx, asked)
    if asked.lifted:
        if not (listed := blocks.stored(ctx.db, ctx.user, labels)):
            raise NoMatch("mail.not_blocked", entries=list(labels.values()))
        terms = {"entries": sorted(block.label for block in listed), "lifted": True}
        return Preview(
            [Delete(block) for block in listed], terms=terms, result={"lead_id": asked.lead_id}, risks=["unblocks"]
        )
    if not (new := blocks.new_entries(ctx.db, ctx.user, labels)):
        raise BusinessError("mail.already_blocked", entries=list(labels.values()))
    terms = {"entries": [block.label for block in new], "lifted": False}
    return Preview([Insert(block) for block in new], terms=terms, result={"lead_id": asked.lead_id})


@outreach.write
def delete_lead(ctx: Context, asked: Annotated[Request, Fields("lead_id", *PEOPLE, "picked", "left_out")]) -> Preview:
    """Delete leads, and the mail to them that has not gone yet."""
    people = recipients(ctx, asked)
    if stranger := next((one for one in people if one.lead_id is None), None):
        raise NoMatch("mail.no_lead", name=stranger.label, companies=())
    leads = [ctx.own(Lead, one.lead_id) for one in people if one.lead_id]
    addresses = [one.address for one in people if one.address]
    is_theirs = EMAIL.lead_id.in_([lead.id for lead in leads]) | EMAIL.to.in_(addresses)
    mail = list(ctx.db.scalars(select(Email).where(Email.owner == ctx.user, is_theirs)))
    sent, unsent = [one for one in mail if one.status == SENT], [one for one in mail if one.status != SENT]
    aliases = [email.to for email in mail if email.to]  # an address may have changed since
    aliases += [one for lead in leads for one in former_addresses(lead.extra)]
    aliases += [cell for lead in leads for cell in phones(lead.extra)]  # which the user may have typed
    erased = [Erase(lead, names=NAMES, details=DETAILS, aliases=aliases) for lead in leads]
    erased += [Erase(email, details=WRITTEN) for email in unsent]
    erased += erasures(ctx, [*addresses, *aliases], [email.id for email in mail])
    redactor = Redactor(erased)
    terms = {"leads": [lead.row() for lead in leads], "unsent": len(unsent)}
    changes: list[Erase | Update] = [*erased, *(_anonymised(email, redactor) for email in sent)]
    changes += _uncopied(ctx, [*addresses, *aliases], spared=mail)
    return Preview(changes, terms=terms, result={"lead_id": None}, size=len(leads), final=True)


def _uncopied(ctx: Context, addresses: Sequence[str], spared: Sequence[Email]) -> Iterator[Update]:
    """Yield the updates that take those addresses off the Cc and Bcc of mail to others."""
    copied = select(Email).where(Email.owner == ctx.user, cast(EMAIL.copies, Text).like("%@%"))
    for email in (one for one in ctx.db.scalars(copied) if one not in spared):
        if (kept := [one for one in email.copies if one["address"] not in addresses]) != email.copies:
            yield Update(email, copies=kept)


def _anonymised(email: Email, redactor: Redactor) -> Update:
    """Take the person out of a sent mail. The row stays, since it counts towards the daily cap."""
    written = redactor.redacted({name: getattr(email, name) for name in ("lead_id", "to", *WRITTEN)})
    return Update(email, **written | {"to": ERASED, "fields": {}, "lead_id": None, "company_key": None})


def _entries(ctx: Context, asked: Request) -> dict[str, str]:
    """Return the do-not-contact entries that a request names, as labels by key.

    A domain is known by its form, whichever parameter it came in.
    """
    labels = {
        key: key
        for said in (*asked.mail_domains, *asked.contacts, *asked.employers)
        if _is_domain(said) and (key := blocks.key_of(said))
    }
    for said in asked.mail_domains:
        if not (key := blocks.key_of(said)):
            raise ParameterError("mail.bad_address", param="mail_domains", text=said)
        labels[key] = key
    names, companies = ([one for one in some if not _is_domain(one)] for some in (asked.contacts, asked.employers))
    people: list[Recipient] = []
    if names or not (labels or companies):
        people = recipients(ctx, replace(asked, contacts=names, employers=companies))
    if stranger := next((one for one in people if not (one.address or one.lead_id)), None):
        raise NoMatch("mail.no_lead", name=stranger.label, companies=())
    for company in () if names else companies:
        labels[blocks.employer_key(company)] = company
        labels |= {key: key for lead in leads_at(ctx, company) if (key := blocks.key_of(lead.domain or ""))}
    return labels | {blocks.person_key(one): one.label for one in people}


def _is_domain(said: str) -> bool:
    return "@" not in said.lstrip("*@") and blocks.key_of(said) is not None
