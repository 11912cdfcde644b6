"""The people and places in all of a user's events, which `steward review` masks."""

from __future__ import annotations

from collections.abc import Iterator

from sqlalchemy import select
from sqlalchemy.orm import Session

from steward.skills.calendar.ical.entries import Facts
from steward.skills.calendar.ical.series import series_of
from steward.skills.calendar.tables import Event


def personal_names(db: Session, user: str) -> Iterator[tuple[str, str]]:
    for single, ical in db.execute(select(Event.single, Event.ical).filter_by(owner=user)):
        for facts in [single["facts"]] if single else _facts_of_series(ical):
            yield "place", facts["location"]
            yield from (("person", name) for name, *_ in filter(None, (*facts["people"], facts["organizer"])))


def _facts_of_series(ical: str) -> list[Facts]:
    series = series_of(ical)
    return [entry.facts for entry in (series.master, *series.overrides.values()) if entry]
