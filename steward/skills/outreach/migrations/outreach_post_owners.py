"""Posts get an owner. Those that are stored already have none, and so stay shared among the users."""

import sqlalchemy as sa
from alembic import op

revision = "outreach_post_owners"
down_revision = ("outreach_lead_keys", "outreach_mail_accounts")


def upgrade() -> None:
    op.add_column("posts", sa.Column("owner", sa.String))
