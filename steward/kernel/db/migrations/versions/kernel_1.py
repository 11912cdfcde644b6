"""Conversations, receipts, proposals, audit and traces."""

import sqlalchemy as sa
from alembic import op

revision = "kernel_1"
down_revision = None
branch_labels = ("kernel",)


def upgrade() -> None:
    op.create_table("marks", sa.Column("name", sa.String, primary_key=True))
    op.create_table(
        "conversations",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("owner", sa.String, nullable=False),
        sa.Column("session_id", sa.String, nullable=False),
        sa.Column("mode", sa.String, nullable=False),
        sa.Column("timezone", sa.String, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("active_at", sa.DateTime, nullable=False),
        sa.UniqueConstraint("owner", "session_id", name="one_session"),
    )
    op.create_table(
        "snapshots",
        sa.Column("conversation_id", sa.String, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("events", sa.JSON, nullable=False),
    )
    op.create_table(
        "receipts",
        sa.Column("conversation_id", sa.String, primary_key=True),
        sa.Column("request_id", sa.String, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("fingerprint", sa.String, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("response", sa.JSON, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.UniqueConstraint("conversation_id", "version", name="one_turn_a_version"),
    )
    op.create_table(
        "traces",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("owner", sa.String, nullable=False),
        sa.Column("record", sa.JSON, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "proposals",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("owner", sa.String, nullable=False),
        sa.Column("conversation_id", sa.String, nullable=False),
        sa.Column("state", sa.String, nullable=False),
        sa.Column("task", sa.JSON, nullable=False),
        sa.Column("basis", sa.JSON, nullable=False),
        sa.Column("risks", sa.JSON, nullable=False),
        sa.Column("expires_at", sa.DateTime, nullable=False),
        sa.Index("ix_proposals_conversation", "conversation_id", "state"),
    )
    op.create_table(
        "audit",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.Column("owner", sa.String, nullable=False),
        sa.Column("trace_id", sa.String, nullable=False),
        sa.Column("tool", sa.String, nullable=False),
        sa.Column("event", sa.String, nullable=False),
        sa.Column("detail", sa.JSON, nullable=False),
    )
    op.create_table(
        "handoffs",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("owner", sa.String, nullable=False),
        sa.Column("session_id", sa.String, nullable=False),
        sa.Column("transcript", sa.JSON, nullable=False),
        sa.Column("posted_at", sa.DateTime),
        sa.Column("created_at", sa.DateTime, nullable=False),
    )
