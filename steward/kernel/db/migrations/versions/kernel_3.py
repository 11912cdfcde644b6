"""Notices, and the language in which to push them."""

import sqlalchemy as sa
from alembic import op

revision = "kernel_3"
down_revision = "kernel_2"


def upgrade() -> None:
    op.add_column("conversations", sa.Column("language", sa.String))
    op.create_table(
        "notices",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("owner", sa.String, nullable=False),
        sa.Column("conversation_id", sa.String),
        sa.Column("say", sa.String, nullable=False),
        sa.Column("facts", sa.JSON, nullable=False),
        sa.Column("carrier", sa.String),
        sa.Column("created_at", sa.DateTime, nullable=False),
    )
    op.create_index("ix_notices_carrier", "notices", ["owner", "carrier"])
