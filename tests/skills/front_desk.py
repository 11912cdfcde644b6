"""The demo hotel, opened on Wednesday 14 October 2026."""

from datetime import date, timedelta

from steward.kernel.task import Task
from steward.skills.hotel import demo, hotel, stays
from tests.kernel.desk import Desk

TODAY = date(2026, 10, 14)


def day(ahead):
    return (TODAY + timedelta(days=ahead)).isoformat()


def booking(first=5, last=7, city="Beijing", room_type="king"):
    return Task("book_room", {"city": city, "check_in": day(first), "check_out": day(last), "room_type": room_type})


def change(order_id="DEMO-A", **arguments):
    return Task("change_order", {"order_id": order_id, **arguments})


def cancellation(order_id="DEMO-A"):
    return Task("cancel_order", {"order_id": order_id})


class FrontDesk(Desk):
    def __init__(self, path):
        super().__init__(path, hotel.tools)

    def install(self):
        self.database.migrate([hotel.migrations], lambda db: demo.load_demo(db, TODAY))
        self.close()

    def free(self, first, last, city="Beijing", room_type="king"):
        """The free rooms on each night from `first` days ahead until `last`."""
        stay = stays.Stay(city, room_type, TODAY + timedelta(days=first), TODAY + timedelta(days=last))
        with self.database.read() as db:
            return [night.free for night in stays.nights_of(db, stay)]

    def set_stock(self, free, city="Beijing", room_type="king"):
        with self.database.write() as db:
            demo.set_stock(db, city, room_type, free)

    def set_fee(self, order_id, fee):
        with self.database.write() as db:
            demo.set_fee(db, order_id, fee)
