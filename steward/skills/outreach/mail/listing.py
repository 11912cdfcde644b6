"""Mail as rows, for `GET /api/emails` and for replies."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import select

from steward.kernel.db.tables import Dispatch, Parcel
from steward.kernel.tools.context import Context
from steward.skills.outreach.mail.recipients import Recipient
from steward.skills.outreach.mail.tables import Email


def emails(ctx: Context, _query: Mapping[str, str]) -> list[dict[str, Any]]:
    return rows_of(ctx, ctx.all_own(Email, Email.number))


def rows_of(ctx: Context, found: Sequence[Email]) -> list[dict[str, Any]]:
    """Each with `detail`: why it has not gone, in the server's own words."""
    explained = select(Parcel.key, Parcel.detail).join(Dispatch, Dispatch.id == Parcel.dispatch_id)
    explained = explained.where(Dispatch.owner == ctx.user, Parcel.__table__.c.detail.is_not(None))
    details = dict(ctx.db.execute(explained).all())
    return [row_of(email) | {"detail": details.get(email.message_id)} for email in found]


def row_of(email: Email) -> dict[str, Any]:
    person = Recipient.of_email(email)
    own = {name: getattr(email, name) for name in ("id", "subject", "body", "status", "reason", "at", "message_id")}
    about = {name: person.fields.get(name) for name in ("name", "company", "profile_url")}
    return own | about | {"to": person.address, "label": person.label, "draft_id": email.batch}
