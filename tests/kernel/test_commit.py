import json
import sqlite3

import pytest
from sqlalchemy import event

from steward.kernel.accounts.turns import Turn, end_turn, recent_receipts
from steward.kernel.errors import StaleTurn
from steward.kernel.tools.outcome import Status
from tests.kernel.toy import BULBS, brightening


def end(desk, turn, status="answered"):
    with desk.database.write() as db:
        end_turn(db, turn, {"status": status})


def stored(desk, statement):
    (text,) = desk.column(statement)
    return json.loads(text)


def fail(*_):
    raise OSError("the disk is full")


@pytest.mark.postgres
def test_a_commit_writes_the_change_and_all_its_records(desk, ann):
    proposal, turn = ann.propose(brightening("porch", by=3)), ann.turn()
    assert ann.commit(proposal, turn=turn).status is Status.DONE
    assert desk.sql("SELECT level, version FROM toy_lamps WHERE id = 'porch'") == [(3, 2)]
    assert desk.column("SELECT bulbs FROM toy_boxes") == [BULBS - 1]
    assert desk.column("SELECT state FROM proposals") == ["committed"]
    assert desk.column("SELECT version FROM conversations") == [1]
    receipt = stored(desk, "SELECT response FROM receipts")
    assert (receipt["status"], receipt["version"], receipt["trace_id"]) == ("done", 1, turn.trace_id)
    (step,) = stored(desk, "SELECT record FROM traces")["steps"]
    assert (step["status"], step["proposal"]) == ("done", proposal.offer)
    assert desk.sql("SELECT owner, event, trace_id FROM audit") == [("ann", "committed", turn.trace_id)]
    audit = stored(desk, "SELECT detail FROM audit")
    assert (audit["agreed"], audit["mode"], audit["terms"]["cost"]) == (True, "draft", "30")
    assert audit["changes"] == [
        {"update": "toy_lamps/porch", "before": {"level": 0}, "after": {"level": 3}, "final": True},
        {"adjust": "toy_boxes/spares", "by": {"bulbs": -1}, "final": True},
    ]


@pytest.mark.parametrize(
    "stage",
    [
        "UPDATE ON toy_lamps",
        "UPDATE ON toy_boxes",
        "UPDATE ON proposals",
        "UPDATE ON conversations",
        "INSERT ON audit",
        "INSERT ON receipts",
        "INSERT ON traces",
    ],
)
@pytest.mark.sqlite_only
def test_a_failure_at_any_stage_writes_nothing_and_the_yes_can_be_tried_again(desk, ann, stage):
    proposal, turn = ann.propose(brightening()), ann.turn()
    desk.sql(f"CREATE TRIGGER fault AFTER {stage} BEGIN SELECT json('broken'); END")
    before = desk.dump()
    outcome = ann.commit(proposal, turn=turn)
    assert (outcome.status, outcome.values) == (Status.FAILED, {"trace_id": turn.trace_id})
    assert desk.dump() == before
    desk.sql("DROP TRIGGER fault")
    assert ann.commit(proposal).status is Status.DONE


def test_a_reply_that_cannot_be_worded_writes_nothing(desk, ann):
    proposal = ann.propose(brightening())
    before = desk.dump()
    assert ann.commit(proposal, reply_for=fail).status is Status.FAILED
    assert desk.dump() == before


@pytest.mark.sqlite_only
def test_a_failure_of_the_commit_itself_writes_nothing_and_frees_the_lock(desk, ann):
    def all_but_commit(_, word, *__):
        return sqlite3.SQLITE_DENY if word == "COMMIT" else sqlite3.SQLITE_OK

    proposal = ann.propose(brightening())
    before = desk.dump()
    event.listen(desk.database.engine, "commit", lambda link: link.connection.set_authorizer(all_but_commit))
    assert ann.commit(proposal).status is Status.FAILED
    assert desk.dump() == before


def test_the_trace_of_a_failed_commit_does_not_say_done(desk, ann):
    proposal, turn = ann.propose(brightening()), ann.turn()
    ann.commit(proposal, turn=turn, reply_for=fail)
    end(desk, turn, "failed")
    assert [step["status"] for step in stored(desk, "SELECT record FROM traces")["steps"]] == ["failed"]


@pytest.mark.postgres
def test_a_turn_that_another_has_overtaken_commits_nothing(desk, ann):
    proposal, slow = ann.propose(brightening()), ann.turn()
    end(desk, ann.turn())
    before = desk.dump()
    assert ann.commit(proposal, turn=slow).status is Status.FAILED
    assert desk.dump() == before


@pytest.mark.postgres
def test_a_request_id_that_has_a_receipt_commits_nothing(desk, ann):
    end(desk, Turn(ann.id, "r1", 0))
    proposal = ann.propose(brightening())
    before = desk.dump()
    assert ann.commit(proposal, turn=Turn(ann.id, "r1", 1)).status is Status.FAILED
    assert desk.dump() == before


def test_a_turn_ends_once(desk, ann):
    turn = ann.turn()
    end(desk, turn)
    with pytest.raises(StaleTurn):
        end(desk, turn)
    assert desk.column("SELECT version FROM receipts") == [1]


def test_recent_receipts_are_the_conversations_last_few_oldest_first(desk, ann):
    for chat in (ann, ann, desk.chat("ann"), ann):
        end(desk, chat.turn())
    with desk.database.read() as db:
        assert [receipt.version for receipt in recent_receipts(db, ann.id, 2)] == [2, 3]
