import sqlite3
import subprocess
import sys
import threading
from contextlib import ExitStack, closing
from datetime import timedelta
from decimal import Decimal
from zoneinfo import ZoneInfo

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from steward.assistant import Assistant
from steward.kernel.db.database import Database
from steward.kernel.db.schema import VERSION_TABLE
from steward.kernel.db.tables import Base, Mark, Trace
from steward.kernel.errors import SetupError
from steward.settings import CHECKOUT, Settings
from tests.kernel.desk import NOW, Desk
from tests.kernel.toy import Lamp

OPEN_ON_CUE = """
import sys, alembic.command, alembic.config
from steward.assistant import Assistant, Settings
print("ready", flush=True)
input()
Assistant(Settings.from_environment({"STEWARD_DB": sys.argv[1], "STEWARD_TZ": "UTC"}))
"""


def start(path):
    return Assistant(Settings.from_environment({"STEWARD_DB": str(path), "STEWARD_NOW": NOW.isoformat()}))


@pytest.fixture
def file(tmp_path):
    return Desk(tmp_path / "a 100% new folder" / "steward.sqlite3", {})


def test_the_migrations_make_the_tables_that_the_models_describe(file):
    with start(file.path).database.read() as db:
        # A full-text index has tables of its own, which no model describes.
        options = {"version_table": VERSION_TABLE, "include_name": lambda name, *_: not str(name).startswith("fts_")}
        context = MigrationContext.configure(db.connection(), opts=options)
        assert compare_metadata(context, Base.metadata) == []
    assert file.column("PRAGMA journal_mode") == ["wal"]


def test_starting_again_changes_nothing(file):
    start(file.path)
    file.sql("DELETE FROM hotel_orders")
    before = file.dump()
    start(f"sqlite:///{file.path}")
    assert file.dump() == before


@pytest.mark.postgres
def test_two_processes_may_make_the_database_at_once(new_database):
    file = Desk(new_database(), {})
    command = [sys.executable, "-c", OPEN_ON_CUE, str(file.path)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    with ExitStack() as stack:
        processes = [stack.enter_context(subprocess.Popen(command, cwd=CHECKOUT, **pipes)) for _ in range(2)]
        assert [process.stdout.readline() for process in processes] == ["ready\n"] * 2
        for process in processes:
            process.stdin.write("go\n")
        assert [process.wait(60) for process in processes] == [0, 0]
    assert file.column("SELECT id FROM hotel_orders ORDER BY id") == ["DEMO-A", "DEMO-B", "DEMO-X"]


def test_a_new_file_that_another_connection_has_locked_is_waited_for(file):
    with closing(sqlite3.connect(file.path, isolation_level=None, check_same_thread=False)) as other:
        other.execute("BEGIN IMMEDIATE")
        release = threading.Timer(0.3, other.rollback)
        release.start()
        try:
            file.database.migrate([])
        finally:
            release.join()
    assert file.column("PRAGMA journal_mode") == ["wal"]


@pytest.mark.postgres
def test_a_first_start_that_fails_leaves_the_database_new(new_database):
    file = Desk(new_database(), {})
    with pytest.raises(ZeroDivisionError):
        file.database.migrate([], when_new=lambda db: 1 / 0)
    assert file.dump() == {}


@pytest.mark.postgres
def test_a_newer_database_is_refused_untouched(new_database):
    file = Desk(new_database(), {})
    start(file.path)
    file.sql(f"UPDATE {VERSION_TABLE} SET version_num = 'kernel_999' WHERE version_num LIKE 'kernel%'")
    before = file.dump()
    with pytest.raises(SetupError, match=r"newer Steward.*kernel_999"):
        start(file.path)
    assert file.dump() == before


def test_a_file_that_is_no_database_is_refused_untouched(file):
    file.path.write_text("my shopping list\n" * 20)
    with pytest.raises(SetupError, match=r"steward\.sqlite3 cannot be opened: file is not a database"):
        start(file.path)
    assert file.path.read_text() == "my shopping list\n" * 20


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(SetupError, match="cannot be opened"):
        start(tmp_path)


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        (":memory:", "Name a file"),
        ("sqlite://", "Name a file"),
        ("nosuchdb:///steward", "cannot be used"),
        ("nosuchdb://name:port/steward", "cannot be used"),
    ],
)
def test_an_unusable_setting_is_explained(setting, message):
    with pytest.raises(SetupError, match=message):
        Database(setting)


def test_resetting_a_demo_restores_it(file):
    assistant = start(file.path)
    fresh = file.dump()
    file.chat("demo")
    file.sql("UPDATE hotel_orders SET status = 'cancelled'")
    assistant.reset_demo()
    assert file.dump() == fresh


def test_a_database_that_held_other_tables_is_no_demo_and_is_never_reset(file):
    file.sql("CREATE TABLE ledger AS SELECT 42")
    assistant = start(file.path)
    file.chat("ann")
    before = file.dump()
    with pytest.raises(SetupError, match="not made as a demo"):
        assistant.reset_demo()
    assert file.dump() == before
    assert (before["ledger"], before["hotel_orders"]) == ([(42,)], [])


def test_a_read_is_rolled_back(desk):
    with desk.database.read() as db:
        db.add(Mark(name="scribble"))
        db.commit()
    assert desk.dump()["marks"] == []


@pytest.mark.postgres
def test_money_and_instants_come_back_exactly(desk):
    moment = NOW.astimezone(ZoneInfo("Asia/Kathmandu"))
    with desk.database.write() as db:
        db.get(Lamp, "desk").price = Decimal("1234567890123.29")
        db.add(Trace(id="t", owner="ann", record={}, created_at=moment))
    with desk.database.read() as db:
        assert db.get(Lamp, "desk").price == Decimal("1234567890123.29")
        kept = db.get(Trace, "t").created_at
        assert (kept, kept.utcoffset()) == (NOW, timedelta(0))


@pytest.mark.parametrize("url", ["postgresql://ann:hunter2/steward", "post gres://ann:hunter2@host/steward"])
def test_a_malformed_url_is_refused_without_showing_its_password(url):
    with pytest.raises(SetupError) as refusal:
        Database(url, lambda: None)
    assert "hunter2" not in str(refusal.value)
