"""The outbox."""

import sqlalchemy as sa
from alembic import op

revision = "kernel_4"
down_revision = "kernel_3"


def upgrade() -> None:
    op.create_table(
        "dispatches",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("owner", sa.String, nullable=False),
        sa.Column("conversation_id", sa.String, nullable=False, index=True),
        sa.Column("request_id", sa.String, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("language", sa.String, nullable=False),
        sa.Column("task", sa.JSON, nullable=False),
        sa.Column("subject", sa.JSON, nullable=False),
        sa.Column("done_reply", sa.JSON, nullable=False),
        sa.Column("changed_here", sa.Boolean, nullable=False),
        sa.Column("status", sa.String),
        sa.Column("rounds", sa.Integer, nullable=False),
        sa.Column("due_at", sa.DateTime, index=True),
        sa.Column("holder", sa.String),
        sa.Column("held_until", sa.DateTime),
    )
    op.create_table(
        "parcels",
        sa.Column("dispatch_id", sa.String, primary_key=True),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("courier", sa.String, nullable=False),
        sa.Column("key", sa.String, nullable=False),
        sa.Column("label", sa.Text, nullable=False),
        sa.Column("content", sa.JSON, nullable=False),
        sa.Column("state", sa.String, nullable=False),
        sa.Column("reason", sa.String),
    )
