"""Who is meant. An address comes from the user's words or from the address book, and from nowhere else."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from sqlalchemy import select

from steward.sdk import BusinessError, Context, Missing, NoMatch, ParameterError, Person
from steward.sdk.people import HAN, HONORIFIC, answers_to, chosen
from steward.skills.outreach.mail.params import MOST_RECIPIENTS, Request
from steward.skills.outreach.mail.tables import DRAFT, Email
from steward.skills.outreach.mail.transport.addresses import address_in, address_of, one_line
from steward.skills.outreach.search import leads_called, reported, unreported
from steward.skills.outreach.search.leads import person_of
from steward.skills.outreach.tables import LEAD_FIELDS, Lead
from steward.skills.outreach.terms import company_key


@dataclass(frozen=True)
class Recipient:
    address: str | None
    fields: Mapping[str, str]
    lead_id: str | None = None
    company_key: str | None = None
    is_blind: bool = False  # of someone who is copied: in Bcc, and not in Cc

    @classmethod
    def of_lead(cls, lead: Lead) -> Recipient:
        extra = {re.sub(r"\W+", "_", heading.strip().lower()): value for heading, value in lead.extra.items()}
        given = extra | {name: getattr(lead, name) for name in LEAD_FIELDS}
        fields = {name: one_line(value) for name, value in given.items() if value and value.strip()}
        if first := _first_name(fields.get("name", "")):
            fields.setdefault("first_name", first)
        return cls(address_of(lead.email), fields, lead.id, lead.company_key)

    @classmethod
    def of_person(cls, ctx: Context, person: Person) -> Recipient:
        if person.record:
            return cls.of_lead(ctx.own(Lead, person.record))
        name, address = one_line(person.name or ""), address_of(person.address)
        fields = {"name": name, "first_name": _first_name(name), "email": address}
        return cls(address, {key: value for key, value in fields.items() if value})

    @classmethod
    def of_email(cls, email: Email) -> Recipient:
        """Return a message's recipient.

        A draft follows its lead. Any other mail stays with the address that it was sent to.
        """
        return cls.at_present(email) if email.status == DRAFT else cls._as_stored(email)

    @classmethod
    def at_present(cls, email: Email) -> Recipient:
        """Whom it would go to if it were sent now."""
        return cls.of_lead(lead) if (lead := email.lead) else cls._as_stored(email)

    @classmethod
    def _as_stored(cls, email: Email) -> Recipient:
        return cls(email.to, email.fields, email.lead_id, email.company_key)

    @property
    def label(self) -> str:
        name = self.fields.get("name")
        return (
            f"{name} <{self.address}>"
            if name and self.address
            else name or self.address or self.fields.get("company", "?")
        )

    def shown(self) -> dict[str, Any]:
        return {"label": self.label, "to": self.address, "profile_url": self.fields.get("profile_url")}

    def is_meant_by(self, said: str) -> bool:
        """Whether the words mean this person: by name or address, or as one of a company's people."""
        return self.is_called(said) or bool(self.company_key and self.company_key == company_key(said))

    def is_called(self, said: str) -> bool:
        if "@" in said:
            return self.address is not None and self.address == address_in(said)
        return answers_to(self.fields.get("name", ""), said)


def recipients(ctx: Context, asked: Request) -> list[Recipient]:
    """Return the people that a request is to, each once.

    Where the words fit several and did not say "all", the user chooses.
    """
    if asked.contacts:
        found = [one for said in asked.contacts for one in named(ctx, said, asked)]
        guests = asked.gathering.people if asked.gathering else ()
        found += [Recipient.of_person(ctx, one) for one in guests if not one.address]
    elif asked.lead_ids:
        found = [Recipient.of_lead(ctx.own(Lead, one)) for one in asked.lead_ids]
    elif asked.lead_id and not (asked.everyone and asked.search_id):
        found = [Recipient.of_lead(ctx.own(Lead, asked.lead_id))]
    elif asked.also_to and not (asked.employers or asked.search_id):
        found = []
    else:
        is_discussed = asked.discussed and not (asked.employers or asked.search_id)
        people = _discussed(ctx, asked) if is_discussed else list(map(person_of, _group(ctx, asked)))
        people = people if asked.everyone or asked.left_out else chosen(people, asked.picked)
        found = [Recipient.of_person(ctx, one) for one in people]
    found += [one for said in asked.also_to for one in named(ctx, said, asked)]
    # In "Ann, not Bob", Ann has taken Bob's place already.
    replaced = [said for said in asked.left_out if asked.contacts and not asked.gathering and ctx.people.find(said)]
    left_out = [said for said in asked.left_out if said not in replaced or any(one.is_meant_by(said) for one in found)]
    return without(list({one.address or one.lead_id or one.label: one for one in found}.values()), left_out)


