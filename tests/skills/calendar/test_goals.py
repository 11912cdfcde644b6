from datetime import date, timedelta
from itertools import groupby, pairwise

import pytest

from steward.kernel.modes import Mode
from steward.kernel.tools.outcome import Status
from steward.skills.calendar.store.exporting import as_one_file, stored_objects
from steward.skills.calendar.store.files import read_calendar
from steward.skills.calendar.store.importing import import_reading
from tests.skills.calendar.planning import for_plans, said

LATER = "2027-12-31 00:00"


@pytest.fixture
def empty(diary):
    return for_plans(diary)


def sessions(outcome):
    return [step["facts"]["event"] for step in outcome.values["steps"]]


def minutes(row):
    return (row["end"] - row["start"]) // timedelta(minutes=1)


@pytest.mark.parametrize(
    ("goal", "name"), [("my first half-marathon", "Half marathon"), ("全马", "马拉松"), ("10 km", "10K"), ("5k", "5K")]
)
def test_a_race_builds_up_rests_and_tapers_outside_work(empty, goal, name):
    outcome = empty.ask("plan_goal", goal=goal, deadline="2026-12-20", per_week=3)
    rows = sessions(outcome)
    weeks = [sum(map(minutes, week)) for _, week in groupby(rows, key=lambda row: row["start"].isocalendar().week)]
    assert outcome.values["name"] == name
    assert max(weeks) > weeks[1] * 1.3
    assert weeks[-1] < max(weeks) * 0.6
    assert all((b["start"].date() - a["start"].date()).days > 1 for a, b in pairwise(rows))
    assert rows[-1]["start"].date() < date(2026, 12, 19)
    assert all(row["start"].weekday() > 4 or row["start"].hour >= 18 for row in rows)


def test_any_goal_follows_its_length_frequency_and_deadline_around_other_events(empty):
    empty.add("Choir", "13 18:00", 270, repeat="FREQ=DAILY")
    done = empty.do("plan_goal", goal="pottery", first_day="2026-10-19", days=14, per_week=2, minutes=45)
    assert [minutes(row) for row in sessions(done)] == [45] * 4
    assert all(row["end"].hour < 18 for row in sessions(done))
    assert sum(one.title == "Pottery" for one in empty.events(LATER)) == 4


def test_the_users_days_and_hour_win_even_at_work(empty):
    times = [{"said": {"weekday": 0}}, {"said": {"weekday": 3}}, {"said": {"weekday": 4}, "time": "14:00"}]
    outcome = empty.ask("plan_goal", goal="piano", days=7, times=times, never=[{"said": {"weekday": 3}}])
    assert [f"{row['start']:%a %H:%M}" for row in sessions(outcome)] == ["Fri 14:00", "Mon 14:00"]


def test_a_rushed_or_crowded_plan_says_so_and_waits(empty):
    empty.add("Away", "19 00:00", 7 * 24 * 60)
    outcome = empty.ask("plan_goal", Mode.FULL_AUTO, goal="marathon", deadline="2026-10-27", per_week=7)
    assert outcome.waits
    assert all(part in said(outcome) for part in ("no free time for 6 more", "6 a week", "16 weeks or more"))
    assert "另有 6 次" in said(outcome, "zh")


@pytest.mark.parametrize(
    ("given", "wanted"),
    [
        ({}, "goal"),
        ({"goal": "exam"}, "deadline"),
        ({"goal": "exam", "deadline": "2026-10-01"}, "deadline"),
        ({"goal": "exam", "deadline": "2031-10-01"}, "deadline"),
        ({"goal": "chess", "per_week": 0}, "per_week"),
    ],
)
def test_it_asks_for_what_it_cannot_default(empty, given, wanted):
    outcome = empty.ask("plan_goal", **given)
    assert (outcome.status, outcome.asks or outcome.refuses) == (Status.CLARIFY, wanted)
    assert said(outcome) != said(outcome, "zh")


def test_a_plan_is_shown_and_removed_as_one_after_export_and_import(empty):
    empty.add("Spanish dinner", "16 12:00")
    empty.do("plan_goal", goal="Spanish; A2|B1", days=7, per_week=2)
    empty.do("plan_goal", goal="half marathon", days=7, per_week=2)
    with empty.database.write() as db:
        text = as_one_file(stored_objects(db, "ann"))
    empty.sql("DELETE FROM calendar_events")
    import_reading(empty.database, "ann", read_calendar(text))
    assert "“Spanish; A2|B1”, by Thu 22 Oct 2026: 2 sessions" in said(empty.ask("show_goal", goal="spanish"))
    assert len(empty.ask("remove_goal").options) == 2
    assert empty.ask("remove_goal", goal="marathon").status is Status.NOT_FOUND
    empty.do("remove_goal", goal="半马")
    empty.do("remove_goal")
    assert [one.title for one in empty.events(LATER)] == ["Spanish dinner"]
