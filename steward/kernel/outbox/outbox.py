"""Writes to remote systems. A commit stores them; they are delivered after it, and then its receipt is settled."""

from __future__ import annotations

import logging
import secrets
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import desc, select
from sqlalchemy.orm import Session
from sqlalchemy.sql import Select

from steward.kernel.accounts.turns import Turn, end_turn, timing
from steward.kernel.background import notices
from steward.kernel.background.notices import Notice
from steward.kernel.changes import Preview, Send
from steward.kernel.db.database import Database
from steward.kernel.db.lease import DISPATCH, Lease, is_free, real_now
from steward.kernel.db.tables import AuditEntry, Dispatch, Parcel, Receipt, Trace
from steward.kernel.io.plain import plain
from steward.kernel.outbox.delivery import (
    EXPIRED,
    MINUTE,
    PACED,
    announcements,
    batch_courier,
    deliver,
    drop_undeliverable,
    is_overdue,
    outcome_of,
)
from steward.kernel.remote.courier import DELIVERED, DOUBTFUL, DROPPED, UNMADE, WAITING, BatchCourier, Courier
from steward.kernel.task import Task
from steward.kernel.tools.outcome import Outcome, ReplyFor, Status

LIFETIME = timedelta(hours=1)  # a yes is for now, and not for whenever Steward next runs
PAUSES = (5, 10, 20, 40, 80, 160, 300, 600, 600, 900)  # seconds between rounds; the last repeats
PATIENCE_SECONDS = 30  # for a round that another process holds
logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Outbox:
    """Stores and delivers writes to remote systems.

    `reply_in(language, outcome)` words a result that comes after its turn.
    """

    database: Database
    couriers: Mapping[str, Courier]
    clock: Callable[[], datetime]
    reply_in: Callable[[str, Outcome], Mapping[str, Any]]

    def post(self, db: Session, turn: Turn, preview: Preview, done: Outcome, reply_for: ReplyFor) -> Lease:
        """In the commit's transaction: stores the parcels, and ends the turn with a pending receipt."""
        assert done.task
        if strangers := {send.courier for send in preview.sends} - self.couriers.keys():
            raise LookupError(f"no skill has a courier called {', '.join(strangers)}")
        dispatch = Dispatch(
            id=turn.trace_id,
            owner=preview.sends[0].owner,
            conversation_id=turn.conversation_id,
            request_id=turn.request_id,
            version=turn.version + 1,
            language=turn.language,
            task=done.task.to_json(),
            subject=plain(done.subject),
            done_reply=reply_for(done),
            changed_here=bool(preview.records),
            rounds=0,
            due_at=real_now(),
            deadline=real_now() + LIFETIME,
        )
        sends = sorted(preview.sends, key=lambda send: send.announcement is not None)
        parcels = [send.parcel(dispatch.id, position) for position, send in enumerate(sends)]
        end_turn(db, turn, reply_for(_unknown(done.task, dispatch.id)))
        db.add_all([dispatch, *parcels])
        db.flush()
        lease = Lease(self.database, dispatch.id, dispatch.owner)
        lease.take(db)
        return lease

    def post_unattended(self, db: Session, sends: Sequence[Send], task: Task, done: Notice, language: str) -> None:
        """Store sends that the user agreed to earlier.

        The next sweep delivers them, and tells any of the user's conversations.
        """
        dispatch = Dispatch(
            id=secrets.token_hex(16),
            owner=sends[0].owner,
            conversation_id="",
            request_id="",
            version=0,
            language=language,
            task=task.to_json(),
            subject={},
            done_reply=self.reply_in(language, Outcome(Status.DONE, done.say, done.values, task)),
            changed_here=True,
            rounds=0,
            due_at=real_now(),
            deadline=real_now() + LIFETIME,
        )
        db.add_all([dispatch, *(send.parcel(dispatch.id, position) for position, send in enumerate(sends))])

    def send(self, lease: Lease, task: Task, reply_for: ReplyFor | None = None, *, unasked: bool = False) -> Outcome:
        """Run one round of delivery.

        It never raises, because after a commit no error may read as "nothing was changed".
        """
        try:
            with lease.kept():
                return self._round(lease, reply_for, unasked)
        except Exception:
            logger.exception("The delivery of trace %s was cut short", lease.dispatch_id)
            return _unknown(task, lease.dispatch_id)

    def sweep(self) -> None:
        """Takes up what a crash left behind, and what is due for another round. The user is told of any news."""
        with self.database.read() as db:
            due = list(db.scalars(select(Dispatch).where(DISPATCH.due_at <= real_now(), is_free())))
        for dispatch in due:
            self._take_up(dispatch, DISPATCH.due_at <= real_now(), unasked=True)

    def settle(self, conversation_id: str, request_id: str) -> None:
        """For a retried request: returns once its receipt is no longer pending, or after a long wait."""
        dispatch_id = Turn(conversation_id, request_id, 0).trace_id
        for _ in _patiently():
            with self.database.read() as db:
                dispatch = db.get(Dispatch, dispatch_id)
            if dispatch is None or dispatch.status or self._take_up(dispatch, DISPATCH.status.is_(None)):
                return

    def resume(self, turn: Turn, task: Task) -> Outcome:
        """For "try again": looks up the conversation's last dispatch, and sends what is certainly missing."""
        outcome = _unknown(task, turn.trace_id)
        with turn.step("resume", tool=task.tool) as step:
            try:
                with self.database.read() as db:
                    dispatch = db.scalars(_last_dispatch(turn)).one()
                step["of"] = dispatch.id
                outcome = next(filter(None, (self._take_up(dispatch) for _ in _patiently())), outcome)
            except Exception:
                logger.exception("Trace %s could not resume its delivery", turn.trace_id)
            step["status"] = outcome.status
        return outcome

    def failed_part(self, turn: Turn) -> Task | None:
        """The task that sends again what failed, if the conversation's last dispatch is a batch with nothing queued."""
        with self.database.read() as db:
            dispatch = db.scalar(_last_dispatch(turn))
            if dispatch is None:
                return None
            parcels = _parcels_of(db, dispatch.id)
        batch, states = batch_courier(parcels, self.couriers), {one.state for one in parcels}
        return batch.remainder(dispatch) if batch and DROPPED in states and WAITING not in states else None

    def _take_up(self, dispatch: Dispatch, *only_if: Any, unasked: bool = False) -> Outcome | None:
        lease = Lease(self.database, dispatch.id, dispatch.owner)
        with self.database.write(dispatch.owner) as db:
            taken = lease.take(db, *only_if)
        return self.send(lease, Task.from_json(dispatch.task), unasked=unasked) if taken else None

    def _round(self, lease: Lease, reply_for: ReplyFor | None, unasked: bool) -> Outcome:
        started = time.time()
        with self.database.read() as db:
            parcels = _parcels_of(db, lease.dispatch_id)
        missing = [parcel for parcel in parcels if parcel.state != DELIVERED]
        deliver(parcels, self.couriers, lease, awaited=not unasked)
        batch = batch_courier(parcels, self.couriers)
        is_moving = any(parcel.state == DELIVERED or parcel.reason == PACED for parcel in missing)
        with lease.write() as db:
            dispatch = db.get(Dispatch, lease.dispatch_id)
            parcels = [db.merge(parcel) for parcel in parcels]
            for parcel in parcels:  # an erasure may have redacted them during the round
                db.expire(parcel, ["label", "content"])
            is_sought = any(one.state == DOUBTFUL and (not batch or batch.can_look(db, one)) for one in parcels)
            _plan_next_round(dispatch, parcels, is_batch=batch is not None, is_moving=is_moving, is_sought=is_sought)
            for parcel in parcels:
                if parcel.state != DELIVERED and isinstance(courier := self.couriers[parcel.courier], BatchCourier):
                    courier.record_failure(db, parcel)
            outcome = outcome_of(dispatch, parcels, batch)
            if outcome.status is Status.DONE:
                reply = dispatch.done_reply
            else:
                reply = reply_for(outcome) if reply_for else self.reply_in(dispatch.language, outcome)
            if unasked and (dispatch.status != outcome.status or dispatch.due_at is None):
                said = [message["text"] for message in reply.get("messages", ())[-1:]]
                news = Notice("delivery.news", {"labels": [one.label for one in parcels], "said": "".join(said)})
                notices.post(db, dispatch.owner, news, dispatch.conversation_id or None)
            self._report(db, dispatch, parcels, plain(outcome.status), reply, started)
            dispatch.holder = None
        return outcome

    def _report(
        self,
        db: Session,
        dispatch: Dispatch,
        parcels: Sequence[Parcel],
        status: str,
        reply: Mapping[str, Any],
        started: float,
    ) -> None:
        """Brings the receipt, the trace and the audit log up to date."""
        if dispatch.status in (Status.DONE, Status.CONFLICT, Status.FAILED):
            return
        steps = [{"key": one.key, "label": one.label, "state": one.state, "reason": one.reason} for one in parcels]
        detail = {"status": status, "round": dispatch.rounds, "parcels": steps}
        step = {"step": "deliver", **detail, **timing(started)}
        rewrite_receipt(db, dispatch.conversation_id, dispatch.request_id, reply, [step])
        about = {"owner": dispatch.owner, "trace_id": dispatch.id, "tool": dispatch.task["tool"]}
        db.add(AuditEntry(at=self.clock(), event="delivery", detail=detail, **about))
        dispatch.status = status


