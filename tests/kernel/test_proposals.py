from datetime import datetime, timedelta, timezone

import pytest

from steward.kernel.task import Condition
from steward.kernel.tools.outcome import Status
from tests.kernel.toy import BRIGHTEST, brightening


def test_a_proposal_changes_nothing_else(desk, ann):
    before = desk.dump()
    proposal = ann.propose(brightening("porch", by=2))
    assert (proposal.status, proposal.values["cost"], proposal.values["by"]) == (Status.CONFIRM, 30, 2)
    assert desk.dump() | {"proposals": []} == before


def test_a_proposal_commits_once(desk, ann):
    proposal = ann.propose(brightening())
    assert [ann.commit(proposal).say, ann.commit(proposal).say] == ["done", "expired"]
    assert desk.level() == 1


@pytest.mark.parametrize("user", ["ann", "bob"])
def test_a_proposal_commits_only_in_its_own_conversation(desk, ann, user):
    proposal, elsewhere = ann.propose(brightening()), desk.chat(user)
    elsewhere.propose(proposal.task)
    assert elsewhere.commit(proposal).say == "expired"
    assert desk.level() == 0
    assert ann.commit(proposal).status is Status.DONE


@pytest.mark.parametrize("other", [brightening("porch"), brightening(by=2), brightening("desk", Condition("if dark"))])
def test_a_proposal_commits_only_its_own_task(desk, ann, other):
    proposal = ann.propose(brightening())
    before = desk.dump()
    assert ann.commit(proposal, task=other).say == "expired"
    assert desk.dump() == before


def test_a_yes_to_old_terms_does_not_commit_the_new_ones(desk, ann):
    old = ann.propose(brightening())
    desk.reprice("desk", 10)
    ann.propose(brightening())
    assert ann.commit(old).say == "expired"
    assert desk.sql("SELECT state FROM proposals ORDER BY state DESC") == [("replaced",), ("open",)]


def test_a_declined_proposal_cannot_be_committed(desk, ann):
    proposal = ann.propose(brightening())
    ann.decline()
    assert ann.commit(proposal).say == "expired"
    assert desk.column("SELECT state FROM proposals") == ["declined"]


def test_showing_the_same_terms_again_keeps_the_proposal_and_renews_it(desk, ann):
    first = ann.propose(brightening())
    desk.now += timedelta(minutes=10)
    assert ann.propose(brightening()).offer == first.offer
    desk.now += timedelta(minutes=10)
    assert ann.commit(first).status is Status.DONE


@pytest.mark.parametrize(("seconds", "says"), [(899, "done"), (900, "expired")])
@pytest.mark.parametrize(
    "made",
    [
        pytest.param(datetime(2026, 10, 14, 12, tzinfo=timezone.utc), id="an ordinary day"),
        pytest.param(datetime(2026, 11, 1, 5, 50, tzinfo=timezone.utc), id="before the clocks go back"),
        pytest.param(datetime(2026, 11, 1, 6, 10, tzinfo=timezone.utc), id="in the repeated hour"),
    ],
)
def test_a_proposal_lasts_fifteen_minutes(desk, made, seconds, says):
    chat, desk.now = desk.chat("ann", zone="America/New_York"), made
    proposal = chat.propose(brightening())
    desk.now += timedelta(seconds=seconds)
    assert chat.commit(proposal).say == says


def test_an_expired_proposal_is_not_revived_by_asking_again(desk, ann):
    late = ann.propose(brightening())
    desk.now += timedelta(hours=1)
    fresh = ann.propose(brightening())
    assert [ann.commit(late).say, ann.commit(fresh).say] == ["expired", "done"]


@pytest.mark.parametrize(
    "meanwhile",
    [
        "UPDATE toy_lamps SET version = 2",
        "UPDATE toy_lamps SET price = 1",
        "UPDATE toy_lamps SET owner = 'bob'",
        f"UPDATE toy_lamps SET level = {BRIGHTEST}",
        "DELETE FROM toy_lamps",
        "UPDATE toy_boxes SET bulbs = 0",
    ],
)
def test_a_change_behind_the_users_back_is_a_conflict(desk, ann, meanwhile):
    proposal = ann.propose(brightening())
    desk.sql(meanwhile)
    before = desk.dump()
    assert ann.commit(proposal).status is Status.CONFLICT
    assert desk.dump() == before


def test_a_change_to_other_rows_or_a_shared_counter_is_no_conflict(desk, ann):
    proposal = ann.propose(brightening())
    desk.touch("porch")
    desk.sql("UPDATE toy_boxes SET bulbs = 7")
    assert ann.commit(proposal).status is Status.DONE
    assert desk.column("SELECT bulbs FROM toy_boxes") == [6]
