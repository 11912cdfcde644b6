"""Plans on a calendar that lives on a server."""

import pytest

from steward.kernel.task import Task
from steward.kernel.tools.outcome import Status
from tests.skills.calendar.test_constraints import change, create, plan, with_plans


@pytest.fixture
def lunch(office, ann):
    with_plans(office)
    return office.column("SELECT id FROM calendar_events")[0]


def test_steps_on_one_object_become_one_write(office, ann, phone, proxy, lunch):
    calls = [create("Call", "16 10:00"), change({"from": "s0.event_id"}, new_title="Chat")]
    calls += [create("Slip", "16 14:00"), ("delete_event", {"event_id": {"from": "s2.event_id"}})]
    proposal = ann.propose(plan(*calls, change(lunch, shift=30), change(lunch, new_title="Brunch")))
    assert office.titles() == phone.titles() == ["Lunch"]
    assert ann.commit(proposal).status is Status.DONE
    assert office.titles() == phone.titles() == ["Brunch", "Chat"]
    assert "DTSTART:20261015T123000Z" in phone.send("GET", "home/lunch.ics")
    assert office.column("SELECT count(*) FROM parcels") == [2]
    assert (ann.do(Task("undo_change")).status, phone.titles()) == (Status.DONE, ["Lunch"])


def test_remote_steps_see_each_other(ann, lunch):
    first = create("A", "16 10:00")
    assert ann.propose(plan(first, create("B", "16 10:30"))).say == "clash"
    assert ann.propose(plan(first, create("B", "16 10:30", allow_clash=True), no_overlaps={})).say == "plans.overlap"
    assert ann.propose(plan(change(lunch, shift=60), create("B", "15 20:00", minutes=30))).offer


def test_a_partial_result_names_its_steps_and_the_rest_is_resumed(office, ann, phone, proxy, lunch):
    task = plan(create("Call", "16 10:00"), change(lunch, new_title="Brunch"), create("Gym", "16 17:00"))
    proxy.writes = [proxy.forward, lambda _: (429, {}, b"")]
    partial = ann.do(task)
    assert (partial.status, partial.values["delivered"]) == (Status.PARTIAL, ["Call"])
    assert partial.values["waiting"] == ["Lunch", "Gym"]
    assert office.titles() == phone.titles() == ["Call", "Lunch"]
    assert office.executor.outbox.resume(ann.turn(), task).status is Status.DONE
    assert office.titles() == phone.titles() == ["Brunch", "Call", "Gym"]
