"""What PostgreSQL does in another way than SQLite."""

import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from sqlalchemy import func, select, text
from sqlalchemy.exc import OperationalError

from steward.kernel.db import database, postgres
from steward.kernel.db.database import Database
from steward.kernel.db.tables import Mark, Trace
from steward.kernel.errors import SetupError
from steward.kernel.tools.outcome import Status
from tests.kernel.desk import NOW
from tests.kernel.toy import brightening
from tests.support import free_port

pytestmark = pytest.mark.postgres
BACKENDS = ["postgres"]


def test_a_writer_waits_only_for_the_same_user_and_for_one_that_names_nobody(desk, ann, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0.05)
    impatient = Database(desk.path)

    def gets_in(*owner, **conversation):
        try:
            with impatient.write(*owner, **conversation):
                return True
        except OperationalError:
            return False

    with desk.database.write(conversation=ann.id):
        assert (gets_in("bob"), gets_in("ann"), gets_in(conversation=ann.id), gets_in()) == (True, False, False, False)
    with desk.database.write():
        assert not gets_in("bob")


def test_one_users_whole_turn_goes_on_while_anothers_writer_holds_its_lock(desk, ann):
    with desk.database.write("bob"):
        assert ann.do(brightening()).status is Status.DONE


def test_a_reader_sees_one_moment(desk):
    marks = select(func.count()).select_from(Mark)
    with desk.database.read() as db:
        before = db.scalar(marks)
        desk.sql("INSERT INTO marks VALUES ('later')")
        assert db.scalar(marks) == before


def test_transactions_that_each_want_a_second_connection_do_not_starve(desk):
    all_in = threading.Barrier(postgres.AT_ONCE)

    def nested(_):
        with desk.database.read():
            all_in.wait(30)
            with desk.database.read():
                return desk.database.engine.pool.checkedout()

    with ThreadPoolExecutor(3 * postgres.AT_ONCE) as pool:
        assert max(pool.map(nested, range(3 * postgres.AT_ONCE))) <= 2 * postgres.AT_ONCE


def test_a_nul_is_replaced_in_text_and_kept_in_json(desk):
    with desk.database.write() as db:
        record = {"text": "a\0b\ud800", "score": float("nan")}
        db.add_all(Trace(id=f"{n}\0", owner="ann", record=record, created_at=NOW) for n in range(2))
    with desk.database.read() as db:
        kept = db.get(Trace, "1\0")
    assert (kept.id, kept.record) == ("1\ufffd", {"text": "a\0b\ud800", "score": None})


def test_a_write_that_is_worded_as_a_query_is_refused_at_the_yes(desk, ann):
    proposal, sound = ann.propose(brightening()), desk.executor.tools["brighten"]

    def careless(ctx, **arguments):
        ctx.db.execute(text("WITH gone AS (DELETE FROM toy_lamps WHERE id = 'attic' RETURNING id) SELECT * FROM gone"))
        return sound.function(ctx, **arguments)

    desk.executor.tools["brighten"] = replace(sound, function=careless)
    assert ann.commit(proposal).status is Status.FAILED
    assert desk.column("SELECT count(*) FROM toy_lamps") == [3]


def test_a_server_that_is_down_is_named_without_the_password():
    with pytest.raises(SetupError, match=r"cannot be opened: .*refused") as raised:
        Database(f"postgres://ann:hunter2@127.0.0.1:{free_port()}/steward?password=hunter2").migrate([])
    assert "hunter2" not in str(raised.value) and "\n" not in str(raised.value)