def coverage(ctx: Context, asked: Request) -> dict[str, int] | None:
    """If "them all" stands for only those of a search's matches that were shown: how many, and of how many."""
    is_everyone = asked.everyone or (asked.left_out and not asked.lead_id)
    if not (asked.search_id and is_everyone) or asked.names_people or asked.lead_ids:
        return None
    covered, unseen = len(_group(ctx, asked)), unreported(ctx, asked.search_id)
    return {"covered": covered, "matches": covered + unseen} if unseen else None


def without(people: Sequence[Recipient], left_out: Sequence[str]) -> list[Recipient]:
    for said in left_out:
        if not any(one.is_meant_by(said) for one in people):
            raise ParameterError("mail.not_among", param="left_out", name=said)
    if kept := [one for one in people if not any(map(one.is_meant_by, left_out))]:
        return kept
    raise BusinessError("mail.nobody_left")


def leads_at(ctx: Context, company: str) -> list[Lead]:
    staff = select(Lead).filter_by(owner=ctx.user, company_key=company_key(company)).order_by(Lead.number)
    return list(ctx.db.scalars(staff.limit(MOST_RECIPIENTS + 1)))


def _first_name(name: str) -> str | None:
    """Return the first name in "Dr. Ann Lee", "Ann Lee, MBA" and "Lee, Ann" alike.

    "Dr. Lee" and a Chinese name stay whole.
    """
    before, _, after = name.partition(",")
    words = HONORIFIC.sub("", before).split()
    if len(words) == 1 and after.strip():
        return after.split()[0]
    return words[0] if len(words) > 1 and not HAN.search(name) else name or None


def named(ctx: Context, said: str, asked: Request) -> list[Recipient]:
    if "@" in said:
        if not (address := address_in(said)):
            raise ParameterError("mail.bad_address", param="contacts", text=one_line(said))
        return [Recipient.of_person(ctx, ctx.people.at(address) or Person(address=address))]
    if not (people := people_called(ctx, said, asked.employers)):
        raise NoMatch("mail.no_lead", name=said, companies=asked.employers)
    return [Recipient.of_person(ctx, one) for one in chosen(people, asked.picked, said)]


def people_called(ctx: Context, said: str, companies: Sequence[str]) -> list[Person]:
    """Return the people of that name. With `companies` they are only leads, since nobody else has one."""
    if "@" in said or not companies:
        return ctx.people.find(said)
    for name in (said, HONORIFIC.sub("", said)):
        if leads := {lead.id: lead for company in companies for lead in leads_called(ctx, name, company)}:
            return list(map(person_of, leads.values()))
    return []


def _discussed(ctx: Context, asked: Request) -> list[Person]:
    """Return the people under discussion.

    A guest who is known by name alone is looked up as if the user had said that name.
    """
    found = ((label, ctx.people.find(label) or [Person(label)]) for label in asked.discussed)
    return [one for label, people in found for one in chosen(people, asked.picked, label)]


def _group(ctx: Context, asked: Request) -> list[Lead]:
    found: Iterable[Lead] = []
    for company in asked.employers:
        if not (staff := leads_at(ctx, company)):
            raise NoMatch("mail.no_company", company=company)
        found = [*found, *staff]
    if asked.search_id and not asked.employers:
        found = reported(ctx, asked.search_id, loosened=asked.with_loosened)
    leads = list(islice(found, MOST_RECIPIENTS + 1))
    if not leads:
        raise Missing("mail.no_matches" if asked.search_id else "ask.contacts", param="contacts")
    if asked.everyone and len(leads) > MOST_RECIPIENTS:
        raise BusinessError("mail.too_many", most=MOST_RECIPIENTS)
    return leads
