from decimal import Decimal

import pytest

from steward.kernel.approval.gate import Limits, risks_of
from steward.kernel.changes import Adjust, Insert, Preview
from steward.kernel.errors import Denied
from steward.kernel.modes import Effect, Mode, permits
from steward.kernel.task import Condition, Doubt, Task
from steward.kernel.tools.outcome import Status
from tests.kernel.toy import Box, Lamp, brightening

SKETCH = Task("sketch", {"count": 1})


def test_the_mode_table():
    modes = (Mode.READ_ONLY, Mode.DRAFT, Mode.FULL_AUTO)
    assert {effect.value: [permits(mode, effect).value for mode in modes] for effect in Effect} == {
        "read": ["run", "run", "run"],
        "note": ["deny", "run", "run"],
        "write": ["deny", "ask", "run"],
        "risky_write": ["deny", "ask", "ask"],
    }


@pytest.mark.parametrize("mode", Mode)
def test_a_read_runs_in_every_mode_and_stores_nothing(desk, mode):
    chat = desk.chat("ann", mode)
    before = desk.dump()
    outcome = chat.read(Task("look", {"lamp": "desk"}))
    assert (outcome.status, outcome.rows) == (Status.ANSWERED, [{"level": 0}])
    assert desk.dump() == before


@pytest.mark.parametrize("task", [brightening(), SKETCH], ids=["write", "note"])
def test_read_only_is_refused_at_every_door_of_the_executor_and_audited(desk, ann, task):
    proposal = ann.propose(task)
    ann.switch(Mode.READ_ONLY)
    before = desk.dump()
    assert [ann.read(task).status, ann.propose(task).status, ann.commit(proposal).status] == [Status.DENIED] * 3
    assert desk.dump() | {"audit": []} == before
    assert desk.sql("SELECT owner, tool, event FROM audit") == [("ann", task.tool, "denied")] * 3


def test_read_only_offers_no_options_for_a_write(desk):
    with pytest.raises(Denied):
        desk.chat("ann", Mode.READ_ONLY).options(Task("brighten"), "lamp")


def test_a_write_cannot_be_run_as_a_read(desk):
    chat = desk.chat("ann", Mode.FULL_AUTO)
    before = desk.dump()
    assert chat.read(brightening()).status is Status.FAILED
    assert desk.dump() == before


@pytest.mark.parametrize(
    ("mode", "task", "waits"),
    [
        (Mode.DRAFT, SKETCH, False),
        (Mode.DRAFT, SKETCH.given(count=6), True),
        (Mode.DRAFT, brightening(), True),
        (Mode.FULL_AUTO, brightening(), False),
        (Mode.FULL_AUTO, brightening("desk", Condition("if free", "cost")), False),
        (Mode.FULL_AUTO, brightening("porch"), True),
        (Mode.FULL_AUTO, brightening().doubted(Doubt.GUESSED), True),
        (Mode.FULL_AUTO, brightening("desk", Condition("if it is dark")), True),
    ],
)
def test_only_what_need_not_wait_commits_without_a_yes(desk, mode, task, waits):
    chat = desk.chat("ann", mode)
    proposal = chat.propose(task)
    before = desk.dump()
    assert proposal.waits is waits
    assert chat.commit(proposal, agreed=False).say == ("needs_yes" if waits else "done")
    assert (desk.dump() == before) is waits


def test_leaving_full_auto_makes_an_open_proposal_wait(desk):
    chat = desk.chat("ann", Mode.FULL_AUTO)
    proposal = chat.propose(brightening())
    chat.switch(Mode.DRAFT)
    assert chat.commit(proposal, agreed=False).say == "needs_yes"


def test_a_task_held_after_its_proposal_still_waits(desk):
    chat = desk.chat("ann", Mode.FULL_AUTO)
    proposal = chat.propose(brightening())
    assert chat.commit(proposal, agreed=False, task=proposal.task.doubted(Doubt.GUESSED)).say == "needs_yes"
    assert desk.level() == 0


@pytest.mark.parametrize(
    ("preview", "limits", "risks"),
    [
        (Preview([]), Limits(), []),
        (Preview([], Decimal("0.01")), Limits(), ["money"]),
        (Preview([], Decimal(-20)), Limits(), ["money"]),
        (Preview([], Decimal(20)), Limits(money=Decimal(20)), []),
        (Preview([Insert(Lamp())] * 5), Limits(), []),
        (Preview([Insert(Lamp())] * 6, Decimal(1)), Limits(), ["money", "many_records"]),
        (Preview([Adjust(Box(), bulbs=-1)] * 6), Limits(), []),
    ],
)
def test_a_risk_begins_just_past_its_limit(preview, limits, risks):
    assert risks_of(brightening(), preview, limits) == risks
