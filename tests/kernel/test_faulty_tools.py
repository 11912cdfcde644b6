"""Each fault is tried in a read, in a proposal, and at the yes, where the kernel holds the write lock."""

import threading
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace

import pytest
from sqlalchemy import text, update

from steward.kernel.changes import Preview, Update
from steward.kernel.task import Task
from steward.kernel.tools.outcome import Status
from tests.kernel.toy import Lamp, brightening

ENDLESS = text("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n")


@pytest.fixture(params=["read", "propose", "commit"])
def fails_cleanly(request, desk, ann):
    """Runs a tool that does `fault` first, checks that nothing came of it, and gives the error in the trace."""

    def run(fault, seconds=10, afterwards=lambda: None):
        task = Task("look", {"lamp": "desk"}) if request.param == "read" else brightening()
        proposal, turn = ann.propose(brightening()), ann.turn()
        sound, before = desk.executor.tools[task.tool], desk.dump()

        def faulty(ctx, **arguments):
            fault(ctx.db)
            return sound.function(ctx, **arguments)

        desk.executor.tools[task.tool] = replace(sound, function=faulty)
        desk.limit(tool_seconds=seconds)
        if request.param == "commit":
            outcome = ann.commit(proposal, turn=turn)
        else:
            outcome = getattr(desk.executor, request.param)(turn, task)
        assert (outcome.status, outcome.values) == (Status.FAILED, {"trace_id": turn.trace_id})
        assert desk.dump() == before
        afterwards()
        assert desk.dump() == before

        desk.executor.tools[task.tool] = sound
        desk.limit(tool_seconds=10)
        assert ann.commit(proposal).status is Status.DONE
        return turn.steps[-1]["error"]

    return run


def test_a_tool_that_raises(fails_cleanly, caplog):
    assert "ZeroDivisionError" in fails_cleanly(lambda db: 1 / 0)
    assert "failed, trace " in caplog.text


@pytest.mark.postgres
def test_a_tool_that_sleeps_past_the_limit(fails_cleanly):
    wake = threading.Event()
    assert "ToolTimeout" in fails_cleanly(lambda db: wake.wait(30), 0.05, wake.set)


@pytest.mark.postgres
def test_a_tool_stuck_in_a_query(fails_cleanly):
    assert "ToolTimeout" in fails_cleanly(lambda db: db.execute(ENDLESS), 0.2)


def test_a_tool_that_sleeps_with_a_query_half_read(fails_cleanly):
    wake = threading.Event()

    def dawdle(db):
        for _ in db.connection().execute(text("SELECT * FROM toy_lamps")):
            wake.wait(30)

    assert "ToolTimeout" in fails_cleanly(dawdle, 0.1, wake.set)


@pytest.mark.parametrize("statement", ["SELECT 1", "UPDATE toy_lamps SET level = 99"])
def test_a_tool_that_goes_on_after_its_timeout(fails_cleanly, statement):
    wake, late = threading.Event(), Future()

    def linger(db):
        wake.wait(30)
        try:
            db.execute(text(statement))
            db.commit()
            late.set_result("ran")
        except Exception:
            late.set_result("cut off")

    def let_it_try():
        wake.set()
        assert late.result(30) == "cut off"

    assert "ToolTimeout" in fails_cleanly(linger, 0.05, let_it_try)


def edits_a_row(db):
    db.get(Lamp, "attic").level = 99


def adds_a_row(db):
    db.add(Lamp(id="extra", owner="ann", level=0, price=0))


def deletes_a_row(db):
    db.delete(db.get(Lamp, "attic"))


def flushes(db):
    edits_a_row(db)
    db.flush()


def commits(db):
    edits_a_row(db)
    db.commit()


def runs_an_update(db):
    db.execute(update(Lamp).filter_by(id="attic").values(level=99))


def runs_plain_sql(db):
    db.execute(text("DELETE FROM toy_lamps WHERE id = 'attic'"))


def commits_the_connection(db):
    runs_plain_sql(db)
    db.connection().commit()


def hides_a_refused_flush(db):
    with suppress(RuntimeError):
        flushes(db)
    db.rollback()


def rolls_back(db):
    db.rollback()


@pytest.mark.parametrize(
    "fault",
    [
        edits_a_row,
        adds_a_row,
        deletes_a_row,
        flushes,
        commits,
        runs_an_update,
        runs_plain_sql,
        commits_the_connection,
        hides_a_refused_flush,
        rolls_back,
    ],
)
def test_a_tool_that_writes_by_itself(fails_cleanly, fault):
    assert "must return its changes in a Preview" in fails_cleanly(fault)


def test_a_tool_cannot_change_someone_elses_record(desk, ann):
    def careless(ctx, **_):
        return Preview([Update(ctx.db.get(Lamp, "attic"), level=9)])

    desk.executor.tools["brighten"] = replace(desk.executor.tools["brighten"], function=careless)
    assert ann.propose(brightening()).status is Status.FAILED
