import pytest

from steward.kernel.modes import Mode
from steward.kernel.tools.outcome import Status
from steward.skills.calendar.occurrence import Person
from tests.skills.calendar.diary import shown

NEXT_WEEK = {"from": {"date": "2026-10-19"}, "to": {"date": "2026-10-25"}, "period": "week"}


@pytest.fixture
def week(diary):
    diary.add("Design review", "15 10:00", participants=[Person("Priya Rao", "priya@work.example")])
    diary.add("Code review", "15 14:00", 30)
    diary.add("项目 A 周会", "16 11:00")
    diary.add("Dinner", "16 19:00", 120)
    diary.add("Sync", "12 09:00", 15, repeat="FREQ=WEEKLY;BYDAY=MO")
    return diary


@pytest.mark.parametrize(
    ("description", "title", "sure"),
    [
        ({"when": "2026-10-15T14:00"}, "Code review", True),
        ({"when": "2026-10-15T10:30"}, "Design review", True),
        ({"when": {"time": "07:00", "bare_hour": True}}, "Dinner", True),
        ({"when": {"date": "2026-10-15", "part_of_day": "afternoon"}}, "Code review", True),
        ({"named": "design"}, "Design review", True),
        ({"named": "项目A周会"}, "项目 A 周会", True),
        ({"people": ["priya"]}, "Design review", True),
        ({"upcoming": True}, "Design review", True),
        ({"named": "desing review"}, "Design review", False),
    ],
)
def test_an_event_is_found_by_its_description_and_a_loose_match_waits(week, description, title, sure):
    outcome = week.ask("delete_event", Mode.FULL_AUTO, **description)
    assert ([row["title"] for row in outcome.values["events"]], outcome.waits) == ([title], not sure)


@pytest.mark.parametrize("description", [{"named": "项目 B 周会"}, {"named": "dentist"}, {"when": "2026-10-17"}])
def test_what_is_not_there_is_not_found(week, description):
    assert week.ask("delete_event", **description).status is Status.NOT_FOUND


def test_someone_elses_event_is_not_found_by_its_id(diary):
    theirs = diary.add("Therapy", "15 10:00", owner="Bo")
    assert diary.ask("delete_event", event_id=theirs).status is Status.NOT_FOUND


def test_several_matches_bring_options_in_order(week):
    outcome = week.ask("update_event", named="review", shift=30)
    assert [one.facts["title"] for one in outcome.options] == ["Design review", "Code review"]


@pytest.mark.parametrize(
    ("named", "change", "start", "end"),
    [
        ("code", {"start": "16:00"}, "15 16:00", "16:30"),
        ("code", {"start": "2026-10-20"}, "20 14:00", "14:30"),
        ("code", {"start": NEXT_WEEK}, "22 14:00", "14:30"),
        ("code", {"start": {"part_of_day": "morning"}}, "15 09:00", "09:30"),
        ("code", {"shift": 15}, "15 14:15", "14:45"),
        ("code", {"stretch": 30}, "15 14:00", "15:00"),
        ("code", {"end": "16:00"}, "15 14:00", "16:00"),
        ("dinner", {"start": {"time": "08:00", "bare_hour": True}}, "16 20:00", "22:00"),
    ],
)
def test_what_is_not_said_stays_as_it_is(week, named, change, start, end):
    [before] = [one for one in week.events() if named in one.title.lower()]
    week.do("update_event", named=named, **change)
    [after] = [one for one in week.events() if one.id == before.id]
    assert (shown(after.start), f"{after.end:%H:%M}", after.title) == (start, end, before.title)


def test_title_place_people_and_importance_change(week):
    week.do(
        "update_event",
        named="design",
        new_title="Crit",
        location="4B",
        invited=["Bo"],
        uninvited=["Priya"],
        important=True,
    )
    [crit] = [one for one in week.events() if one.title == "Crit"]
    assert (crit.location, crit.participants, crit.important) == ("4B", (Person("Bo"),), True)


@pytest.mark.parametrize(
    ("scope", "clocks"),
    [(None, ["09:00", "11:00", "09:00"]), ("following", ["09:00", "11:00", "11:00"]), ("series", ["11:00"] * 3)],
)
def test_a_series_moves_as_far_as_was_said(week, scope, clocks):
    week.do("update_event", named="sync", when="2026-10-19", start="11:00", **({"scope": scope} if scope else {}))
    assert [f"{one.start:%H:%M}" for one in week.events() if one.title == "Sync"] == clocks


def test_a_series_with_no_day_named_brings_a_question_and_deleting_it_waits(week):
    assert [one.value for one in week.ask("delete_event", named="sync").options] == ["this", "following", "series"]
    assert week.ask("delete_event", Mode.FULL_AUTO, named="sync", scope="series").waits


def test_clearing_days_is_one_proposal_and_one_undo(week):
    before = week.times()
    done = week.do("delete_event", when="2026-10-16/2026-10-27", scope="all")
    assert len(done.values["events"]) == 4 and [title for title, *_ in week.times()] == [
        "Sync",
        "Design review",
        "Code review",
    ]
    week.do("undo_change")
    assert week.times() == before


def test_clearing_with_no_day_asks_which(week):
    assert week.ask("delete_event", scope="all").say == "ask.which_days"


def test_undo_walks_back_a_change_at_a_time(diary):
    diary.do("create_event", title="Talk", start="2026-10-15T15:00")
    diary.do("update_event", named="talk", shift=60)
    diary.do("delete_event", named="talk")
    for times in ([("Talk", "15 16:00", "17:00")], [("Talk", "15 15:00", "16:00")], []):
        assert diary.do("undo_change").status is Status.DONE and diary.times() == times
    assert diary.ask("undo_change").say == "nothing_to_undo"


def test_undo_is_refused_once_the_event_has_changed(diary):
    diary.do("create_event", title="Talk", start="2026-10-15T15:00")
    diary.sql("UPDATE calendar_events SET ical = replace(ical, 'Talk', 'Walk'), version = version + 1")
    assert diary.ask("undo_change").say == "changed_since"


def test_undo_waits_for_a_yes_if_the_slot_is_taken_or_the_change_is_old(diary):
    diary.add("Talk", "15 15:00")
    diary.do("delete_event", named="talk")
    assert not diary.ask("undo_change", Mode.FULL_AUTO).waits
    now, diary.now = diary.now, diary.now.replace(hour=5)
    assert diary.ask("undo_change", Mode.FULL_AUTO).waits
    diary.now = now
    diary.add("Walk", "15 15:30")
    assert diary.ask("undo_change", Mode.FULL_AUTO).waits
