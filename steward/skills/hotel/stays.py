"""What a stay costs, and whether there is room for it."""

from __future__ import annotations

from dataclasses import asdict, dataclass, replace
from datetime import date, timedelta
from decimal import Decimal
from typing import Any

from sqlalchemy import between, bindparam, select
from sqlalchemy.orm import Session

from steward.sdk import Adjust
from steward.sdk.storage import Prepared
from steward.skills.hotel.tables import Night, Order, Room

MAX_NIGHTS = 30
HORIZON = timedelta(days=365)
SHORT_NOTICE = timedelta(days=3)
SUITE_FEE, SHORT_NOTICE_FEE = Decimal(100), Decimal(50)
WEEKEND_NIGHTS = (4, 5)
CITIES = Prepared(select(Room.city).distinct().order_by(Room.city))
ROOM_TYPES = Prepared(select(Room.room_type).order_by(Room.rate))
ROOM = Prepared(select(Room.__table__).filter_by(city=bindparam("city"), room_type=bindparam("room_type")))
NIGHTS = (
    select(Night)
    .filter_by(city=bindparam("city"), room_type=bindparam("room_type"))
    .where(between(Night.day, bindparam("check_in"), bindparam("check_out")))
)


@dataclass(frozen=True)
class Stay:
    city: str
    room_type: str
    check_in: date
    check_out: date

    @classmethod
    def of(cls, order: Order) -> Stay:
        return cls(order.city, order.room_type, order.check_in, order.check_out)

    @property
    def days(self) -> list[date]:
        return [self.check_in + timedelta(days=n) for n in range((self.check_out - self.check_in).days)]

    @property
    def facts(self) -> dict[str, Any]:
        return asdict(self) | {"nights": len(self.days)}

    def changed(self, check_in: date | None, check_out: date | None, room_type: str | None) -> Stay:
        """Return the stay with these changes. A new check-in alone moves the stay and keeps its length."""
        check_in = check_in or self.check_in
        check_out = check_out or check_in + (self.check_out - self.check_in)
        return replace(self, check_in=check_in, check_out=check_out, room_type=room_type or self.room_type)

    def cancellation_fee(self, today: date) -> Decimal:
        if self.room_type == "suite":
            return SUITE_FEE
        return SHORT_NOTICE_FEE if self.check_in - today <= SHORT_NOTICE else Decimal(0)


@dataclass(frozen=True)
class Quote:
    """The price and availability of a stay. `wanted` leaves out the nights that the guest already holds."""

    stay: Stay
    nights: list[Night]
    wanted: list[Night]

    @property
    def available(self) -> bool:
        return self.has(1)

    def has(self, rooms: int) -> bool:
        return bool(self.nights) and all(night.free >= rooms for night in self.wanted)

    @property
    def total(self) -> Decimal:
        return sum((night.price for night in self.nights), Decimal(0))

    @property
    def facts(self) -> dict[str, Any]:
        return self.stay.facts | {"total": self.total, "nightly": max(night.price for night in self.nights)}

    def take(self, rooms: int = 1) -> list[Adjust]:
        return [Adjust(night, free=-rooms) for night in self.wanted]


def quote(db: Session, stay: Stay, held: Stay | None = None) -> Quote:
    nights = nights_of(db, stay)
    return Quote(stay, nights, _apart_from(nights, held))


def open_quotes(db: Session, city: str, check_in: date, check_out: date, held: Stay | None = None) -> list[Quote]:
    """Each type of room that is free for the whole stay, in the hotel's order."""
    quotes = (quote(db, Stay(city, room_type, check_in, check_out), held) for room_type in room_types(db))
    return [one for one in quotes if one.available]


def release(db: Session, stay: Stay, keeping: Stay | None = None) -> list[Adjust]:
    return [Adjust(night, free=1) for night in _apart_from(nights_of(db, stay), keeping)]


def nights_of(db: Session, stay: Stay) -> list[Night]:
    room = ROOM.first(db, city=stay.city, room_type=stay.room_type)
    if room is None:
        return []
    stored = {night.day: night for night in db.scalars(NIGHTS, vars(stay))}
    return [stored.get(day) or _unsold(room, day) for day in stay.days]


def cities(db: Session) -> list[str]:
    return CITIES.column(db)


def room_types(db: Session) -> list[str]:
    """Return the types of room, the cheapest first."""
    return list(dict.fromkeys(ROOM_TYPES.column(db)))


def _unsold(room: Room, day: date) -> Night:
    price = room.weekend_rate if day.weekday() in WEEKEND_NIGHTS else room.rate
    return Night(city=room.city, room_type=room.room_type, day=day, price=price, free=room.stock)


def _apart_from(nights: list[Night], stay: Stay | None) -> list[Night]:
    shared = {(stay.city, stay.room_type, day) for day in stay.days} if stay else set()
    return [night for night in nights if (night.city, night.room_type, night.day) not in shared]
