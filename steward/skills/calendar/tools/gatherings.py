"""The meetings that stand for their guests, as in "email everyone in the review"."""

from __future__ import annotations

from dataclasses import replace
from datetime import timedelta

from steward.sdk import Context, Gathering, When
from steward.skills.calendar.lookup.finding import Description
from steward.skills.calendar.lookup.guests import guests_of
from steward.skills.calendar.tools.private import private_events

WEEK, LATELY = timedelta(days=7), timedelta(days=31)


def gatherings(ctx: Context, title: str | None, when: When | None) -> list[Gathering]:
    """Return the user's events that fit, with their guests: coming ones, or else recent ones, an exact fit first.

    A private event is found only by its title, since a language model knows its time.
    """
    said = when or When()
    if said.day is None:
        past = [replace(said, day=ctx.today - LATELY, last_day=ctx.today)]
    else:
        past = [replace(said, day=said.day - WEEK)] if said.weekday is not None and not said.last_day else []
    searches = sorted((Description(one, title).find(ctx) for one in (when, *past)), key=lambda one: not one.exact)
    hidden = set() if title else {one.id for one in private_events(ctx.db, ctx.user)}
    for found in searches:
        if events := [one for one in found.events if not one.shared_in and one.event_id not in hidden]:
            return [Gathering(one.id, one.title, one.start, guests_of(one)) for one in events]
    return []
