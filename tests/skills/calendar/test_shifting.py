import pytest

from steward.kernel.accounts.users import set_preference
from steward.kernel.modes import Mode
from steward.kernel.task import Task
from steward.kernel.tools.outcome import Status
from steward.skills.calendar.occurrence import Person
from tests.skills.calendar.planning import for_plans, left, moves, said

THURSDAY = "2026-10-15"
NEXT_WEEK = {"from": {"date": "2026-10-19"}, "to": {"date": "2026-10-25"}, "period": "week"}
# As the grammar reads them on a Wednesday
TUESDAY, WEDNESDAY = {"date": "2026-10-20", "said": {"weekday": 1}}, {"date": "2026-10-14", "said": {"weekday": 2}}


@pytest.fixture
def empty(diary):
    return for_plans(diary)


@pytest.fixture
def day(empty):
    empty.add("Intake", "15 10:00", participants=[Person("Priya Rao")])
    empty.add("Retro", "15 11:00")
    empty.add("Audit", "15 12:00", important=True)
    return empty


def test_events_take_each_others_places_and_go_round_the_important_one(day):
    done = day.do("shift_events", when=THURSDAY, shift=60, priority="leave")
    assert [one[:2] for one in day.times()] == [("Intake", "15 11:00"), ("Audit", "15 12:00"), ("Retro", "15 13:00")]
    assert left(done) == {"Audit": "important"}


@pytest.mark.parametrize(("shift", "start"), [(60, "15 16:00"), (-60, "15 11:00")])
def test_a_clash_looks_onwards_first_though_backwards_is_nearer(empty, shift, start):
    empty.add("Call", "15 13:30", 30)
    empty.add("Morning block", "15 11:30", 90)
    empty.add("Afternoon block", "15 14:30", 90)
    assert moves(empty.ask("shift_events", when=THURSDAY, named="call", shift=shift)) == {"Call": start}


def test_with_nothing_onwards_it_looks_backwards(empty):
    empty.add("Call", "15 14:00", 30)
    empty.add("Workshop", "15 15:30", 150)
    assert moves(empty.ask("shift_events", when=THURSDAY, named="call", shift=120)) == {"Call": "15 15:00"}


def test_one_that_is_skipped_keeps_its_place_from_the_one_behind(day):
    outcome = day.ask("shift_events", when=THURSDAY, shift=60, priority="leave", on_clash="skip")
    assert (outcome.status, left(outcome)["Intake"], left(outcome)["Retro"]) == (Status.REJECTED, "clash", "clash")


@pytest.mark.parametrize(
    ("amendment", "moved"),
    [
        ({"keep_titles": ["retro"]}, {"Intake", "Audit"}),
        ({"keep_times": [{"time": "11:00", "bare_hour": True}]}, {"Intake", "Audit"}),
        ({"keep_people": ["Priya"], "priority": "leave"}, {"Retro"}),
        ({"only_titles": ["retro"], "only_times": ["10:00"]}, {"Intake", "Retro"}),
        ({"only_titles": ["retro"], "also_titles": ["audit"]}, {"Retro", "Audit"}),
        ({"priority": "only"}, {"Audit"}),
    ],
)
def test_amendments_narrow_the_plan(day, amendment, moved):
    assert moves(day.ask("shift_events", when=THURSDAY, to="2026-10-16", **amendment)).keys() == moved


def test_a_corrected_length_keeps_the_direction(day):
    assert moves(day.ask("shift_events", when=THURSDAY, shift=-30, minutes=45))["Intake"] == "15 09:15"


@pytest.mark.parametrize(
    ("doubt", "english", "chinese"),
    [
        ({"priority": "leave"}, "none of these is marked as important", "都没有标为重要"),
        ({"keep_titles": ["dentist"]}, "called “dentist”", "没有叫“dentist”的"),
    ],
)
def test_a_protection_that_protects_nothing_is_said_and_waits(empty, doubt, english, chinese):
    empty.add("Retro", "15 11:00")
    assert not empty.ask("shift_events", Mode.FULL_AUTO, when=THURSDAY, shift=30).waits
    outcome = empty.ask("shift_events", Mode.FULL_AUTO, when=THURSDAY, shift=30, **doubt)
    assert outcome.waits
    assert english in said(outcome)
    assert chinese in said(outcome, "zh")


