"""A dispatch's deadline, and for each parcel when it arrived and what the server said."""

from datetime import timedelta

import sqlalchemy as sa
from alembic import op

revision = "kernel_deadlines"
down_revision = "kernel_tokens"


def upgrade() -> None:
    op.add_column("dispatches", sa.Column("deadline", sa.DateTime))
    op.add_column("parcels", sa.Column("detail", sa.Text))
    op.add_column("parcels", sa.Column("delivered_at", sa.DateTime))
    op.create_index("ix_parcels_delivered_at", "parcels", ["delivered_at"])

    # A dispatch that is still being tried has kept its receipt, which says when the user agreed.
    agreed = sa.text(
        "SELECT id, created_at FROM dispatches JOIN receipts USING (conversation_id, request_id) "
        "WHERE due_at IS NOT NULL"
    ).columns(id=sa.String, created_at=sa.DateTime)
    dispatches = sa.table("dispatches", sa.column("id"), sa.column("deadline", sa.DateTime))
    for key, moment in op.get_bind().execute(agreed).all():
        op.execute(dispatches.update().where(dispatches.c.id == key).values(deadline=moment + timedelta(hours=1)))
