"""An event's notes, link and answers. Few replies need them, so they are read from its text and have no column."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import datetime
from itertools import islice
from typing import Any
from urllib.parse import unquote

from steward.sdk import Context, NotFound
from steward.skills.calendar.editing.answers import answer_of, event_at, guest_line
from steward.skills.calendar.editing.details import LINKS
from steward.skills.calendar.ical.entries import person_of
from steward.skills.calendar.ical.expansion import Source, Viewer, key_in
from steward.skills.calendar.ical.series import Series, series_of
from steward.skills.calendar.ical.text import Component
from steward.skills.calendar.lookup.importance import weighed
from steward.skills.calendar.lookup.listing import row_of
from steward.skills.calendar.occurrence import Occurrence
from steward.skills.calendar.store import queries
from steward.skills.calendar.store.queries import viewer_of
from steward.skills.calendar.store.sources import EVER
from steward.skills.calendar.tables import Event


def own_addresses(ctx: Context, calendar_id: str | None = None) -> list[str]:
    """Return the user's addresses for a calendar. The one that their mail is from comes first."""
    author = ctx.mailer and ctx.mailer.author(ctx)
    known = viewer_of(ctx.db, ctx.user, ctx.zone).standing(calendar_id).addresses
    return list(dict.fromkeys([*([author.address] if author else []), *sorted(known)]))


def particulars(ctx: Context, occurrence: Occurrence) -> dict[str, Any]:
    """Return an event's notes, link and answers.

    `answers` are the guests' names by what they said. `answer` is the user's own, if they are a guest.
    """
    event = _event_of(series_of(ctx.db.get(Event, occurrence.event_id).ical), occurrence)
    names = {one.address: one.name for one in occurrence.participants if one != occurrence.organizer}
    answers: dict[str, list[str]] = {}
    for line in event.all("ATTENDEE"):
        if (address := person_of(line).address) and address in names:
            answers.setdefault(answer_of(line).lower(), []).append(names[address])
    known = viewer_of(ctx.db, ctx.user, ctx.zone).standing(occurrence.calendar_id).addresses
    own = guest_line(event, known) if occurrence.organizer else None
    return _notes_and_link(event) | {"answers": answers, "answer": own and answer_of(own).lower()}


def shown(ctx: Context, series: Series, since: datetime | None = None) -> dict[str, Any] | None:
    """A row for the first occurrence, whoever has declined it. None if it has none, or none since then."""
    source = Source(series.master if series.master and series.is_single else series, "")
    found = Viewer(ctx.zone).between(source, since.timestamp() if since else EVER[0], EVER[1])
    candidates = islice(found, len(series.overrides) + 1)  # overrides come first, whenever they are
    if (first := min(candidates, key=lambda one: one.start, default=None)) is None:
        return None
    public: dict[str, Any] = {"repeat": first.repeat, "repeats": bool(first.repeat), "participants": [], "alarms": []}
    public |= {"important": False, "reminder": False}
    return row_of(first) | public | _notes_and_link(_event_of(series, first))


def _event_of(series: Series, occurrence: Occurrence) -> Component:
    event = event_at(series, None if series.is_single else key_in(series, occurrence.id))
    assert event, "an occurrence is of its own series"
    return event


def _notes_and_link(event: Component) -> dict[str, Any]:
    return {"notes": event.text("DESCRIPTION").strip(), "link": next(filter(None, map(event.text, LINKS)), "")}


def lookup(ctx: Context, event_id: str, _query: Mapping[str, str]) -> dict[str, Any]:
    """For `GET /api/events/ID`: an occurrence's row, with its particulars."""
    if (found := queries.occurrence(ctx.db, ctx.user, unquote(event_id), ctx.zone)) is None:
        raise NotFound(Event.__tablename__, event_id, foreign=False)
    return row_of(weighed(ctx, found)) | particulars(ctx, found)
