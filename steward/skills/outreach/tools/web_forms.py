"""What can be edited by hand in a draft, and on outreach's proposals."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from steward.sdk import Among, Arguments
from steward.skills.outreach.skill import outreach
from steward.skills.outreach.tools import contacts, drafting, people, sending

Terms = Mapping[str, Any]


@outreach.form(drafting.draft_email, drafting.edit_draft)
def _letter(terms: Terms) -> Arguments:
    """Return the form's fields for a mail. A mail to many is edited once, with merge fields where the copies differ."""
    mail, others = terms.get("mail", {}), terms.get("others", [])
    written = terms.get("pattern", mail)
    recipients = [one["to"] or one["label"] for one in (mail, *others) if one]
    return {
        "subject_line": written.get("subject"),
        "whole_text": written.get("body"),
        "also_to": None,
        "copied": None,
        "blind_copied": None,
        "left_out": Among([*recipients, *mail.get("copies", ()), *mail.get("blind_copies", ())]),
        "attach": None,
        "detach": Among([one["name"] for one in mail.get("attachments", ())]),
    }


@outreach.form(sending.send_email)
def _sending(terms: Terms) -> Arguments:
    return {**_letter(terms), "send_at": terms.get("send_at"), "unless_replied": None}


@outreach.form(drafting.discard_draft)
def _discarding(_terms: Terms) -> Arguments:
    return {}


@outreach.form(people.save_person)
def _person(_terms: Terms) -> Arguments:
    return dict.fromkeys(("new_name", "address", "phone", "employer", "job", "industry", "based_in"))


@outreach.form(contacts.block_contact)
def _blocking(_terms: Terms) -> Arguments:
    return dict.fromkeys(("contacts", "mail_domains"))


@outreach.form(contacts.delete_lead)
def _deletion(terms: Terms) -> Arguments:
    leads = terms.get("leads", [])
    return {"left_out": Among([one["email"] or one["name"] for one in leads] if leads[1:] else [])}
