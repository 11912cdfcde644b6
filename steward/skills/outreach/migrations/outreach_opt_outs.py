"""Stored leads whose status says that they unsubscribed go on the do-not-contact list, as imported ones now do."""

import sqlalchemy as sa
from alembic import op

from steward.skills.outreach.files.opt_outs import is_marked
from steward.skills.outreach.mail.blocks import key_of
from steward.skills.outreach.terms import digest

revision = "outreach_opt_outs"
down_revision = "outreach_post_owners"


def upgrade() -> None:
    db = op.get_bind()
    columns = map(sa.column, ("id", "owner", "name", "email", "profile_url"))
    leads = sa.table("leads", *columns, sa.column("extra", sa.JSON))
    blocks = sa.table("mail_blocks", *map(sa.column, ("id", "owner", "version", "key", "label")))
    new = {}
    for lead in db.execute(sa.select(leads).execution_options(stream_results=True)):
        if is_marked(lead.extra):
            key = key_of(lead.email or "") or f"lead:{lead.id}"
            label = lead.email or lead.name or lead.profile_url
            new[digest(lead.owner, key)] = {"owner": lead.owner, "version": 1, "key": key, "label": label}
    known = set(db.scalars(sa.select(blocks.c.id)))
    if rows := [row | {"id": block_id} for block_id, row in new.items() if block_id not in known]:
        db.execute(sa.insert(blocks), rows)
