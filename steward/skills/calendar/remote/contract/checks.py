"""The contract of a calendar account. No check invites anyone."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from urllib.parse import unquote

from steward.sdk import StaleData
from steward.sdk.accounts import Broken, expect
from steward.skills.calendar.editing.events import Details
from steward.skills.calendar.ical.text import parse
from steward.skills.calendar.remote.contract.scratch import ScratchCalendar

HOUR, DAY = timedelta(hours=1), timedelta(days=1)


def the_calendar_is_listed_as_own_and_writable(scratch: ScratchCalendar) -> None:
    found = [(one.shared, one.read_only) for one in scratch.account.listing().calendars if one.url == scratch.url]
    expect(found, [(False, False)], "whether it is shared, and read-only")
    expect(scratch.account.traits()["read_only"], False, "whether it is read-only")


def an_event_is_made_changed_and_deleted(scratch: ScratchCalendar) -> None:
    alarms = [timedelta(minutes=10)]
    made = scratch.written(scratch.creation(Details("评审; a, b", scratch.monday, location="Room 1", alarms=alarms)))
    changed = Details("Review", scratch.monday + DAY + HOUR, location="", busy=False, alarms=[])
    moved = scratch.written(scratch.edit(made, changed))
    expect((moved.href, moved.etag == made.etag), (made.href, False), "its href, and whether its ETag stayed")
    expect(scratch.account.write(scratch.removal(moved)).stored, None, "the deleted event")
    expect(scratch.sync(), {unquote(made.href)}, "what a sync names")
    expect(unquote(made.href) in scratch.copy, False, "whether it is still there")


def whole_days_become_hours_and_back(scratch: ScratchCalendar) -> None:
    day = scratch.monday.date()
    days = scratch.written(scratch.creation(Details("Fair", day, day + 2 * DAY)))
    scratch.written(
        scratch.edit(scratch.written(scratch.edit(days, Details(start=scratch.monday))), Details(start=day))
    )


def a_sync_brings_only_what_changed(scratch: ScratchCalendar) -> None:
    first, _ = (scratch.written(scratch.creation(Details(title, scratch.monday))) for title in "AB")
    expect(scratch.sync(), set(), "what a sync names when nothing changed")
    scratch.account.write(scratch.edit(first, Details("C")))
    expect(scratch.sync(), {unquote(first.href)}, "what a sync names after one change")


def a_full_sync_finds_what_was_missed(scratch: ScratchCalendar) -> None:
    gone = scratch.written(scratch.creation(Details("Gone", scratch.monday)))
    scratch.account.write(scratch.removal(gone))
    new = scratch.account.write(scratch.creation(Details("New", scratch.monday))).stored
    scratch.token = None
    expect(scratch.sync(), {unquote(gone.href), new and unquote(new.href)}, "what it names")


def a_write_over_another_edit_is_a_conflict(scratch: ScratchCalendar) -> None:
    old = scratch.written(scratch.creation(Details("Lunch", scratch.monday)))
    scratch.written(scratch.edit(old, Details("Brunch")))
    for late in (scratch.edit(old, Details(start=scratch.monday + HOUR)), scratch.removal(old)):
        with suppress(StaleData):
            scratch.account.write(late)
            raise Broken("a write with an old ETag went through")
    expect(scratch.sync(), set(), "what the refused writes changed")


def a_lost_answer_can_be_looked_up(scratch: ScratchCalendar) -> None:
    write, stored = scratch.creation(Details("Gym", scratch.monday)), None
    for step in ("creation", "change", "deletion"):
        if stored:
            write = scratch.edit(stored, Details("Swim")) if step == "change" else scratch.removal(stored)
        expect(scratch.account.look(write), None, f"a {step} that was never sent")
        stored, found = scratch.account.write(write).stored, scratch.account.look(write)
        expect(found and bool(found.stored), step != "deletion", f"whether the event is there after the {step}")


def a_repeated_creation_makes_one_event(scratch: ScratchCalendar) -> None:
    write = scratch.creation(Details("Once", scratch.monday))
    scratch.sync()
    for _ in range(2):
        with suppress(StaleData):
            scratch.account.write(write)
    expect(len(scratch.sync()), 1, "the number of new events")


def a_change_keeps_the_notes(scratch: ScratchCalendar) -> None:
    write = scratch.creation(Details("Talk", scratch.monday))
    noted = (write.ical or "").replace("END:VEVENT", "DESCRIPTION:Bring slides\r\nEND:VEVENT")
    moved = scratch.written(scratch.edit(scratch.written(replace(write, ical=noted)), Details("Keynote")))
    expect(parse(moved.ical).parts("VEVENT")[0].text("DESCRIPTION").strip(), "Bring slides", "the notes")


def a_series_and_its_occurrences_change(scratch: ScratchCalendar) -> None:
    series = scratch.written(scratch.creation(Details("Standup", scratch.monday, repeat="FREQ=WEEKLY;COUNT=6")))
    series = scratch.written(scratch.edit(series, Details("Demo", scratch.monday + 8 * DAY), "this", 1))
    series = scratch.written(scratch.removal(series, "this", 3))
    series = scratch.written(scratch.edit(series, Details(location="Hall"), "series"))
    series = scratch.written(scratch.edit(series, Details(start=scratch.monday + DAY + HOUR), "series"))
    series = scratch.written(scratch.removal(series, "following", 4))
    expect(len(scratch.occurrences(series.ical)), 4, "the number of occurrences")
    scratch.account.write(scratch.removal(series))
    expect(scratch.sync(), {unquote(series.href)}, "what a sync names")


def a_series_of_whole_days_skips_one(scratch: ScratchCalendar) -> None:
    daily = Details("Leave", scratch.monday.date() + 14 * DAY, repeat="FREQ=DAILY;COUNT=3")
    series = scratch.written(scratch.removal(scratch.written(scratch.creation(daily)), "this", 1))
    scratch.written(scratch.edit(series, Details("Travel"), "this", 1))


CHECKS = (
    the_calendar_is_listed_as_own_and_writable,
    an_event_is_made_changed_and_deleted,
    whole_days_become_hours_and_back,
    a_sync_brings_only_what_changed,
    a_full_sync_finds_what_was_missed,
    a_write_over_another_edit_is_a_conflict,
    a_lost_answer_can_be_looked_up,
    a_repeated_creation_makes_one_event,
    a_change_keeps_the_notes,
    a_series_and_its_occurrences_change,
    a_series_of_whole_days_skips_one,
)
