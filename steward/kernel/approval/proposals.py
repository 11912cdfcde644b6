"""Stored previews. A conversation has at most one open, and each ends once."""

from __future__ import annotations

import secrets
from datetime import datetime
from typing import Any

from sqlalchemy import bindparam, select, update
from sqlalchemy.orm import Session

from steward.kernel.changes import Delete, Preview, Send, Update, address
from steward.kernel.db.tables import Proposal
from steward.kernel.io.plain import plain
from steward.kernel.task import Task
from steward.kernel.tools.context import Context

_OPEN = (
    select(Proposal)
    .filter_by(conversation_id=bindparam("conversation"), state="open")
    .where(Proposal.expires_at > bindparam("now"))
)
_CLOSE = update(Proposal.__table__).filter_by(conversation_id=bindparam("conversation"), state="open")
_CLOSE_ONE = _CLOSE.filter_by(id=bindparam("proposal"))


def basis_of(ctx: Context, preview: Preview) -> dict[str, Any]:
    """Return what a yes agrees to: the terms shown, and the versions of the rows behind them."""
    return {"terms": plain(preview.facts), "versions": versions_of(ctx, preview)}


def versions_of(ctx: Context, preview: Preview) -> dict[str, int]:
    rows = [one.row for one in preview.changes if isinstance(one, Update | Delete | Send)]
    return ctx.versions | {address(row): row.version for row in rows if row is not None}


def open_proposal(db: Session, conversation_id: str, now: datetime) -> Proposal | None:
    found: Proposal | None = db.scalar(_OPEN, {"conversation": conversation_id, "now": now})
    return found


def offer(
    db: Session,
    ctx: Context,
    conversation_id: str,
    task: Task,
    basis: dict[str, Any],
    risks: list[str],
    until: datetime,
) -> str:
    """Store a proposal and return its id.

    An open one with the same terms is reused, so that its buttons go on working.
    """
    proposal = open_proposal(db, conversation_id, ctx.now)
    if proposal is None or (proposal.task, proposal.basis) != (task.to_json(), basis):
        close(db, conversation_id, "replaced")
        proposal = Proposal(id=secrets.token_hex(8), owner=ctx.user, conversation_id=conversation_id, state="open")
        db.add(proposal)
    proposal.task, proposal.basis, proposal.risks, proposal.expires_at = task.to_json(), basis, risks, until
    return proposal.id


def close(db: Session, conversation_id: str, state: str, only: str | None = None) -> bool:
    """End the open proposal, or `only` that of this id. Return whether there was one."""
    ending, which = (_CLOSE_ONE, {"proposal": only}) if only else (_CLOSE, {})
    return bool(db.connection().execute(ending, {"conversation": conversation_id, "state": state, **which}).rowcount)
