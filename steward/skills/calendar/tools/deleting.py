"""Deleting events."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from steward.sdk import BusinessError, Context, Missing, ParameterError, Preview
from steward.skills.calendar import params as p
from steward.skills.calendar.editing.events import Scope
from steward.skills.calendar.lookup.finding import Description, Found, every_event, first_of_each, one_event, reach_of
from steward.skills.calendar.lookup.importance import weighed
from steward.skills.calendar.lookup.listing import row_of
from steward.skills.calendar.lookup.picks import Picks
from steward.skills.calendar.occurrence import Occurrence
from steward.skills.calendar.skill import calendar
from steward.skills.calendar.tools.writing import Edits


@calendar.removal
def delete_event(
    ctx: Context,
    event_id: p.EventId | None = None,
    when: p.During | None = None,
    named: p.Named | None = None,
    people: p.Involving | None = None,
    only_reminders: p.OnlyReminders | None = None,
    only_important: p.OnlyImportant | None = None,
    upcoming: p.Upcoming | None = None,
    scope: p.Scope | None = None,
    located: p.Located | None = None,
    event_ids: p.EventIds | None = None,
    keep_titles: p.KeptTitles | None = None,
    keep_times: p.KeptTimes | None = None,
    keep_people: p.KeptPeople | None = None,
    tell: p.Tell | None = None,
    word: p.Word | None = None,
) -> Preview:
    """Delete an event or a reminder, part or all of a series, or every event that matches."""
    description, edits = (
        Description(when, named, people or (), only_reminders, only_important, upcoming, located),
        Edits(ctx, tell, word),
    )
    kept = Picks.of(keep_titles, keep_times, keep_people)
    reach: Scope = "this"
    if event_ids:
        found = Found([event for one in event_ids for event in one_event(ctx, one, description).events])
    elif not event_id and (scope == "all" or kept != Picks()):
        found, reach = _all_of(ctx, description)
    else:
        found = one_event(ctx, event_id, description)
        reach = reach_of(found.events[0], scope, description)
    spared = _spared(ctx, kept, found.events)
    if not (meant := [one for one in found.events if one not in spared]):
        raise BusinessError("all_spared")
    doomed = [one for one in meant if edits.may_change(one)] or meant
    for event in doomed:
        edits.remove(event, reach)
    in_series = any(one.repeat is not None for one in doomed)
    terms: dict[str, Any] = {"events": [row_of(weighed(ctx, one)) for one in doomed], "scope": in_series and reach}
    terms["left"] = [row_of(one) for one in meant if one not in doomed]
    terms |= {"spared": [row_of(one) for one in spared]} if spared else {}
    risks = {"series": in_series and reach != "this", "loose_match": not found.exact, "partly_possible": terms["left"]}
    return replace(edits.preview(terms, {"event_id": None}, risks, doomed), rows=terms["events"])


def _spared(ctx: Context, kept: Picks, events: Sequence[Occurrence]) -> list[Occurrence]:
    """Return the events that the exceptions spare. One that fits nothing may have been misread, so it is refused."""
    ids: set[str] = set()
    for kind, said, some in kept.matches(ctx, events):
        if not some and kind != "time":
            param = "keep_titles" if kind == "title" else "keep_people"
            raise ParameterError("spares_nothing", param=param, said=said, rows=[row_of(one) for one in events[:10]])
        ids |= some
    return [one for one in events if one.id in ids]


def _all_of(ctx: Context, description: Description) -> tuple[Found, Scope]:
    """Find all the events to delete, and their scope.

    With a day named, a series loses only that day's; with none, all that are still to come.
    """
    if description.is_blank:
        raise Missing("ask.which_days", param="when")
    found = every_event(ctx, description)
    if description.when:
        return found, "this"
    return replace(found, events=first_of_each(found.events), exact=False), "following"
