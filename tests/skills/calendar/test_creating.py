from datetime import timedelta

import pytest

from steward.kernel.modes import Mode
from steward.kernel.task import Condition, Task
from steward.kernel.tools.outcome import Status
from tests.skills.calendar.diary import shown

AFTERNOON = {"date": "2026-10-15", "part_of_day": "afternoon"}


@pytest.mark.parametrize(
    ("arguments", "start", "end"),
    [
        ({"start": "2026-10-15T15:00"}, "15 15:00", "16:00"),
        ({"start": "2026-10-15T15:00/2026-10-15T15:20"}, "15 15:00", "15:20"),
        ({"start": "2026-10-15T23:00", "end": "01:00"}, "15 23:00", "01:00"),
        ({"start": "2026-10-15T15:00", "minutes": 30, "shift": -60, "stretch": 15}, "15 14:00", "14:45"),
        ({"start": "2026-10-15T09:00+01:00"}, "15 16:00", "17:00"),
        ({"start": "11:00"}, "14 11:00", "12:00"),
        ({"start": "09:00"}, "15 09:00", "10:00"),
        ({"start": {"date": "2026-10-14", "time": "09:00", "said": {"weekday": 2}}}, "21 09:00", "10:00"),
        ({"start": AFTERNOON, "minutes": 45}, "15 12:00", "12:45"),
        ({"start": {"date": "2026-10-15", "part_of_day": "evening"}, "find_time": True}, "15 18:00", "19:00"),
        ({"start": {"date": "2026-10-15", "time": "16:00", "bound": "after"}, "minutes": 30}, "15 16:00", "16:30"),
        ({"start": "2026-10-17/2026-10-20", "find_time": True}, "19 09:00", "10:00"),
        ({"start": "2026-10-15T15:00", "reminder": True}, "15 15:00", "15:00"),
    ],
)
def test_what_was_said_gives_the_time(diary, arguments, start, end):
    diary.do("create_event", title="Talk", **arguments)
    assert diary.times() == [("Talk", start, end)]


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ({"start": AFTERNOON}, "ask.time"),
        ({"start": "2026-10-15"}, "ask.time"),
        ({"start": "2026-10-14T08:00"}, "past_time"),
        ({"start": "2026-10-13", "all_day": True}, "past_time"),
        ({"start": "2026-10-15T15:00", "end": "14:00"}, "ends_too_soon"),
        ({"start": "2026-10-15T15:00", "repeat": "FREQ=SECONDLY"}, "no_such_repeat"),
        ({"start": "2026-10-15T15:00", "repeat": "FREQ=DAILY", "end": "2026-10-01"}, "repeat_ends_first"),
        ({"start": "2026-10-15T15:00", "minutes": 10**9}, "out_of_range"),
        ({"start": "2026-10-15T15:00", "title": "x" * 201}, "too_much_text"),
        ({"start": "9999-12-31T23:30"}, "malformed"),
        ({"start": "soon"}, "malformed"),
        ({"start": "2027-03-14T02:30", "zone": "America/New_York"}, "skipped_time"),
    ],
)
def test_a_vague_or_impossible_time_is_asked_about(diary, arguments, reason):
    outcome = diary.ask("create_event", **arguments)
    assert (outcome.status, outcome.say) == (Status.CLARIFY, reason)


def test_days_without_an_hour_are_whole_days(diary):
    diary.do("create_event", title="Leave", start="2026-10-19/2026-10-21")
    [leave] = diary.events()
    assert (leave.all_day, leave.end - leave.start) == (True, timedelta(days=3))


def test_a_series_begins_on_its_first_day_to_come_and_ends_when_told(diary):
    diary.do("create_event", start="09:00", repeat="FREQ=WEEKLY;BYDAY=WE,FR", end="2026-10-23")
    assert [shown(one.start) for one in diary.events("2027-01-01 00:00")] == ["16 09:00", "21 09:00", "23 09:00"]


def test_a_series_keeps_its_own_zones_hour_when_the_clocks_change(diary):
    diary.do("create_event", start={"time": "09:00", "zone": "Europe/London"}, repeat="FREQ=WEEKLY;BYDAY=TU", count=2)
    assert [shown(one.start) for one in diary.events("2027-01-01 00:00")] == ["20 16:00", "27 17:00"]


def test_a_clash_names_the_event_and_offers_the_nearest_times(diary):
    diary.add("Audit", "15 14:30", 90)
    outcome = diary.ask("create_event", start="2026-10-15T15:00")
    assert (outcome.say, [row["title"] for row in outcome.values["clashes"]]) == ("clash", ["Audit"])
    assert [shown(one.facts["start"]) for one in outcome.options] == ["15 13:30", "15 16:00", "15 17:00"]


def test_a_time_offered_for_a_series_is_free_every_time(diary):
    diary.add("Audit", "15 15:00")
    diary.add("Visit", "22 13:00", 120)
    outcome = diary.ask("create_event", start="2026-10-15T15:00", repeat="FREQ=WEEKLY")
    assert [shown(one.facts["start"]) for one in outcome.options] == ["15 12:00", "15 16:00", "15 17:00"]


def test_insisting_still_waits_for_a_yes_and_a_reminder_never_clashes(diary):
    diary.add("Audit", "15 15:00")
    assert diary.ask("create_event", Mode.FULL_AUTO, start="2026-10-15T15:00", allow_clash=True).waits
    assert not diary.ask("create_event", Mode.FULL_AUTO, start="2026-10-15T15:30", reminder=True).waits


def test_only_if_i_am_free_is_a_condition(diary):
    diary.add("Audit", "15 15:00")
    outcome = diary.ask("create_event", conditions=(Condition("if free", "unavailable"),), start="2026-10-15T15:00")
    assert outcome.status is Status.CONDITION_FALSE


def test_of_other_people_only_busy_times_are_used(diary):
    diary.add("Therapy", "15 12:00", 120, owner="Bo")
    found = diary.ask("create_event", start=AFTERNOON, find_time=True, participants=["bo", "Cy"])
    assert (shown(found.values["start"]), found.values["unknown"]) == ("15 14:00", ["Cy"])
    clash = diary.ask("create_event", start="2026-10-15T13:00", participants=["Bo"])
    free = diary.ask("find_free_time", when="2026-10-15T13:00", participants=["Bo"])
    assert clash.values["busy_people"] == free.values["busy_people"] == ["Bo"]
    assert "Therapy" not in repr([found, clash, free])


def test_with_no_room_the_next_days_are_offered(diary):
    diary.add("Workshop", "16 09:00", 540)
    outcome = diary.ask("create_event", start="2026-10-16", minutes=60)
    assert (outcome.say, shown(outcome.options[0].facts["start"])) == ("no_free_time", "19 09:00")


@pytest.mark.parametrize("arguments", [{"start": "2026-10-15T12:00"}, {"start": AFTERNOON, "find_time": True}])
def test_a_slot_taken_before_the_yes_is_a_conflict(diary, arguments):
    chat = diary.chat("ann")
    proposal = chat.propose(Task("create_event", arguments))
    diary.add("Lunch", "15 12:30")
    assert chat.commit(proposal).status is Status.CONFLICT and len(diary.events()) == 1