def rewrite_receipt(
    db: Session, conversation_id: str, request_id: str, reply: Mapping[str, Any], steps: Sequence[Mapping[str, Any]]
) -> None:
    """Replace a turn's stored reply, and add `steps` to its trace.

    A turn that sends is ended before its result is known.
    """
    receipt = db.get(Receipt, (conversation_id, request_id))
    if receipt is None:  # past its retention
        return
    carried = [message for message in receipt.response.get("messages", ()) if message.get("notice")]
    receipt.response = {**receipt.response, **reply, "messages": [*carried, *reply.get("messages", ())]}
    if trace := db.get(Trace, receipt.response["trace_id"]):
        trace.record = {**trace.record, "status": reply["status"], "steps": [*trace.record["steps"], *steps]}


def _last_dispatch(turn: Turn) -> Select:
    return select(Dispatch).filter_by(conversation_id=turn.conversation_id).order_by(desc(Dispatch.version)).limit(1)


def _parcels_of(db: Session, dispatch_id: str) -> list[Parcel]:
    return list(db.scalars(select(Parcel).filter_by(dispatch_id=dispatch_id).order_by(Parcel.position)))


def _plan_next_round(
    dispatch: Dispatch, parcels: Sequence[Parcel], *, is_batch: bool, is_moving: bool, is_sought: bool
) -> None:
    """Drop what can no longer go, and set when the next round is due.

    The pauses grow, but not past a minute while parcels are getting through or only wait for their turn.

    The last round is at the deadline, so that the user hears then what did not go.
    """
    if is_over := is_overdue(dispatch):
        for parcel in parcels:
            if parcel.state == WAITING:
                parcel.state, parcel.reason = DROPPED, EXPIRED
    elif not is_batch:
        drop_undeliverable(dispatch, parcels)
    for parcel in () if is_batch else announcements(parcels):
        parcel.reason = UNMADE if parcel.state == DROPPED else parcel.reason
    is_open = is_sought or any(parcel.state == WAITING for parcel in parcels)
    pause = timedelta(seconds=PAUSES[min(dispatch.rounds, len(PAUSES) - 1)])
    due_at = real_now() + (min(pause, MINUTE) if is_moving else pause)
    dispatch.due_at = min(due_at, dispatch.deadline or due_at) if is_open and not is_over else None
    dispatch.rounds += 1


def _unknown(task: Task, trace_id: str) -> Outcome:
    return Outcome(Status.UNKNOWN, "delivery.pending", {"trace_id": trace_id}, task)


def _patiently() -> Iterator[None]:
    give_up = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < give_up:
        yield
        time.sleep(0.2)
