"""A database that is locked or full."""

import resource
import sqlite3
from contextlib import closing, contextmanager

import psycopg2
import pytest
from sqlalchemy import event
from sqlalchemy.exc import OperationalError

from steward.kernel.db import database
from steward.kernel.db.postgres import EVERYTHING
from steward.kernel.db.tables import Mark
from steward.kernel.errors import SetupError
from tests.databases import is_postgres
from tests.support import fresh_id


@contextmanager
def locked(location):
    with closing(psycopg2.connect(location) if is_postgres(location) else sqlite3.connect(location)) as other:
        lock = f"SELECT pg_advisory_xact_lock({EVERYTHING}, 0)" if is_postgres(location) else "BEGIN IMMEDIATE"
        other.cursor().execute(lock)
        yield


def write(desk, size=0):
    with desk.database.write("ann") as db:
        db.add(Mark(name=fresh_id() + "x" * size))


@pytest.mark.postgres
def test_after_one_write_has_waited_in_vain_the_next_do_not_until_one_succeeds(desk, monkeypatch):
    waits, writing = [], desk.database._writing
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0.1)
    monkeypatch.setattr(database, "BRIEF_WAIT_SECONDS", 0.01)
    monkeypatch.setattr(desk.database, "_writing", lambda wait, *whose: waits.append(wait) or writing(wait, *whose))
    with locked(desk.path):
        for _ in range(3):
            with pytest.raises(OperationalError, match="lock"):
                write(desk)
    write(desk)
    write(desk)
    assert waits == [0.1, 0.01, 0.01, 0.01, 0.1]


@pytest.mark.postgres
def test_the_check_fails_while_the_database_is_locked_and_leaves_nothing(desk, monkeypatch):
    monkeypatch.setattr(database, "CHECK_WAIT_SECONDS", 0.05)
    before = desk.dump()
    with locked(desk.path), pytest.raises(SetupError, match=r"cannot be written: .*lock"):
        desk.database.check()
    desk.database.check()
    assert desk.dump() == before


def test_the_check_fails_until_a_full_database_has_room_for_a_turn(desk):
    (pages,) = desk.column("PRAGMA page_count")
    event.listen(desk.database.engine, "checkout", lambda link, *_: link.execute(f"PRAGMA max_page_count={pages + 4}"))
    with pytest.raises(OperationalError, match="full"):
        write(desk, 50_000)
    with pytest.raises(SetupError, match="full"):
        desk.database.check()
    pages += 1000
    desk.database.check()


def test_a_server_answers_503_while_its_disk_is_full_and_the_same_request_works_afterwards(server):
    session, process = fresh_id(), server.processes[0].pid
    yes = server.say(session, "Cancel DEMO-A")["messages"][-1]["buttons"][0]["payload"]
    request = {"session_id": session, "request_id": "yes", "text": yes}
    usual = resource.prlimit(process, resource.RLIMIT_FSIZE)
    resource.prlimit(process, resource.RLIMIT_FSIZE, (0, usual[1]))
    try:
        answers = server.send("/turn", request), server.send("/health")
    finally:
        resource.prlimit(process, resource.RLIMIT_FSIZE, usual)
    assert [(status, body["error"]) for status, body in answers] == [(503, "unavailable")] * 2
    assert server.send("/health")[0] == 200 and server.send("/turn", request)[1]["status"] == "done"


@pytest.mark.slow
def test_a_server_answers_503_while_its_database_is_locked_and_the_same_request_works_afterwards(server):
    session = fresh_id()
    yes = server.say(session, "Cancel DEMO-A")["messages"][-1]["buttons"][0]["payload"]
    request = {"session_id": session, "request_id": "yes", "text": yes}
    with locked(server.env["STEWARD_DB"]):
        for status, body in (server.send("/health"), server.send("/turn", request)):
            assert (status, body["error"]) == (503, "unavailable")
    assert server.send("/health")[0] == 200 and server.send("/turn", request)[1]["status"] == "done"
