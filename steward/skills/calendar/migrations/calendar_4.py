"""Whose each calendar is, what could not be read in it, and which export an event came from."""

import sqlalchemy as sa
from alembic import op

revision = "calendar_4"
down_revision = "calendar_3"


def upgrade() -> None:
    for name in ("shared", "read_only", "transparent"):
        op.add_column("calendars", sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))
    for name in ("addresses", "unreadable"):
        op.add_column("calendars", sa.Column(name, sa.JSON))
    op.add_column("calendar_events", sa.Column("source", sa.String))
    op.execute("UPDATE calendars SET sync_token = NULL")  # so that the next refresh fills them in
