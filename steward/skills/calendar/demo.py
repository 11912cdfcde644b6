"""The demo's two weeks, from `data/calendar/demo.yml`."""

from __future__ import annotations

import re
from collections.abc import Mapping
from datetime import date, datetime, time, timedelta
from pathlib import Path
from typing import Any

import yaml
from sqlalchemy.orm import Session

from steward.kernel.accounts import users
from steward.skills.calendar.editing.events import Details, created
from steward.skills.calendar.occurrence import Person
from steward.skills.calendar.store.rows import new_row

WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")


def load_demo(db: Session, now: datetime, data: Path) -> None:
    demo = yaml.safe_load((data / "demo.yml").read_bytes())
    addresses = demo["addresses"]
    for user, address in addresses.items():
        users.add_user(db, user)
        users.set_preference(db, user, users.ADDRESSES, [address])
    for number, event in enumerate(demo["events"], 1):
        # The copies of a meeting share a UID, and every reset gives the same ones.
        ical = re.sub(r"(?m)^UID:.*\n(?: .*\n)*", f"UID:demo-{number}@steward\r\n", _ical(event, addresses, now))
        owners = [name for name in event["who"] if name in addresses]
        db.add_all(new_row(owner, ical, id=f"{owner.lower()}-{number}") for owner in owners)


def _ical(event: Mapping[str, Any], addresses: Mapping[str, str], now: datetime) -> str:
    day = now.date() + timedelta(weeks=event["week"], days=WEEKDAYS.index(event["day"]) - now.weekday())
    start: date = datetime.combine(day, time.fromisoformat(event["at"]), now.tzinfo) if "at" in event else day
    organizer, *guests = (Person(name, addresses.get(name)) for name in event["who"])
    details = Details(
        title=event["title"],
        start=start,
        end=start + timedelta(days=event.get("days", 0), minutes=event.get("minutes", 0)),
        participants=guests,
        organizer=organizer if guests else None,
        **{name: event.get(name) for name in ("location", "important", "busy", "repeat")},
    )
    return created(details, now)
