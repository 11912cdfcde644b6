"""The first real data ends the demo."""

import pytest
import sqlalchemy as sa
from click.testing import CliRunner

from steward.assistant import Assistant, current
from steward.cli import main
from steward.kernel.accounts import users
from steward.kernel.changes import Update
from steward.kernel.demo import FULL_MARK, SCRATCH_MARK, is_open
from steward.settings import Settings
from steward.skills.calendar.store.files import read_calendar
from steward.skills.calendar.store.importing import import_reading
from steward.skills.calendar.store.rows import columns, new_row
from steward.skills.calendar.tables import Event
from steward.skills.outreach.storing import store_leads
from steward.skills.outreach.tables import Lead
from tests.skills.remote.servers import WebServer, ics
from tests.support import NOW, PROJECT

CLOCK = {"STEWARD_NOW": NOW, "STEWARD_TZ": "Asia/Shanghai"}
FILES = {
    "mine.ics": ics("mine", more="ORGANIZER:mailto:ann@oak.example\r\n").replace(
        "BEGIN:VEVENT", "X-WR-CALNAME:ann@oak.example\r\nBEGIN:VEVENT"
    ),
    "broken.ics": "BEGIN:VCALENDAR\nBEGIN:VEVENT\nUID:1\nEND:VEVENT\nEND:VCALENDAR\n",
    "leads.csv": "name,email\nBo Lin,bo@oak.example\n",
    "empty.csv": "name,email\n",
    "posts.csv": "author,text\nBo Lin,We are hiring\n",
}


def full_demo(location):
    Assistant(Settings.from_environment(CLOCK | {"STEWARD_DB": str(location)})).database.engine.dispose()


@pytest.fixture
def steward(new_database, tmp_path, monkeypatch):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    for name, value in (CLOCK | {"STEWARD_DB": str(new_database(full_demo))}).items():
        monkeypatch.setenv(name, value)
    current.cache_clear()
    yield lambda command: CliRunner().invoke(main, command, catch_exceptions=False)
    current().database.engine.dispose()
    current.cache_clear()


def counts(tables=("calendar_events", "leads", "posts")):
    with current().database.read() as db:
        return [db.scalar(sa.text(f"SELECT count(*) FROM {table}")) for table in tables]


def as_released():
    with current().database.write() as db:
        db.execute(sa.text(f"DELETE FROM marks WHERE name IN ('{FULL_MARK}', '{SCRATCH_MARK}')"))


@pytest.mark.parametrize(
    ("command", "left"),
    [
        ("calendar import mine.ics", [1, 0, 0]),
        ("leads import leads.csv", [0, 1, 0]),
        ("posts import posts.csv", [0, 0, 1]),
        ("mail block leads.csv", [0, 0, 0]),
    ],
)
def test_an_import_clears_the_samples_once_and_says_so(steward, command, left):
    assert "now personal" in steward(command).output and counts() == left
    assert "now personal" not in steward(command).output and counts() == left
    with current().database.read() as db:
        assert not is_open(db) and "Alex" not in users.user_names(db)
    assert "example.com" not in steward("calendar export").output
    assert steward("demo reset").exit_code == 1 and counts() == left


def test_a_connection_does_too(steward):
    feed = WebServer(lambda _: (200, {}, ics("match").encode()))
    try:
        assert "now personal" in steward(f"calendar subscribe {feed.url}").output and counts() == [1, 0, 0]
    finally:
        feed.close()


def test_the_file_can_teach_the_users_address(steward):
    steward("calendar import mine.ics")
    with current().database.read() as db:
        assert users.preference(db, "demo", users.ADDRESSES) == ["ann@oak.example"]


def test_an_import_that_loads_nothing_leaves_the_demo(steward):
    before = counts()
    assert [steward(one).exit_code for one in ("calendar import broken.ics", "leads import empty.csv")] == [1, 1]
    assert counts() == before and current().is_demo()


@pytest.mark.postgres
def test_what_the_user_made_or_edited_stays_their_own(steward):
    with current().database.write() as db:
        meeting, lead = db.get(Event, "demo-1"), db.scalar(sa.select(Lead).limit(1))
        db.add(new_row("demo", meeting.ical.replace("demo-1@", "made@").replace("Stand-up", "Made")))
        Update(meeting, **columns(meeting.ical.replace("Stand-up", "Edited"))).apply(db)
        Update(lead, city="Oslo").apply(db)
    steward("posts import posts.csv")
    exported = steward("calendar export").output
    assert "SUMMARY:Made" in exported and "SUMMARY:Edited" in exported and "ORGANIZER" not in exported
    assert counts(("calendar_events", "leads", "hotel_orders")) == [2, 1, 3]
    assert "hotel" in [skill.name for skill in current().skills_on()]


@pytest.mark.postgres
def test_a_released_mix_is_sorted_at_its_next_import(steward):
    as_released()
    import_reading(current().database, "demo", read_calendar(ics("earlier").encode()))
    with current().database.write() as db:
        store_leads(db, "demo", [{"name": "Al Wu", "email": "al@oak.example"}])
    before = counts()
    assert current().is_full_demo() and counts() == before
    assert "now personal" in steward("calendar import mine.ics").output and counts() == [2, 1, 0]


@pytest.mark.parametrize("is_released", [False, True])
def test_a_bare_demo_stays_a_demo(steward, is_released):
    steward("demo reset --bare")
    if is_released:
        as_released()
    steward("calendar import mine.ics --address demo@example.com")
    assert "now personal" not in steward("leads import leads.csv").output and counts() == [1, 1, 0]
    with current().database.read() as db:
        assert is_open(db) and users.preference(db, "demo", users.ADDRESSES) == ["demo@example.com"]


@pytest.mark.sqlite_only
def test_setup_edits_a_demo_that_became_personal_and_does_not_hide_it(steward, tmp_path, monkeypatch):
    (tmp_path / "data").symlink_to(PROJECT / "data")
    monkeypatch.setenv("STEWARD_PROJECT", str(tmp_path))
    monkeypatch.delenv("STEWARD_DB")
    steward("calendar import mine.ics")
    assert "steward.sqlite3" in steward("setup --yes").output
    assert not (tmp_path / "var" / "personal.sqlite3").exists() and counts() == [1, 0, 0]