def test_a_remembered_rule_protects_an_event(day):
    with day.database.write() as db:
        set_preference(db, "ann", "important_events", ["retro"])
    assert moves(day.ask("shift_events", when=THURSDAY, shift=-30, priority="leave")) == {"Intake": "15 09:30"}


def test_what_cannot_move_is_named_with_its_reason(empty):
    empty.add("Running", "14 09:30")
    empty.add("Theirs", "14 11:00", organizer=Person("Bo", "bo@work.example"))
    empty.add("Sync", "14 15:00", repeat="FREQ=DAILY;COUNT=2")
    empty.do("create_event", title="Fair", start="2026-10-14", all_day=True, busy=False)
    empty.do("create_event", title="Pills", start="2026-10-14T13:00", reminder=True)
    done = empty.do("shift_events", when="2026-10-14", shift=30)
    assert left(done) == {"Running": "begun", "Theirs": "organizer", "Fair": "all_day", "Pills": "reminder"}
    assert [start for title, start, _ in empty.times() if title == "Sync"] == ["14 15:30", "15 15:00"]


def test_a_guests_busy_time_is_avoided(empty):
    empty.add("Dentist", "15 11:00", owner="bo")
    empty.add("Pairing", "15 10:00", participants=[Person("bo")])
    assert moves(empty.ask("shift_events", when=THURSDAY, shift=60)) == {"Pairing": "15 12:00"}


def test_other_hours_keep_the_spacing(day):
    outcome = day.ask("shift_events", when=THURSDAY, to="2026-10-16T14:00")
    assert moves(outcome) == {"Intake": "16 14:00", "Retro": "16 15:00", "Audit": "16 16:00"}


def test_it_asks_which_and_how_far(day):
    assert [day.ask("shift_events", **one).asks for one in ({"shift": 30}, {"when": THURSDAY})] == ["when", "shift"]


def test_one_stale_event_stops_them_all(day):
    chat = day.chat("ann")
    proposal = chat.propose(Task("shift_events", {"when": THURSDAY, "shift": 30}))
    day.do("delete_event", named="Retro")
    assert chat.commit(proposal).status is Status.CONFLICT
    assert [start for _, start, _ in day.times()] == ["15 10:00", "15 12:00"]


@pytest.mark.parametrize("week", [{"when": NEXT_WEEK}, {}])
def test_regrouping_moves_only_the_topics_meetings_that_are_elsewhere(empty, week):
    empty.add("Atlas", "19 10:00")
    empty.add("Atlas demo", "21 10:00")
    empty.add("Atlas QA", "22 14:00", 90)
    empty.add("Borealis", "23 14:00")
    done = empty.do("regroup_events", named="atlas", onto=[TUESDAY, WEDNESDAY], **week)
    assert (moves(done), left(done)) == ({"Atlas": "20 10:00", "Atlas QA": "21 14:00"}, {"Atlas demo": "there"})


def test_regrouping_packs_the_day_and_names_what_does_not_fit(empty):
    empty.add("Offsite", "20 09:00", 300)
    for title, start in (("Atlas 1", "19 15:00"), ("Atlas 2", "22 15:00"), ("Atlas 3", "23 15:00")):
        empty.add(title, start, 120)
    outcome = empty.ask("regroup_events", when=NEXT_WEEK, named="Atlas", onto=[TUESDAY])
    assert moves(outcome) == {"Atlas 1": "20 14:00", "Atlas 2": "20 16:00"}
    assert "“Atlas 3”, Fri 23 Oct 2026, 15:00–17:00: there is no free time for it" in said(outcome)
