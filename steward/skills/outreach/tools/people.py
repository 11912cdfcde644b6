"""The tools for one person of the address book: `show_person` and `save_person`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from steward.sdk import Answer, BusinessError, Context, Missing, NoMatch, Person, Preview, discussing
from steward.sdk.people import Discussed, Picked, chosen, name_words
from steward.skills.outreach.columns import PHONE, field_called, kind_called, meant
from steward.skills.outreach.mail import blocks
from steward.skills.outreach.mail.params import LeadId
from steward.skills.outreach.mail.recipients import Recipient, people_called
from steward.skills.outreach.mail.transport.addresses import address_in, one_line
from steward.skills.outreach.people import params as p
from steward.skills.outreach.people.editing import Edit
from steward.skills.outreach.search.leads import person_of
from steward.skills.outreach.skill import outreach
from steward.skills.outreach.tables import LEAD_FIELDS, Lead


@outreach.read
def show_person(
    ctx: Context,
    lead_id: LeadId | None = None,
    persons: p.Persons | None = None,
    employer: p.Employer | None = None,
    columns: p.Wanted | None = None,
    picked: Picked | None = None,
    discussed: Discussed | None = None,
) -> Answer:
    """Show one person: their details, mail and meetings, or only the details that are asked for, such as phone."""
    said = ctx.people.without_possessive(_one_of(persons))
    found = _candidates(ctx, lead_id, said, employer, discussed)
    person = chosen(found, picked or (), said)[0] if found else Person(said)
    lead = ctx.own(Lead, person.record) if person.record else None
    row = lead.row() if lead else dict.fromkeys(LEAD_FIELDS) | person.row() | {"id": None}
    extra = {heading: cell for heading, cell in (lead.extra if lead else {}).items() if cell.strip()}
    sections = [one for dossier in ctx.dossiers if (one := dossier(ctx, person))] if not (columns and found) else []
    is_known = bool(found) and bool(lead or ctx.people.at(person.address or ""))
    if not (is_known or sections) or (employer and not found):
        raise NoMatch("people.nobody", name=said or person.label, company=employer)
    values = {
        "person": row | {"extra": extra},
        "asked": [_detail(row, extra, one) for one in columns or ()],
        "sections": [{"line": one.line, "facts": one.values} for one in sections],
    }
    subject = {"lead_id": person.record, "columns": None} | discussing([person])
    return Answer([row | {"extra": extra}], values=values, subject=subject)


@outreach.note_amendment
def save_person(
    ctx: Context,
    lead_id: LeadId | None = None,
    persons: p.Persons | None = None,
    is_new: p.IsNew = False,
    new_name: p.NewName | None = None,
    address: p.Address | None = None,
    phone: p.Phone | None = None,
    employer: p.Company | None = None,
    former_employer: p.FormerEmployer | None = None,
    job: p.Job | None = None,
    industry: p.Industry | None = None,
    based_in: p.City | None = None,
    columns: p.Columns | None = None,
    details: p.Details | None = None,
    cleared: p.Cleared = False,
    picked: Picked | None = None,
    discussed: Discussed | None = None,
) -> Preview:
    """Add a person to the address book, as a lead, or correct what is stored: address, phone, company or any column."""
    said = _one_of(persons)
    fields = {
        "name": new_name,
        "email": address,
        "title": job,
        "company": employer,
        "industry": industry,
        "city": based_in,
    }
    fields = {name: value for name, value in fields.items() if value}
    filled = {*fields, *[PHONE] * bool(phone)}
    unfilled = [one for one in columns or () if (field_called(one) or kind_called(one)) not in filled]

    def edited(person: Person) -> Edit:
        edit = Edit.of(ctx, person)
        for name, value in fields.items():
            edit.set_field(name, value)
        if phone:
            edit.set_column(ctx.word("people.phone"), phone)
        for column, value in _paired(edit, unfilled, details or (), cleared=cleared):
            edit.set_column(column, value)
        return edit

    if is_new and address and not (said or lead_id or discussed):
        said = address
    found = _candidates(ctx, lead_id, said, former_employer, discussed)
    if is_new and "@" not in said:  # only the very same person is filled in
        found = [one for one in found if not said or name_words(one.name or "") == name_words(said)]
        found = [one for one in found if not edited(one).overwrites]
    if not (found or said):
        raise Missing("ask.persons", param="persons")
    if not found and not is_new and (former_employer or new_name or cleared or not (fields or phone)):
        raise NoMatch("people.nobody", name=said, company=former_employer)
    if not found and former_employer:  # someone new has no stored company, so this is the one to store
        fields.setdefault("company", former_employer)
    person = chosen(found, picked or (), said, or_name=not new_name)[0] if found else Person(one_line(said))
    if person.address and not address_in(person.address):
        raise BusinessError("mail.bad_address", text=one_line(said))
    edit = edited(person)
    if not edit.changes and (edit.lead or not is_new):
        if fields or phone or details or cleared or is_new:
            raise BusinessError("people.no_difference", person=person.row())
        raise Missing("people.what_to_change", param="details", name=person.name or person.address)
    change, lead = edit.change()
    was_blocked = person.address and blocks.blocking(ctx.db, ctx.user, Recipient.of_person(ctx, person))
    escapes = bool(was_blocked and lead.email and not blocks.blocking(ctx.db, ctx.user, Recipient.of_lead(lead)))
    terms = {"person": lead.row() | {"extra": lead.extra}, "changes": edit.changes, "adds": edit.lead is None}
    result = {"lead_id": lead.id} | discussing([person_of(lead)])
    return Preview([change], terms=terms | {"escapes": escapes}, result=result, risks=["unblocks"] * escapes)


def _one_of(persons: Sequence[str] | None) -> str:
    if persons and persons[1:]:
        raise BusinessError("people.one_at_a_time", names=persons)
    return persons[0].strip() if persons else ""


def _candidates(
    ctx: Context, lead_id: str | None, said: str, employer: str | None, discussed: Sequence[str] | None
) -> list[Person]:
    if said:
        return people_called(ctx, said, [employer] if employer else [])
    if lead_id:
        return [person_of(ctx.own(Lead, lead_id))]
    if not discussed:
        raise Missing("ask.persons", param="persons")
    return [one for label in discussed for one in ctx.people.find(label) or [Person(label)]]


def _detail(row: dict[str, Any], extra: dict[str, str], said: str) -> dict[str, Any]:
    own, field = meant(said, extra), field_called(said)
    if field and (row[field] or not own):
        return {"said": said, "cells": [[said, row[field]]] * bool(row[field])}
    return {"said": said, "cells": [[heading, extra[heading]] for heading in own]}


def _paired(
    edit: Edit, columns: Sequence[str], details: Sequence[str], *, cleared: bool
) -> list[tuple[str, str | None]]:
    """Each column with its value, in order. One that has none is cleared, or asked about."""
    bare = columns[len(details) :]
    if bare and not cleared:
        raise Missing("people.which_value", param="details", column=bare[0])
    if len(details) > max(len(columns), 1):
        raise Missing("ask.columns", param="columns")
    named = columns or [edit.column_for(one) for one in details]
    return [*zip(named, details, strict=False), *((one, None) for one in bare)]
