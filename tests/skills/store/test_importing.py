from types import SimpleNamespace

import pytest
from click.testing import CliRunner
from sqlalchemy import select

from steward.cli import main
from steward.cli.records import calendar as commands
from steward.kernel.accounts import users
from steward.kernel.changes import Update
from steward.kernel.db.tables import Mark
from steward.skills.calendar.editing.events import Details, edited
from steward.skills.calendar.store.files import merge, read_calendar
from steward.skills.calendar.store.queries import between
from steward.skills.calendar.store.rows import columns
from steward.skills.calendar.tables import Event
from tests.skills.calendar.diary import Diary
from tests.skills.store.samples import NOW, UTC, at, event, ics, seen

NINE, TEN = "DTSTART:20270301T090000Z", "DTSTART:20270301T100000Z"
JANUARY, APRIL = "LAST-MODIFIED:20270101T000000Z", "LAST-MODIFIED:20270401T000000Z"


@pytest.fixture
def run(database, monkeypatch):
    monkeypatch.setattr(commands, "current", lambda: SimpleNamespace(database=database))
    return lambda *words, stdin=None: CliRunner().invoke(
        main, ["calendar", *map(str, words)], stdin, catch_exceptions=False
    )


@pytest.fixture
def load(run):
    return lambda *parts, flags=(): run("import", "-", "--user", "ann", *flags, stdin=ics(*parts)).output


def agenda(database, owner="ann"):
    with database.read() as db:
        return [f"{one.start:%d %H}" for one in between(db, owner, at("2027-03-01"), at("2027-04-01"), UTC)]


def test_an_import_creates_the_user_and_lists_what_it_left_out(run, database):
    text = ics(event(NINE), event("DTSTART:soon", uid="b", title="Vague"), "BEGIN:VTODO", "END:VTODO")
    done = run("import", "-", "--user", "ann", stdin=text)
    assert done.exit_code == 0 and '"Vague" (line 8)' in done.output and "Skipped 1 task" in done.output
    assert agenda(database) == ["01 09"]
    with database.read() as db:
        assert "ann" in users.user_names(db) and db.get(Mark, "imported")


@pytest.mark.parametrize("text", ["hello", ics(event("DTSTART:soon")), None])
def test_a_file_that_gives_nothing_changes_nothing(run, database, tmp_path, text):
    if text:
        (tmp_path / "a.ics").write_text(text)
    done = run("import", tmp_path / "a.ics", "--user", "ann")
    assert done.exit_code == 1 and "a.ics" in done.output
    with database.read() as db:
        assert users.user_names(db) == [] and not db.get(Mark, "imported")


@pytest.mark.postgres
def test_importing_again_adds_nothing_and_updates_what_moved(load, database):
    load(event(NINE, "DTSTAMP:20270101T000000Z"), event(NINE, uid="b"))
    assert "0 added, 1 updated, 1 unchanged" in load(event("DTSTAMP:20270202T000000Z", NINE), event(TEN, uid="b"))
    assert agenda(database) == ["01 09", "01 10"]
    with database.read() as db:
        assert dict(db.execute(select(Event.uid, Event.version)).all()) == {"a": 1, "b": 2}


def move_to_noon(database):
    with database.write() as db:
        row = db.scalar(select(Event))
        (text,) = edited(row.ical, seen(row.ical)[0], "this", Details(start=at("2027-03-01 12:00", UTC)), NOW)
        Update(row, **columns(text)).apply(db)


def test_an_older_copy_undoes_an_edit_only_when_told_to(load, database):
    load(event(NINE, JANUARY))
    move_to_noon(database)
    assert 'Not applied: "Talk"' in load(event(NINE, JANUARY)) and agenda(database) == ["01 12"]
    assert "1 updated" in load(event(NINE, JANUARY), flags=["--overwrite"]) and agenda(database) == ["01 09"]


def test_a_later_copy_replaces_an_edit(load, database):
    load(event(NINE, JANUARY))
    move_to_noon(database)
    assert "1 updated" in load(event(TEN, APRIL, "SEQUENCE:1")) and agenda(database) == ["01 10"]


@pytest.mark.postgres
def test_a_deleted_event_comes_back_only_with_a_later_copy(load, database):
    load(event(NINE, JANUARY))
    diary = Diary(str(database))
    diary.do("delete_event", event_id=diary.events("2027-04-01", "ann")[0].id)
    diary.close()
    assert "Not applied" in load(event(NINE, JANUARY)) and agenda(database) == []
    assert "1 added" in load(event(TEN, APRIL))


def test_an_invitation_to_one_instance_leaves_the_series_alone(load, database):
    load(event(NINE, "RRULE:FREQ=DAILY;COUNT=2"))
    invitation = event("RECURRENCE-ID:20270301T090000Z", TEN)
    assert "1 updated" in load(invitation) and "1 unchanged" in load(invitation)
    assert agenda(database) == ["01 10", "02 09"]


def test_an_export_keeps_unknown_properties_and_what_was_declined_stays_hidden(load, run, database, tmp_path):
    odd = ['X-ODD;X-A="b:c":d\\,e', "BEGIN:X-PART", "X-IN:1", "END:X-PART"]
    declined = event(TEN, "ATTENDEE;PARTSTAT=DECLINED:mailto:me@x.org", uid="b")
    load("X-WR-CALNAME:me@x.org", event("DTSTART;TZID=Asia/Tokyo:20270301T180000", *odd), declined)
    assert run("export", tmp_path / "out.ics", "--user", "ann").exit_code == 0
    assert (tmp_path / "out.ics").read_bytes() == run("export", "--user", "ann").stdout_bytes
    assert {*odd, "TZID:Asia/Tokyo"} <= set((tmp_path / "out.ics").read_text().splitlines())
    assert "2 unchanged" in run("import", tmp_path / "out.ics", "--user", "ann").output
    run("import", tmp_path / "out.ics", "--user", "twin")
    assert agenda(database) == agenda(database, "twin") == ["01 09"]


def test_a_colleagues_file_does_not_change_the_users_address(load, database):
    load(event(NINE), flags=["--address", "Me@x.org"])
    load("X-WR-CALNAME:bo@x.org", event(TEN, uid="b"))
    with database.read() as db:
        assert users.preference(db, "ann", users.ADDRESSES) == ["me@x.org"]


def test_an_export_names_what_stops_it(run, tmp_path):
    assert "no user called nobody" in run("export", "--user", "nobody").output
    assert "cannot be written" in run("export", tmp_path / "missing" / "out.ics").output


def test_pruning_touches_one_calendar_and_a_file_does_not_copy_its_events(db):
    both, one = (read_calendar(ics(*(event(NINE, uid=uid) for uid in uids)).encode()).objects for uids in ("ab", "a"))
    merge(db, "ann", both, "work")
    merge(db, "ann", both, "home")
    assert merge(db, "ann", one, "work", prune=True).removed == 1
    assert merge(db, "ann", both).added == 0
    assert sorted(db.execute(select(Event.calendar_id, Event.uid))) == [("home", "a"), ("home", "b"), ("work", "a")]
