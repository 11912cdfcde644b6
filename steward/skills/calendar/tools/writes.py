"""Making and changing events."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Any

from steward.sdk import BusinessError, Context, Missing, Preview, When
from steward.sdk.people import Picked
from steward.sdk.users import REMEMBERED
from steward.sdk.values import DAY
from steward.skills.calendar import params as p
from steward.skills.calendar.editing.events import Details
from steward.skills.calendar.free_time import Span, utc
from steward.skills.calendar.lookup.finding import Description, one_event, reach_of
from steward.skills.calendar.lookup.listing import row_of
from steward.skills.calendar.lookup.people import Directory, is_called
from steward.skills.calendar.lookup.unreadable import unplaced
from steward.skills.calendar.occurrence import Occurrence
from steward.skills.calendar.preferences import behind
from steward.skills.calendar.scheduling.anchors import Anchor
from steward.skills.calendar.scheduling.clashes import Diary
from steward.skills.calendar.scheduling.occasions import at_usual_hours
from steward.skills.calendar.scheduling.timing import Slot, Wish, moved_slot, new_slot, rule_of, usual_length
from steward.skills.calendar.skill import calendar
from steward.skills.calendar.tools import notes
from steward.skills.calendar.tools.writing import Edits

CHECKED_AHEAD = timedelta(weeks=13)  # how far a series is checked for clashes
EITHER_HALF = range(6, 9)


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
    nudges: p.Nudges = 0,
    side: p.Side | None = None,
    anchor_id: p.AnchorId | None = None,
    anchor_title: p.AnchorTitle | None = None,
    anchor_people: p.AnchorPeople | None = None,
    anchor_time: p.AnchorTime | None = None,
    goal_mark: p.GoalMark | None = None,
    occasion: p.Occasion = False,
    busy: p.Busy | None = None,
    note: p.Notes | None = None,
    link: p.Link | None = None,
    tell: p.Tell | None = None,
    picked: Picked | None = None,
) -> Preview:
    """Put an event or a reminder in the user's calendar, at a given time or at the earliest that is free."""
    people = Directory(ctx, picked or ()).after_changes((), participants or (), uninvited or ())
    wish = Wish(start, end or When(), minutes, days, shift, stretch, all_day or occasion, find_time, nudges)
    diary, edits, anchor = Diary(ctx, people), Edits(ctx, tell), None
    if side and not start.is_exact:
        anchor = Anchor.find(ctx, side, anchor_id, Description(anchor_time, anchor_title, anchor_people or ()), start)
        if reminder and notice:  # "ten minutes before the dentist" is when it rings
            wish, notice = replace(wish, shift=notice), None
        wish = anchor.wish(wish, wish.length or (timedelta() if reminder else usual_length(ctx)))
    wish = at_usual_hours(wish, None if reminder else title)
    slot = new_slot(ctx, wish, diary, repeat, reminder=reminder and notice is None)
    is_occasion = occasion and (slot.edges[1] - slot.edges[0]).days <= 1  # what takes several days is time away
    only_marks_days = slot.all_day and (is_occasion or reminder or (repeat or "").startswith("FREQ=YEARLY"))
    details = Details(
        title or ctx.word("calendar.untitled_reminder" if reminder else "calendar.untitled"),
        *slot.edges,
        location=location,
        participants=people,
        important=important,
        busy=not only_marks_days if busy is None else busy,
        repeat=repeat and rule_of(ctx, repeat, wish, count, slot),
        alarms=_alarms(slot, notice, reminder),
        goal_mark=goal_mark,
        **(written := notes.new(note, link)),
    )
    made = _from(edits, edits.create(details), slot)
    terms = _terms(ctx, made, slot, diary) | _clashes(ctx, diary, made, allow_clash) | {REMEMBERED: behind(ctx, slot)}
    terms |= written | (anchor.facts if anchor else {})
    risks = {
        "clash": terms["unavailable"],
        "unclear_hour": _is_unclear(wish.start),
        "loose_match": anchor and not anchor.is_clear,
    }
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
    nudges: p.Nudges = 0,
    side: p.Side | None = None,
    anchor_id: p.AnchorId | None = None,
    anchor_title: p.AnchorTitle | None = None,
    anchor_people: p.AnchorPeople | None = None,
    anchor_time: p.AnchorTime | None = None,
    busy: p.Busy | None = None,
    note: p.Notes | None = None,
    link: p.Link | None = None,
    erased: p.Erased | None = None,
    tell: p.Tell | None = None,
    word: p.Word | None = None,
    picked: Picked | None = None,
) -> Preview:
    """Change one event: its time, length, title, place, people, alert, importance, notes or link, or if it is busy.

    A new start keeps its length. With `tell` alone, its guests are sent the invitation as it is.
    """
    description = Description(when, named, people or (), only_reminders and notice is None, None, upcoming)
    found = one_event(ctx, event_id, description)
    [event], edits = found.events, Edits(ctx, tell, word)
    edits.check_writable(event)
    for name in (name for name in uninvited or () if not any(is_called(one, name) for one in event.participants)):
        raise BusinessError("no_such_participant", name=name, event=row_of(event))
    wish = Wish(start or When(), end or When(), minutes, days, shift, stretch, all_day, find_time, nudges)
    anchor = None
    if side and not wish.start.is_exact:
        other = Description(anchor_time, anchor_title, anchor_people or ())
        anchor = Anchor.find(ctx, side, anchor_id, other, wish.start, event)
        wish = anchor.wish(wish, wish.length or utc(event.end) - utc(event.start))
    wish = at_usual_hours(wish, event.title)
    if (
        wish == Wish(When(), When())
        and {repeat, new_title, location, notice, important, busy, note, link} == {None}
        and not (invited or uninvited or erased)
    ):
        if tell:
            return _invitation_as_it_is(edits, event)
        raise Missing("ask.event_change", param="start", event=row_of(event))
    reach = reach_of(event, "following" if repeat and scope in (None, "this") else scope, description)
    guests = Directory(ctx, picked or ()).after_changes(event.participants, invited or (), uninvited or ())
    diary = Diary(ctx, guests, lambda one: one.id == event.id or (reach != "this" and one.event_id == event.event_id))
    slot = moved_slot(ctx, wish, event, diary, repeat)
    moves = (utc(slot.start), utc(slot.end), slot.all_day) != (utc(event.start), utc(event.end), event.all_day)
    begins, ends = slot.edges if moves else (None, None)
    erased = erased or []
    details = Details(
        new_title,
        begins,
        ends,
        location=location or ("" if "location" in erased else None),
        participants=guests if tuple(guests) != event.participants else None,
        important=important,
        busy=event.busy if busy is None and slot.all_day and not event.all_day else busy,
        repeat=repeat and rule_of(ctx, repeat, wish, None, slot),
        alarms=_alarms(slot, notice, reminder=False) or ([] if "notice" in erased else None),
        **(written := notes.changed(ctx, event, note, link, erased)),
    )
    made = _from(edits, edits.change(event, reach, details), slot)
    made = made[:1] if reach == "this" and not repeat else made
    if made[0] == event and not written:
        raise BusinessError("no_difference", event=row_of(event))
    terms = _terms(ctx, made, slot, diary) | {"before": row_of(event), "scope": event.repeat is not None and reach}
    terms |= {"former_repeat": event.repeat} if repeat and made[0].repeat != event.repeat else {}
    takes_new_time = moves or repeat or not event.busy
    terms |= _clashes(ctx, diary, made if takes_new_time else (), allow_clash, (event.start, event.end))
    terms |= written | (anchor.facts if anchor else {})
    risks = {
        "clash": terms["unavailable"],
        "loose_match": not found.exact or (anchor and not anchor.is_clear),
        "unclear_hour": _is_unclear(wish.start),
        "not_the_organizer": moves and event.organizer,
    }
    return edits.preview(terms, {"event_id": made[0].id}, risks, [event], made[:1])


