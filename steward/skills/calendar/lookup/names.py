"""The titles and people of the user's coming events, which help the reader to tell what a message is about."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import datetime, timedelta

from sqlalchemy.orm import Session

from steward.skills.calendar.store.queries import entries_near

AHEAD, MOST_EVENTS = timedelta(days=62), 300


def names(db: Session, user: str, now: datetime, _text: str) -> Iterator[tuple[str, str]]:
    for entry in entries_near(db, user, now, now + AHEAD, MOST_EVENTS):
        yield "title", entry.facts["title"]
        yield from (("person", name) for name, *_ in entry.facts["people"])
