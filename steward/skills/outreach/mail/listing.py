"""Mail as rows, for `GET /api/emails` and for replies."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from steward.sdk import Context, Parcel
from steward.sdk.background import parcels_of
from steward.skills.outreach.mail import blocks
from steward.skills.outreach.mail.letters import cc_and_bcc, copies_of
from steward.skills.outreach.mail.recipients import Recipient
from steward.skills.outreach.mail.tables import Email


def emails(ctx: Context, _query: Mapping[str, str]) -> list[dict[str, Any]]:
    """A row for each recipient. That of someone who is copied names the message in `copy_of`."""
    found, rows = ctx.all_own(Email, Email.number), []
    for email, row in zip(found, rows_of(ctx, found), strict=True):
        rows.append(row)
        for place, person in enumerate(copies_of(email), 1):
            about = {"name": person.fields.get("name"), "company": None, "profile_url": None}
            rows.append(row | about | person.shown() | {"id": f"{email.id}-cc{place}", "copy_of": email.id})
    return rows


def blocked(ctx: Context, _query: Mapping[str, str]) -> list[dict[str, Any]]:
    """The do-not-contact list."""
    return [{"id": one.id, "key": one.key, "label": one.label} for one in blocks.entries(ctx.db, ctx.user)]


def rows_of(ctx: Context, found: Sequence[Email]) -> list[dict[str, Any]]:
    """Return messages as rows. Each has `detail`: why it has not gone, in the server's own words."""
    explained = parcels_of(ctx.user).with_only_columns(Parcel.key, Parcel.detail)
    explained = explained.where(Parcel.__table__.c.detail.is_not(None))
    details = dict(ctx.db.execute(explained).all())
    return [row_of(one) | {"detail": details.get(one.message_id), "at": one.at.astimezone(ctx.zone)} for one in found]


def row_of(email: Email) -> dict[str, Any]:
    person = Recipient.of_email(email)
    own = {name: getattr(email, name) for name in ("id", "subject", "body", "status", "reason", "at", "message_id")}
    about = {name: person.fields.get(name) for name in ("name", "company", "profile_url")}
    cc, bcc = ([one.address for one in some] for some in cc_and_bcc(copies_of(email)))
    own |= {"cc": cc, "bcc": bcc, "attachments": email.attachments or []}
    own |= {"unless_replied": email.waits_for_reply, "answered_at": email.answered_at, "bounce": email.bounce}
    return own | about | {"to": person.address, "label": person.label, "draft_id": email.batch}
