"""Making, changing and deleting events."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Any

from steward.kernel.changes import Preview
from steward.kernel.errors import BusinessError, Missing
from steward.kernel.option import Option
from steward.kernel.tools.context import Context
from steward.kernel.tools.tool import REMEMBERED
from steward.skills.calendar import params as p
from steward.skills.calendar.editing.events import Details, Scope
from steward.skills.calendar.free_time import Span, utc
from steward.skills.calendar.lookup.finding import Description, Found, every_event, first_of_each, one_event
from steward.skills.calendar.lookup.importance import weighed
from steward.skills.calendar.lookup.listing import row_of
from steward.skills.calendar.lookup.people import Directory, is_called
from steward.skills.calendar.occurrence import Occurrence
from steward.skills.calendar.preferences import behind
from steward.skills.calendar.scheduling.clashes import Diary
from steward.skills.calendar.scheduling.timing import Slot, Wish, moved_slot, new_slot, rule_of
from steward.skills.calendar.skill import calendar
from steward.skills.calendar.tools.writing import Edits
from steward.values.when import DAY, When

CHECKED_AHEAD = timedelta(weeks=13)  # how far a series is checked for clashes
EITHER_HALF = range(6, 9)
SCOPES: tuple[Scope, ...] = ("this", "following", "series")


@calendar.write
def create_event(
    ctx: Context,
    start: p.Start,
    title: p.Title | None = None,
    end: p.End | None = None,
    participants: p.Participants | None = None,
    uninvited: p.Removed | None = None,
    location: p.Place | None = None,
    minutes: p.Minutes | None = None,
    days: p.Days | None = None,
    shift: p.Shift = 0,
    stretch: p.Stretch = 0,
    all_day: p.AllDay = False,
    repeat: p.Repeat | None = None,
    count: p.Count | None = None,
    reminder: p.Reminder = False,
    notice: p.Notice | None = None,
    important: p.Important | None = None,
    find_time: p.FindTime = False,
    allow_clash: p.AllowClash = False,
    goal_mark: p.GoalMark | None = None,
) -> Preview:
    """Put an event or a reminder in the user's calendar, at a given time or at the earliest that is free."""
    people = Directory(ctx).after_changes((), participants or (), uninvited or ())
    wish = Wish(start, end or When(), minutes, days, shift, stretch, all_day, find_time)
    diary, edits = Diary(ctx, people), Edits(ctx)
    slot = new_slot(ctx, wish, diary, repeat, reminder=reminder and notice is None)
    details = Details(
        title or ctx.word("calendar.untitled_reminder" if reminder else "calendar.untitled"),
        *slot.edges,
        location=location,
        participants=people,
        important=important,
        repeat=repeat and rule_of(ctx, repeat, wish, count, slot),
        alarms=_alarms(slot, notice, reminder),
        goal_mark=goal_mark,
    )
    made = _from(edits, edits.create(details), slot)
    terms = _terms(made, slot, diary) | _clashes(ctx, diary, made, allow_clash) | {REMEMBERED: behind(ctx, slot)}
    risks = {"clash": terms["unavailable"], "unclear_hour": _is_unclear(start)}
    return edits.preview(terms, {"event_id": made[0].id}, risks, became=made[:1])


