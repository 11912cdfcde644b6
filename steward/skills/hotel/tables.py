from __future__ import annotations

from datetime import date
from decimal import Decimal

from sqlalchemy import CheckConstraint, Column, Date, Integer, String

from steward.sdk import Base, Money, Record

BOOKED, CANCELLED = "booked", "cancelled"


class Room(Base):
    """One type of room in one city, with the rates and stock that a night starts from."""

    __tablename__ = "hotel_rooms"
    city: str = Column(String, primary_key=True)
    room_type: str = Column(String, primary_key=True)
    rate: Decimal = Column(Money, nullable=False)
    weekend_rate: Decimal = Column(Money, nullable=False)
    stock: int = Column(Integer, nullable=False)


class Night(Base):
    """The price and stock of one type of room on one night.

    It is stored from its first sale on, so the calendar never runs out of rows.
    """

    __tablename__ = "hotel_nights"
    __table_args__ = (CheckConstraint("free >= 0", name="never_oversold"),)
    city: str = Column(String, primary_key=True)
    room_type: str = Column(String, primary_key=True)
    day: date = Column(Date, primary_key=True)
    price: Decimal = Column(Money, nullable=False)
    free: int = Column(Integer, nullable=False)


class Order(Record):
    __tablename__ = "hotel_orders"
    status: str = Column(String, nullable=False)
    city: str = Column(String, nullable=False)
    room_type: str = Column(String, nullable=False)
    check_in: date = Column(Date, nullable=False)
    check_out: date = Column(Date, nullable=False)
    total: Decimal = Column(Money, nullable=False)
    fee: Decimal = Column(Money, nullable=False)