def _invitation_as_it_is(edits: Edits, event: Occurrence) -> Preview:
    telling = edits.resend(event)
    terms = {"event": row_of(event), "resends": True, "has_guests": True, "servers": [], **telling.terms}
    if not telling.emailed:
        raise BusinessError(
            "invitation.nobody_to_tell", event=row_of(event), unreached=telling.unreached, caveats=terms["caveats"]
        )
    return Preview(telling.changes, terms=terms, result={"event_id": event.id}, size=1, final=True)


def _is_unclear(start: When) -> bool:
    """Whether to ask which half of the day is meant: "at 7" is as often in the morning as in the evening."""
    return start.bare_hour and start.clock is not None and start.clock.hour % 12 in EITHER_HALF


def _alarms(slot: Slot, notice: int | None, reminder: bool) -> list[timedelta] | None:
    if notice is not None:
        return [timedelta(minutes=notice)]
    return [-DAY * 3 / 8 if slot.all_day else timedelta()] if reminder else None  # a whole day's rings at 09:00


def _from(edits: Edits, event_id: str, slot: Slot) -> list[Occurrence]:
    """The occurrence at the slot, and those that follow it."""
    ahead = edits.occurrences(event_id, slot.start, slot.start + CHECKED_AHEAD)
    return [one for one in ahead if utc(one.start) >= utc(slot.start)]


def _terms(ctx: Context, made: Sequence[Occurrence], slot: Slot, diary: Diary) -> dict[str, Any]:
    """Return the terms that a proposal shows.

    A new event's id is left out, since each run of the tool makes another.
    """
    event = row_of(made[0]) | {"id": None, "repeat": made[0].repeat}
    elsewhere = slot.start if slot.start.utcoffset() != made[0].start.utcoffset() else None
    notes = {"chosen": slot.chosen, "usual": slot.usual, "unknown": diary.unknown, "elsewhere": elsewhere}
    return {"event": event, "start": event["start"], "unplaced": unplaced(ctx) if made[0].busy else [], **notes}


def _clashes(
    ctx: Context, diary: Diary, made: Sequence[Occurrence], allowed: bool, present: Span | None = None
) -> dict[str, Any]:
    """Return the facts of any clash, or refuse it with other times.

    "Only if I'm free" is a condition that the kernel judges, so it brings no alternatives. Nor do whole days: leave is
    not moved for a meeting, so the proposal names what it covers.
    """
    spans = [(one.start, one.end) for one in made if one.busy]
    clash = diary.clash(spans)
    if clash and not (allowed or made[0].all_day) and not any(one.fact == "unavailable" for one in ctx.conditions):
        raise diary.refusal(clash, spans, present)
    return clash.facts | {"unavailable": int(bool(clash))}
