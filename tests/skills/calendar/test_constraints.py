"""Plans on the calendar: what they must respect, and how they are undone."""

import pytest

from steward.kernel.accounts.users import set_preference
from steward.kernel.modes import Mode
from steward.kernel.plans import Constraint, Plan, Step
from steward.kernel.task import Task
from steward.kernel.tools.outcome import Status
from steward.skills.calendar import calendar
from steward.skills.calendar.lookup.importance import RULES
from steward.skills.calendar.occurrence import Person
from steward.skills.plans import plans


def plan(*calls, **constraints):
    steps = [Step(f"s{n}", tool, arguments) for n, (tool, arguments) in enumerate(calls)]
    kinds = [Constraint(kind, values) for kind, values in constraints.items()]
    return Task("run_plan", {"plan": Plan("a goal", steps, kinds).to_json()})


def change(event_id, **arguments):
    return "update_event", {"event_id": event_id, **arguments}


def create(title, start, **more):
    return "create_event", {"title": title, "start": f"2026-10-{start}", **more}


def with_plans(desk):
    desk.serve(calendar, plans)


@pytest.fixture
def ann(diary):
    with_plans(diary)
    return diary.chat("ann", Mode.FULL_AUTO)


def test_one_undo_takes_a_whole_plan_back(diary, ann):
    gym, lunch = diary.add("Gym", "15 09:00"), diary.add("Lunch", "15 12:00")
    before = diary.times()
    made = {"from": "s3.event_id"}
    calls = [change(gym, shift=30), change(gym, shift=30), ("delete_event", {"event_id": lunch})]
    done = ann.do(plan(*calls, create("Call", "15 12:00"), change(made, shift=60)))
    assert diary.times() == [("Gym", "15 10:00", "11:00"), ("Call", "15 13:00", "14:00")]
    assert (done.subject, done.subject_of) == ({"event_id": diary.events()[1].id}, "update_event")
    undone = ann.do(Task("undo_change")).values["parts"][0]["facts"]
    shown = {side: [row["start"][11:16] for row in undone[side]] for side in ("was", "became")}
    assert (diary.times(), shown) == (before, {"was": ["09:00", "12:00"], "became": ["10:00", "13:00"]})
    assert ann.propose(Task("undo_change")).say == "nothing_to_undo"


def test_a_clash_with_an_earlier_step_is_that_steps_question(ann):
    question = ann.propose(plan(create("A", "15 14:00"), create("B", "15 14:30")))
    assert (question.say, question.step, question.asks, len(question.options)) == ("clash", "s1", "start", 3)


def test_a_kept_occurrence_is_safe_from_a_change_to_its_series(diary, ann):
    diary.add("Standup", "15 09:00", repeat="FREQ=DAILY;COUNT=4")
    first, second, third, _ = (one.id for one in diary.events())
    keep = {"event_ids": [second]}
    for call in (
        change(second, new_title="Sync", scope="this"),
        change(first, shift=30, scope="series"),
        ("delete_event", {"event_id": first, "scope": "following"}),
    ):
        assert ann.propose(plan(call, keep=keep)).say == "plans.kept"
    assert ann.propose(plan(change(third, shift=30, scope="following"), keep=keep)).offer
    assert ann.propose(plan(change(third, shift=30), keep={"event_ids": ["Standup"]})).say == "plans.bad_value"


def test_important_means_marked_or_matched_by_a_rule(diary, ann):
    marked, matched = diary.add("Launch", "15 09:00", important=True), diary.add("Board call", "15 11:00")
    with diary.database.write() as db:
        set_preference(db, "ann", RULES, ["board"])
    for call in (change(marked, important=False), change(matched, shift=30), ("delete_event", {"event_id": matched})):
        refusal = ann.propose(plan(call, keep_important={}))
        assert (refusal.status, refusal.say, refusal.step) == (Status.REJECTED, "plans.important", "s0")


def test_a_plan_waits_in_any_mode_when_no_event_in_its_reach_is_important(diary, ann):
    task = plan(change(diary.add("Gym", "15 09:00"), shift=30), keep_important={})
    diary.add("Launch", "22 15:00", important=True)
    proposal = ann.propose(task)
    assert (proposal.waits, proposal.values["doubts"]) == (True, ["nothing_important"])
    diary.add("Review", "15 15:00", important=True)
    assert not ann.propose(task).waits


@pytest.mark.parametrize(
    ("call", "constraint", "say"),
    [
        (create("A", "20 10:00"), {"only_days": {"days": ["2026-10-20"]}}, "propose"),
        (create("A", "21 10:00"), {"only_days": {"days": ["2026-10-20"]}}, "plans.wrong_day"),
        (create("A", "20 23:30"), {"only_days": {"days": ["2026-10-20"]}}, "plans.wrong_day"),
        (create("A", "20 10:00", repeat="FREQ=DAILY"), {"only_days": {"days": ["2026-10-20"]}}, "plans.wrong_day"),
        (create("A", "20 17:00"), {"working_hours": {}}, "propose"),
        (create("A", "20 17:30"), {"working_hours": {}}, "plans.out_of_hours"),
        (create("A", "20 01:00"), {"working_hours": {"opens": "22:00", "closes": "06:00"}}, "propose"),
    ],
)
def test_days_and_hours_bound_what_is_placed(ann, call, constraint, say):
    assert ann.propose(plan(call, **constraint)).say == say


def test_overlaps_count_at_the_end_and_only_if_the_plan_made_them(diary, ann):
    gym, call = diary.add("Gym", "15 09:00"), diary.add("Call", "15 10:00")
    old = diary.add("Old", "15 15:00"), diary.add("Older", "15 15:30")
    onto = change(gym, shift=60, allow_clash=True)
    assert ann.propose(plan(onto, no_overlaps={})).say == "plans.overlap"
    swap = plan(onto, change(call, shift=-60), change(old[0], new_title="Renamed"), no_overlaps={})
    assert ann.do(swap).status is Status.DONE


def test_no_plan_moves_what_someone_else_organises(diary, ann):
    theirs = diary.add("Sync", "15 09:00", organizer=Person("Bo", "bo@example.com"), participants=[Person("Cy")])
    assert ann.propose(plan(change(theirs, shift=30))).say == "plans.not_the_organizer"
    assert ann.propose(plan(change(theirs, notice=10))).offer
    assert diary.ask("update_event", event_id=theirs, shift=30).offer
