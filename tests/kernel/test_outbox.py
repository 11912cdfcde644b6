"""The outbox, with lamps in another house. The CalDAV tests put it before a real server."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta

import pytest
from alembic.migration import MigrationContext
from alembic.operations import Operations
from sqlalchemy import select

from steward.kernel.changes import Preview, Send, Update
from steward.kernel.db import lease
from steward.kernel.db.migrations.versions import kernel_deadlines
from steward.kernel.db.tables import Dispatch
from steward.kernel.errors import StaleData
from steward.kernel.modes import Mode
from steward.kernel.remote.courier import Undelivered
from steward.kernel.skill import Skill
from steward.kernel.task import Task
from steward.kernel.tools.outcome import Status
from steward.replies.wording import Wording
from tests.kernel.toy import Lamp, LampDesk, Step
from tests.support import PROJECT

WORDING = Wording(PROJECT / "data")


class Crash(BaseException):
    pass


class House:
    """Takes every parcel that it is given, repeats included. `mishaps` are (arrives, error) for each attempt."""

    def __init__(self):
        self.got, self.mishaps, self.can_look, self.meanwhile = [], [], True, lambda: None

    def deliver(self, parcel):
        self.meanwhile()
        arrives, error = self.mishaps.pop(0) if self.mishaps else (True, None)
        self.got += [parcel.label] * arrives
        if error:
            raise error
        return {}

    def look(self, parcel):
        if not self.can_look:
            raise TimeoutError
        return {} if parcel.label in self.got else None

    def record(self, db, parcel, acknowledgement):
        db.get(Lamp, "desk").level += 1


def flash(ctx, count: Step = 1, owner: Step = 1, local: Step = 1):
    """Flash a lamp in another house."""
    lamp = ctx.db.get(Lamp, "attic" if owner == 3 else "desk")
    sends = [Send("house", "bob" if owner == 2 else ctx.user, f"flash {n}", {}, lamp) for n in range(count)]
    return Preview(sends + [Update(ctx.own(Lamp, "porch"), level=7)] * (local == 2))


def wire(desk, house, **more):
    skill = Skill("far", couriers={"house": house}, **more)
    skill.write(flash)
    desk.executor = replace(desk.executor, tools=skill.tools, skills=[skill])
    return desk


def flashing(count=1, **more):
    return Task("flash", {"count": count, **more})


@pytest.fixture
def house(desk):
    house = House()
    wire(desk, house)
    return house


def receipts(desk):
    return [json.loads(one)["status"] for one in desk.column("SELECT response FROM receipts")]


def time_passes(desk):
    desk.sql("UPDATE dispatches SET held_until = '2000-01-01 00:00:00'")
    desk.sql("UPDATE dispatches SET due_at = held_until WHERE due_at IS NOT NULL")


def an_hour_passes(desk):
    time_passes(desk)
    desk.sql("UPDATE dispatches SET deadline = held_until")


def said(outcome):
    assert WORDING.say("zh", outcome.say, outcome.values)
    return WORDING.say("en", outcome.say, outcome.values)


def test_delivery_comes_after_the_commit_and_holds_no_lock(desk, ann, house):
    seen = []
    house.meanwhile = lambda: seen.append((bool(desk.dump()), receipts(desk), desk.level()))
    assert ann.do(flashing()).status is Status.DONE
    assert seen == [(True, ["unknown"], 0)]
    assert (house.got, desk.level(), receipts(desk)) == (["flash 0"], 1, ["done"])
    assert [json.loads(one)["status"] for one in desk.column("SELECT record FROM traces")] == ["done"]


def test_sends_count_as_records(desk, house):
    wire(desk, house, undo=lambda *_: None)
    chat = desk.chat("ann", Mode.FULL_AUTO)
    assert [chat.propose(flashing(count)).waits for count in (5, 6)] == [False, True]


def test_a_send_that_its_skill_cannot_take_back_waits_in_every_mode(desk, house):
    assert desk.chat("ann", Mode.FULL_AUTO).propose(flashing()).waits


@pytest.mark.parametrize("owner", [2, 3])
def test_nothing_is_sent_for_another_user(ann, house, owner):
    assert ann.propose(flashing(owner=owner)).status is Status.FAILED


def test_a_send_pins_its_row(desk, ann, house):
    proposal = ann.propose(flashing())
    desk.touch("desk")
    assert (ann.commit(proposal).status, house.got) == (Status.CONFLICT, [])


@pytest.mark.parametrize(("error", "status"), [(StaleData(), "conflict"), (Undelivered("unreachable"), "failed")])
def test_what_could_not_begin_is_never_sent_later(desk, ann, house, error, status):
    house.mishaps = [(False, error)]
    outcome = ann.do(flashing(2))
    time_passes(desk)
    desk.executor.outbox.sweep()
    assert said(outcome) and (outcome.status, receipts(desk), house.got, desk.level()) == (status, [status], [], 0)


@pytest.mark.parametrize("arrived", [True, False])
def test_trying_again_after_a_lost_answer_looks_first(desk, ann, house, arrived):
    house.mishaps, house.can_look = [(arrived, TimeoutError())], False
    outcome = ann.do(flashing())
    house.can_look = True
    assert outcome.status is Status.UNKNOWN and "Not known: flash 0" in said(outcome)
    for _ in range(2):
        assert desk.executor.outbox.resume(ann.turn(), flashing()).status is Status.DONE
    assert (house.got, desk.level(), receipts(desk)) == (["flash 0"], 1, ["done"])


def test_a_result_that_cannot_be_looked_up_stays_unknown_and_is_not_resent(desk, ann, house):
    house.mishaps, house.can_look = [(True, TimeoutError())], False
    ann.do(flashing(2))
    for passing in (time_passes, an_hour_passes):
        passing(desk)
        desk.executor.outbox.sweep()
    assert (house.got, receipts(desk)) == (["flash 0"], ["unknown"])
    assert desk.column("SELECT due_at FROM dispatches") == [None]
    assert desk.column("SELECT state FROM parcels ORDER BY position") == ["doubtful", "dropped"]
    assert desk.column("SELECT say FROM notices") == ["delivery.news"]


@pytest.mark.parametrize(("arrived", "status"), [(True, "partial"), (False, "failed")])
@pytest.mark.parametrize("asked", [True, False])
def test_after_the_deadline_an_attempt_is_looked_up_and_nothing_is_sent(desk, ann, house, arrived, status, asked):
    house.mishaps, house.can_look = [(arrived, TimeoutError())], False
    ann.do(flashing(2))
    house.can_look = True
    an_hour_passes(desk)
    if asked:
        assert "within an hour" in said(desk.executor.outbox.resume(ann.turn(), flashing(2)))
    desk.executor.outbox.sweep()
    assert (house.got, desk.level(), receipts(desk)) == (["flash 0"] * arrived, arrived, [status])
    assert desk.column("SELECT due_at FROM dispatches") == [None]


def test_a_deadline_that_passes_during_a_round_stops_it(desk, ann, house):
    house.meanwhile = lambda: desk.sql("UPDATE dispatches SET deadline = '2000-01-01 00:00:00'")
    assert (ann.do(flashing(2)).status, house.got) == (Status.PARTIAL, ["flash 0"])


def test_the_last_round_is_due_at_the_deadline_and_no_later(desk, ann, house):
    house.mishaps = [(True, None), *[(False, Undelivered("unreachable"))] * 2]
    ann.do(flashing(2))
    soon = lease.real_now() + timedelta(minutes=10)
    desk.sql("UPDATE dispatches SET rounds = 20, deadline = ?", f"{soon:%Y-%m-%d %H:%M:%S.%f}")
    desk.executor.outbox.resume(ann.turn(), flashing(2))
    assert desk.column("SELECT due_at FROM dispatches") == desk.column("SELECT deadline FROM dispatches")


def test_asking_again_and_again_does_not_use_up_the_hour(desk, ann, house):
    house.mishaps = [(True, None), *[(False, Undelivered("unreachable", detail="503 Resting"))] * 15]
    assert "503 Resting" in said(ann.do(flashing(2)))
    statuses = [desk.executor.outbox.resume(ann.turn(), flashing(2)).status for _ in range(15)]
    assert statuses == [*[Status.PARTIAL] * 14, Status.DONE]


@pytest.mark.postgres
@pytest.mark.parametrize(("age", "got"), [(timedelta(minutes=5), 2), (timedelta(days=30), 1)])
def test_a_dispatch_from_before_deadlines_has_an_hour_from_its_yes(desk, ann, house, age, got):
    house.mishaps = [(True, None), (False, Undelivered("unreachable"))]
    ann.do(flashing(2))
    agreed = lease.real_now() - age
    desk.sql("UPDATE receipts SET created_at = ?", f"{agreed:%Y-%m-%d %H:%M:%S.%f}")
    with desk.database.write() as db, Operations.context(MigrationContext.configure(db.connection())) as op:
        op.drop_index("ix_parcels_delivered_at")
        for table, column in (("dispatches", "deadline"), ("parcels", "detail"), ("parcels", "delivered_at")):
            op.drop_column(table, column)
        kernel_deadlines.upgrade()
        assert db.scalar(select(Dispatch.deadline)) == agreed + timedelta(hours=1)
    time_passes(desk)
    desk.executor.outbox.sweep()
    assert len(house.got) == got


def test_an_attempt_that_arrives_late_is_no_conflict(desk, ann, house):
    house.mishaps = [(False, TimeoutError()), (True, StaleData())]
    assert (ann.do(flashing()).status, house.got) == (Status.DONE, ["flash 0"])


@pytest.mark.postgres
def test_a_partial_result_names_its_steps_and_the_rest_is_resumed(desk, ann, house):
    house.mishaps = [(True, None), (False, Undelivered("unreachable"))]
    outcome = ann.do(flashing(3))
    assert outcome.status is Status.PARTIAL
    assert "\nDone: flash 0\nStill to do: flash 1\nStill to do: flash 2\n" in said(outcome)
    desk.executor.outbox.sweep()
    assert len(house.got) == 1  # not due yet
    time_passes(desk)
    desk.executor.outbox.sweep()
    assert (house.got, receipts(desk)) == (["flash 0", "flash 1", "flash 2"], ["done"])
    assert desk.column("SELECT conversation_id FROM notices") == [ann.id]


def test_a_conflict_half_way_drops_the_rest(desk, ann, house):
    house.mishaps = [(True, None), (False, StaleData())]
    assert "Done: flash 0\nNot done: flash 1\nNot done: flash 2" in said(ann.do(flashing(3)))
    assert (desk.executor.outbox.resume(ann.turn(), flashing(3)).status, house.got) == (Status.PARTIAL, ["flash 0"])


def test_a_local_change_makes_a_refused_send_partial(desk, ann, house):
    house.mishaps = [(False, StaleData())]
    assert (ann.do(flashing(local=2)).status, desk.level("porch")) == (Status.PARTIAL, 7)


@pytest.mark.parametrize("arrived", [True, False])
@pytest.mark.postgres
def test_after_a_crash_two_processes_deliver_once(desk, ann, house, arrived):
    house.mishaps, turn = [(arrived, Crash())], ann.turn()
    with pytest.raises(Crash):
        ann.commit(ann.propose(flashing(2)), turn=turn)
    desk.executor.outbox.sweep()
    assert len(house.got) == arrived  # the lease has not run out
    time_passes(desk)
    others = [wire(LampDesk(desk.path), house).executor.outbox for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        work = [pool.submit(other.sweep) for other in others[1:]]
        others[0].settle(ann.id, turn.request_id)
        assert receipts(desk) == ["done"]
    assert not any(one.exception() for one in work)
    assert (house.got, desk.level()) == (["flash 0", "flash 1"], 2)


def test_a_slow_delivery_keeps_its_lease(desk, ann, house, monkeypatch):
    monkeypatch.setattr(lease, "TERM", timedelta(seconds=0.06))
    terms = set()

    def wait_for_renewals():
        for _ in range(1000):
            terms.update(desk.column("SELECT held_until FROM dispatches"))
            if len(terms) == 3 or threading.Event().wait(0.01):
                break

    house.meanwhile = wait_for_renewals
    assert (ann.do(flashing()).status, len(terms)) == (Status.DONE, 3)


def test_a_holder_that_was_replaced_stops(desk, ann, house):
    house.meanwhile = lambda: desk.sql("UPDATE dispatches SET holder = 'another'")
    assert (ann.do(flashing(2)).status, house.got, desk.level()) == (Status.UNKNOWN, ["flash 0"], 0)


def test_the_refresh_runs_outside_transactions_and_may_fail(desk, ann, house):
    calls = []

    def refresh(database, user, urgent):
        calls.append((user, urgent, bool(desk.dump())))
        raise ConnectionError

    wire(desk, house, refresh=refresh)
    assert ann.do(flashing()).status is Status.DONE
    assert calls == [("ann", False, True), ("ann", True, True)]
