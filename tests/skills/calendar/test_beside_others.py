"""What other users and conversations may do while a change is worked out."""

import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from steward.kernel.accounts.users import add_user
from steward.kernel.db import database
from steward.kernel.task import Task
from steward.kernel.tools.outcome import Status
from steward.skills.calendar import calendar
from steward.skills.plans import plans
from tests.kernel.desk import reply_for

pytestmark = pytest.mark.postgres
WAITING = "SELECT count(*) FROM pg_locks JOIN pg_database d ON d.oid = database WHERE NOT granted AND datname = ?"


def meeting(*guests):
    start = {"date": "2026-10-15", "time": "14:00"}
    return Task("create_event", {"title": "Sync", "start": start, "participants": list(guests)})


def test_two_users_who_invite_each_other_at_once_get_one_meeting(diary, backend):
    with diary.database.write() as db:
        for user in ("ann", "bob"):
            add_user(db, user)
    ann, bob = diary.chat("ann"), diary.chat("bob")
    hers, his = ann.propose(meeting("bob")), bob.propose(meeting("ann"))
    second, pause = [], threading.Event()

    def is_held_up():
        if backend == "sqlite":
            return len(diary.database._writers) > 1
        return diary.column(WAITING, diary.database.engine.url.database) == [1]

    def before_her_commit(outcome):
        second.append(pool.submit(bob.commit, his))
        while not (second[0].done() or is_held_up()):
            pause.wait(0.01)
        return reply_for(outcome)

    with ThreadPoolExecutor(1) as pool:
        first = ann.commit(hers, reply_for=before_her_commit)
    assert (first.status, second[0].result().status) == (Status.DONE, Status.CONFLICT)
    assert diary.column("SELECT owner FROM calendar_events") == ["ann"]


def test_the_preview_of_a_plan_sees_its_own_writes_and_holds_up_no_other_conversation(diary, monkeypatch):
    diary.serve(calendar, plans)
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0.2)
    planning, other, read = diary.chat("ann"), diary.chat("ann"), calendar.tools["query_calendar"]
    elsewhere = Task("create_event", {"title": "Gym", "start": {"date": "2026-10-20", "time": "09:00"}})
    meanwhile = []

    def read_while_another_writes(ctx, **arguments):
        meanwhile.append(other.do(elsewhere).status)
        return read.function(ctx, **arguments)

    diary.executor.tools["query_calendar"] = replace(read, function=read_while_another_writes)
    steps = [
        {"id": "add", "tool": "create_event", "arguments": meeting().arguments},
        {"id": "see", "tool": "query_calendar", "arguments": {"when": {"date": "2026-10-15"}}, "after": ["add"]},
    ]
    proposal = planning.propose(Task("run_plan", {"plan": {"goal": "add", "steps": steps}}))
    assert (meanwhile, [row["title"] for row in proposal.rows]) == ([Status.DONE], ["Sync"])
    assert [one.title for one in diary.events()] == ["Gym"]
