"""Rooms, nights and orders."""

import sqlalchemy as sa
from alembic import op

revision = "hotel_1"
down_revision = None
branch_labels = ("hotel",)


def upgrade() -> None:
    op.create_table(
        "hotel_rooms",
        sa.Column("city", sa.String, primary_key=True),
        sa.Column("room_type", sa.String, primary_key=True),
        sa.Column("rate", sa.BigInteger, nullable=False),
        sa.Column("weekend_rate", sa.BigInteger, nullable=False),
        sa.Column("stock", sa.Integer, nullable=False),
    )
    op.create_table(
        "hotel_nights",
        sa.Column("city", sa.String, primary_key=True),
        sa.Column("room_type", sa.String, primary_key=True),
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("price", sa.BigInteger, nullable=False),
        sa.Column("free", sa.Integer, nullable=False),
        sa.CheckConstraint("free >= 0", name="never_oversold"),
    )
    op.create_table(
        "hotel_orders",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("owner", sa.String, nullable=False, index=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("city", sa.String, nullable=False),
        sa.Column("room_type", sa.String, nullable=False),
        sa.Column("check_in", sa.Date, nullable=False),
        sa.Column("check_out", sa.Date, nullable=False),
        sa.Column("total", sa.BigInteger, nullable=False),
        sa.Column("fee", sa.BigInteger, nullable=False),
    )
