"""Whether a conversation's zone came from its client."""

import sqlalchemy as sa
from alembic import op

revision = "kernel_client_zone"
down_revision = "kernel_4"


def upgrade() -> None:
    op.add_column("conversations", sa.Column("client_set_zone", sa.Boolean))
