"""The events that may take up time which looks free."""

from __future__ import annotations

from steward.sdk import Context
from steward.skills.calendar.store.queries import calendars_of


def unplaced(ctx: Context) -> list[str]:
    """The titles of those whose times could not be read, in the calendars that count as busy."""
    calendars = [one for one in calendars_of(ctx.db, ctx.user) if not (one.is_foreign or one.transparent)]
    return [event["title"] for one in calendars for event in one.unreadable or () if not event["placed"]]
