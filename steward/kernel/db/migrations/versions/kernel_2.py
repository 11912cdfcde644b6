"""Users and their preferences."""

import sqlalchemy as sa
from alembic import op

revision = "kernel_2"
down_revision = "kernel_1"


def upgrade() -> None:
    op.create_table("users", sa.Column("name", sa.String, primary_key=True))
    op.create_table(
        "preferences",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("owner", sa.String, nullable=False, index=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("value", sa.JSON, nullable=False),
    )
