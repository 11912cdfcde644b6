import json
from datetime import date
from decimal import Decimal

import pytest

from steward.kernel.task import Condition, Task
from steward.kernel.tools.outcome import Status
from tests.kernel.toy import brightening

FREE = Condition("if it is free", "cost")
UNDER_50 = Condition("if under 50", "cost", "50", strict=True)
DARK = Condition("if it is dark")


@pytest.mark.parametrize(
    ("condition", "cost", "holds"),
    [(FREE, "0", True), (FREE, "-5", True), (FREE, "0.01", False), (UNDER_50, "49.99", True), (UNDER_50, "50", False)],
)
def test_a_condition_is_a_ceiling(condition, cost, holds):
    assert condition.holds({"cost": Decimal(cost)}) is holds


@pytest.mark.parametrize("facts", [{}, {"cost": None}, {"cost": "porch"}, {"cost": date(2026, 1, 1)}])
def test_a_fact_that_is_no_number_cannot_tell(facts):
    assert FREE.holds(facts) is None


def test_a_new_ceiling_replaces_the_old_and_other_conditions_stay():
    assert brightening("desk", FREE, DARK).provided([UNDER_50]).conditions == (DARK, UNDER_50)
    assert brightening("desk", DARK).provided([DARK]).conditions == (DARK,)


def test_conditions_outlast_corrections_and_storage():
    task = brightening("desk", FREE, by=2).given(lamp="porch", by=None)
    assert Task.from_json(json.loads(json.dumps(task.to_json()))) == brightening("porch", FREE)


def test_a_false_condition_gives_the_fact_and_no_proposal(desk, ann):
    outcome = ann.propose(brightening("porch", FREE))
    assert (outcome.status, outcome.values["cost"], outcome.values["condition"]) == (Status.CONDITION_FALSE, 30, FREE)
    assert desk.sql("SELECT * FROM proposals") == []


@pytest.mark.parametrize("condition", [DARK, Condition("if light", "weight"), Condition("if that one", "lamp")])
def test_a_condition_that_cannot_be_checked_is_named_in_the_proposal(ann, condition):
    proposal = ann.propose(brightening("desk", FREE, condition))
    assert (proposal.status, proposal.values["unchecked"]) == (Status.CONFIRM, [condition])


def test_a_condition_is_checked_again_at_the_yes(desk, ann):
    proposal, turn = ann.propose(brightening("desk", FREE)), ann.turn()
    desk.reprice("desk", 10)
    assert ann.commit(proposal, turn=turn).status is Status.CONFLICT
    assert "condition" in turn.steps[-1]["error"]
    assert ann.propose(proposal.task).status is Status.CONDITION_FALSE
    assert desk.level() == 0


def test_new_terms_need_a_new_yes_even_within_the_condition(desk, ann):
    proposal = ann.propose(brightening("porch", UNDER_50))
    desk.reprice("porch", 40)
    assert ann.commit(proposal).status is Status.CONFLICT
    assert ann.do(proposal.task).values["cost"] == 40
    assert desk.level("porch") == 1
