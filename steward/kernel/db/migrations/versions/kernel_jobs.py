"""Background jobs."""

import sqlalchemy as sa
from alembic import op

revision = "kernel_jobs"
down_revision = "kernel_client_zone"


def upgrade() -> None:
    op.create_table(
        "jobs",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("owner", sa.String, nullable=False, index=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("conversation_id", sa.String),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("facts", sa.JSON, nullable=False),
        sa.Column("tries", sa.Integer, nullable=False),
        sa.Column("held_until", sa.DateTime),
    )