@calendar.amendment
def update_event(
    ctx: Context,
    event_id: p.EventId | None = None,
    when: p.Formerly | None = None,
    named: p.Named | None = None,
    people: p.Involving | None = None,
    only_reminders: p.OnlyReminders | None = None,
    upcoming: p.Upcoming | None = None,
    scope: p.Scope | None = None,
    start: p.Start | None = None,
    end: p.End | None = None,
    minutes: p.Minutes | None = None,
    days: p.Days | None = None,
    shift: p.Shift = 0,
    stretch: p.Stretch = 0,
    all_day: p.AllDay = False,
    repeat: p.Repeat | None = None,
    new_title: p.NewTitle | None = None,
    location: p.Place | None = None,
    invited: p.Added | None = None,
    uninvited: p.Removed | None = None,
    notice: p.Notice | None = None,
    important: p.Important | None = None,
    find_time: p.FindTime = False,
    allow_clash: p.AllowClash = False,
) -> Preview:
    """Change one event: its time, length, title, place, participants, alert or importance."""
    description = Description(when, named, people or (), only_reminders and notice is None, None, upcoming)
    found = one_event(ctx, event_id, description)
    [event], edits = found.events, Edits(ctx)
    edits.check_writable(event)
    for name in (name for name in uninvited or () if not any(is_called(one, name) for one in event.participants)):
        raise BusinessError("no_such_participant", name=name, event=row_of(event))
    wish = Wish(start or When(), end or When(), minutes, days, shift, stretch, all_day, find_time)
    if (
        wish == Wish(When(), When())
        and {repeat, new_title, location, notice, important} == {None}
        and not (invited or uninvited)
    ):
        raise Missing("ask.event_change", param="start", event=row_of(event))
    reach = _reach(event, "following" if repeat and scope in (None, "this") else scope, description)
    guests = Directory(ctx).after_changes(event.participants, invited or (), uninvited or ())
    diary = Diary(ctx, guests, lambda one: one.id == event.id or (reach != "this" and one.event_id == event.event_id))
    slot = moved_slot(ctx, wish, event, diary, repeat)
    moves = (utc(slot.start), utc(slot.end), slot.all_day) != (utc(event.start), utc(event.end), event.all_day)
    begins, ends = slot.edges if moves else (None, None)
    details = Details(
        new_title,
        begins,
        ends,
        location=location,
        participants=guests if tuple(guests) != event.participants else None,
        important=important,
        repeat=repeat and rule_of(ctx, repeat, wish, None, slot),
        alarms=_alarms(slot, notice, reminder=False),
    )
    made = _from(edits, edits.change(event, reach, details), slot)
    made = made[:1] if reach == "this" and not repeat else made
    if made[0] == event:
        raise BusinessError("no_difference", event=row_of(event))
    terms = _terms(made, slot, diary) | {"before": row_of(event), "scope": event.repeat is not None and reach}
    terms |= _clashes(ctx, diary, made if moves or repeat else (), allow_clash, (event.start, event.end))
    risks = {
        "clash": terms["unavailable"],
        "loose_match": not found.exact,
        "unclear_hour": _is_unclear(wish.start),
        "not_the_organizer": moves and event.organizer,
    }
    return edits.preview(terms, {"event_id": made[0].id}, risks, [event], made[:1])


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
) -> Preview:
    """Delete an event or a reminder, part or all of a series, or every event that matches."""
    description, edits = (
        Description(when, named, people or (), only_reminders, only_important, upcoming, located),
        Edits(ctx),
    )
    if scope == "all" and not event_id:
        found, reach = _all_of(ctx, description)
    else:
        found = one_event(ctx, event_id, description)
        reach = _reach(found.events[0], scope, description)
    doomed = [one for one in found.events if edits.may_change(one)] or found.events
    for event in doomed:
        edits.remove(event, reach)
    in_series = any(one.repeat is not None for one in doomed)
    terms = {"events": [row_of(weighed(ctx, one)) for one in doomed], "scope": in_series and reach}
    terms["left"] = [row_of(one) for one in found.events if one not in doomed]
    risks = {"series": in_series and reach != "this", "loose_match": not found.exact, "partly_possible": terms["left"]}
    return edits.preview(terms, {"event_id": None}, risks, doomed)


def _all_of(ctx: Context, description: Description) -> tuple[Found, Scope]:
    """With a day named, a series loses only that day's; with none, all that are still to come."""
    if description.is_blank:
        raise Missing("ask.which_days", param="when")
    found = every_event(ctx, description)
    if description.when:
        return found, "this"
    return replace(found, events=first_of_each(found.events), exact=False), "following"


def _reach(event: Occurrence, scope: str | None, description: Description) -> Scope:
    """Naming a day names one occurrence. Otherwise a series brings a question."""
    if event.repeat is None:
        return "this"
    if scope is None and not (description.has_day or description.upcoming):
        options = [Option(one, {"scope": one, "event": row_of(event)}) for one in SCOPES]
        raise Missing("ask.scope", param="scope", options=options, event=row_of(event))
    return next((one for one in SCOPES if one == (scope or "this")), "series")


def _is_unclear(start: When) -> bool:
    """ "At 7" is as often in the morning as in the evening."""
    return start.bare_hour and start.clock is not None and start.clock.hour % 12 in EITHER_HALF


def _alarms(slot: Slot, notice: int | None, reminder: bool) -> list[timedelta] | None:
    if notice is not None:
        return [timedelta(minutes=notice)]
    return [-DAY * 3 / 8 if slot.all_day else timedelta()] if reminder else None  # a whole day's rings at 09:00


def _from(edits: Edits, event_id: str, slot: Slot) -> list[Occurrence]:
    """The occurrence at the slot, and those that follow it."""
    ahead = edits.occurrences(event_id, slot.start, slot.start + CHECKED_AHEAD)
    return [one for one in ahead if utc(one.start) >= utc(slot.start)]


def _terms(made: Sequence[Occurrence], slot: Slot, diary: Diary) -> dict[str, Any]:
    """A new event's id is left out, since each run of the tool makes another."""
    event = row_of(made[0]) | {"id": None, "repeat": made[0].repeat}
    elsewhere = slot.start if slot.start.utcoffset() != made[0].start.utcoffset() else None
    notes = {"chosen": slot.chosen, "usual": slot.usual, "unknown": diary.unknown, "elsewhere": elsewhere}
    return {"event": event, "start": event["start"], **notes}


def _clashes(
    ctx: Context, diary: Diary, made: Sequence[Occurrence], allowed: bool, present: Span | None = None
) -> dict[str, Any]:
    """ "Only if I'm free" is a condition that the kernel judges, so it brings no alternatives."""
    spans = [(one.start, one.end) for one in made if one.busy]
    clash = diary.clash(spans)
    if clash and not allowed and not any(one.fact == "unavailable" for one in ctx.conditions):
        raise diary.refusal(clash, spans, present)
    return clash.facts | {"unavailable": int(bool(clash))}
