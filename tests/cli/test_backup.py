import gzip
from contextlib import closing

import pytest
from click.testing import CliRunner
from sqlalchemy import select

from steward.assistant import Assistant
from steward.cli import main
from steward.kernel.accounts.users import set_preference
from steward.kernel.db.database import Database
from steward.kernel.db.schema import Schema
from steward.kernel.db.tables import Base, Mark
from steward.settings import Settings
from steward.skills import SKILLS
from steward.skills.outreach.storing import store_posts
from steward.skills.outreach.tables import Post
from tests.skills.front_desk import FrontDesk, cancellation
from tests.skills.search.sales_desk import LEADS, SalesDesk, names

SCHEMA = Schema(skill.migrations for skill in SKILLS if skill.migrations)


def steward(database, *words):
    return CliRunner().invoke(main, [*map(str, words)], env={"STEWARD_DB": str(database)}, catch_exceptions=False)


def contents(location):
    with closing(FrontDesk(location)) as desk, desk.database.read() as db:
        tables = Base.metadata.sorted_tables
        return {table.name: db.execute(select(table).order_by(*table.primary_key)).all() for table in tables}


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """The demo in SQLite, with a value of every type."""
    path = tmp_path_factory.mktemp("original") / "steward.sqlite3"
    settings = Settings.from_environment({"STEWARD_DB": str(path), "STEWARD_NOW": "2026-10-14T10:00:00+08:00"})
    with Assistant(settings).database.write() as db:
        for name, value in {"null": None, "number": 5, "text": "a\u2028b\0 字"}.items():
            set_preference(db, "demo", name, value)
        store_posts(db, [{"text": "line\r\nline\u2028"}])
        db.execute(Post.__table__.update().values(vector=b"\0\xff"))
    SalesDesk(path).add(LEADS)
    FrontDesk(path).chat("demo").do(cancellation())
    assert steward(path, "backup", path.with_name("backup")).exit_code == 0
    return path


@pytest.fixture
def saved(original):
    return original.with_name("backup")


@pytest.mark.postgres
def test_a_backup_moves_every_row_there_and_back_and_the_copy_works(original, saved, new_database, tmp_path):
    copy = new_database()
    assert "Restored" in steward(copy, "restore", saved).output
    with closing(FrontDesk(copy)) as desk, desk.database.write() as db:  # a writer beside it holds up nothing
        db.add(Mark(name="uncommitted"))
        db.flush()
        assert "Backed up" in steward(copy, "backup", tmp_path / "again").output
        db.delete(db.get(Mark, "uncommitted"))
    assert steward(tmp_path / "back.sqlite3", "restore", tmp_path / "again").exit_code == 0
    assert contents(original) == contents(copy) == contents(tmp_path / "back.sqlite3")
    assert (tmp_path / "again").stat().st_mode & 0o077 == 0

    assert FrontDesk(copy).chat("demo").do(cancellation("DEMO-B")).say == "done"
    assert "has data" in steward(copy, "restore", saved).output and contents(copy) != contents(original)
    assert steward(copy, "restore", saved, "--replace").exit_code == 0 and contents(copy) == contents(original)
    sales = SalesDesk(copy)
    assert names(sales.ask(sales.chat("sam"), persons=["voss"]).rows) == ["Ada Voss", "Ben Voss"]


def test_a_backup_of_an_older_release_is_migrated(tmp_path):
    old, new = tmp_path / "old.sqlite3", tmp_path / "new.sqlite3"
    with Database(str(old)).write() as db:
        SCHEMA.upgrade(db, "kernel_1")
        db.add(Mark(name="old"))
    steward(old, "backup", tmp_path / "backup")
    steward(new, "restore", tmp_path / "backup")
    assert contents(new)["marks"] == [("old",)]
    assert FrontDesk(old).column("SELECT * FROM steward_version") == ["kernel_1"]


def edited(old, new):
    return lambda data: gzip.compress(gzip.decompress(data).replace(old, new, 1), 1)


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (edited(b'"revisions": [', b'"revisions": ["kernel_999", '), "newer Steward"),
        (edited(b'"version": 1', b'"version": 2'), "newer Steward"),
        (lambda data: data[:-20], "is damaged"),
        (lambda data: b"my shopping list", "is no backup"),
        (lambda data: b"", "is no backup"),
    ],
)
def test_a_bad_backup_is_refused_and_changes_nothing(original, saved, tmp_path, spoil, complaint):
    before = contents(original)
    (tmp_path / "bad").write_bytes(spoil(saved.read_bytes()))
    result = steward(original, "restore", tmp_path / "bad", "--replace")
    assert result.exit_code == 1 and complaint in result.output
    assert contents(original) == before


def test_a_backup_replaces_no_file_and_leaves_none_when_it_fails(original, tmp_path):
    assert "exists already" in steward(original, "backup", original).output
    assert "cannot be written" in steward(original, "backup", tmp_path / "no" / "folder").output
    assert "holds nothing" in steward(tmp_path / "typo.sqlite3", "backup", tmp_path / "backup").output
    assert not list(tmp_path.glob("*backup*"))
