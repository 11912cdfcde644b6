"""One round of delivery: the parcels of a dispatch in order, as far as they go, and what that amounts to."""

from __future__ import annotations

import logging
import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from datetime import timedelta

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from steward.kernel.db.lease import Lease, LeaseLost, real_now
from steward.kernel.db.tables import Dispatch, Parcel
from steward.kernel.errors import StaleData
from steward.kernel.remote.courier import (
    ANNOUNCES,
    DELIVERED,
    DOUBTFUL,
    DROPPED,
    WAITING,
    Acknowledgement,
    BatchCourier,
    Courier,
    Undelivered,
)
from steward.kernel.task import Task
from steward.kernel.tools.outcome import Outcome, Status

CHANGED, EXPIRED, PACED = "changed", "expired", "paced"  # reasons: a failed precondition, the deadline, the rate
HURRY_SECONDS = 8  # of a batch, while the user waits; the next round sends the rest
MINUTE = timedelta(minutes=1)
logger = logging.getLogger(__name__)


class _Expired(Exception):
    """The dispatch's deadline has passed."""


def deliver(parcels: Sequence[Parcel], couriers: Mapping[str, Courier], lease: Lease, *, awaited: bool = False) -> None:
    with ExitStack() as sessions:
        opened = {
            name: sessions.enter_context(courier.session()) if isinstance(courier, BatchCourier) else courier
            for name, courier in couriers.items()
        }
        if not batch_courier(parcels, opened):
            _deliver_steps(parcels[: len(parcels) - len(announcements(parcels))], opened, lease)
        if batch := batch_courier(parcels, opened):
            _deliver_batch(parcels, batch, lease, awaited)


def _deliver_steps(parcels: Sequence[Parcel], couriers: Mapping[str, Courier], lease: Lease) -> None:
    """Deliver the parcels in order, stopping at the first that does not arrive, since later ones may depend on it."""
    for parcel in parcels:
        _advance(parcel, couriers[parcel.courier], lease)
        if parcel.state != DELIVERED:
            return


def _deliver_batch(parcels: Sequence[Parcel], courier: BatchCourier, lease: Lease, awaited: bool) -> None:
    hurry_at = time.monotonic() + HURRY_SECONDS
    for parcel in (one for one in parcels if one.state in (WAITING, DOUBTFUL)):
        _advance(parcel, courier, lease)
        if parcel.state in (WAITING, DROPPED) and courier.holds_up_the_rest(parcel):
            for other in parcels[parcel.position + 1 :]:
                if other.state == WAITING:
                    other.state, other.reason, other.detail = parcel.state, parcel.reason, parcel.detail
            return
        if awaited and time.monotonic() > hurry_at:
            return


def batch_courier(parcels: Sequence[Parcel], couriers: Mapping[str, Courier]) -> BatchCourier | None:
    """Return the courier, if the parcels can go as one batch.

    Announcements can, once all that they announce has arrived.
    """
    last = announcements(parcels)
    if last and all(one.state == DELIVERED for one in parcels if one not in last):
        parcels = last
    courier = couriers[parcels[0].courier]
    return courier if isinstance(courier, BatchCourier) and len({one.courier for one in parcels}) == 1 else None


def announcements(parcels: Sequence[Parcel]) -> list[Parcel]:
    return [one for one in parcels if one.content.get(ANNOUNCES)]


def _advance(parcel: Parcel, courier: Courier, lease: Lease) -> None:
    if parcel.state == WAITING:
        _attempt(parcel, courier, lease)
    if parcel.state == DOUBTFUL:  # from an earlier round, or just now
        _attempt(parcel, courier, lease)


def _attempt(parcel: Parcel, courier: Courier, lease: Lease) -> None:
    sent_before = parcel.state == DOUBTFUL
    try:
        answer = courier.look(parcel) if sent_before else None
        if answer is None:
            answer = _send(parcel, courier, lease, sent_before)
        with lease.write() as db:
            courier.record(db, parcel, answer)
            parcel.delivered_at = real_now()
            db.merge(parcel).state = DELIVERED
        parcel.state, parcel.reason, parcel.detail = DELIVERED, None, None
    except StaleData:
        parcel.state, parcel.reason, parcel.detail = DROPPED, CHANGED, None
    except _Expired:  # any earlier attempt has just been looked for in vain
        parcel.state, parcel.reason = DROPPED, EXPIRED
    except Undelivered as error:  # says nothing of an earlier attempt, which may yet arrive
        parcel.state = DOUBTFUL if sent_before else DROPPED if error.lasting else WAITING
        parcel.reason, parcel.detail = error.reason, error.detail
    except LeaseLost:
        raise
    except Exception as error:
        logger.warning("No result for step %d of trace %s: %r", parcel.position + 1, parcel.dispatch_id, error)


def _send(parcel: Parcel, courier: Courier, lease: Lease, sent_before: bool) -> Acknowledgement:
    with lease.write() as db:
        if is_overdue(db.get(Dispatch, parcel.dispatch_id)):
            raise _Expired
        if isinstance(courier, BatchCourier):
            courier.check(db, parcel)
            _check_pace(db, parcel, lease.owner, courier.per_minute(parcel))
        parcel.reason = parcel.detail = None
        db.merge(parcel).state = DOUBTFUL
    parcel.state = DOUBTFUL
    try:
        return courier.deliver(parcel)
    except StaleData:  # what is in the way may be our own earlier attempt, arriving late
        if sent_before and (answer := courier.look(parcel)) is not None:
            return answer
        raise


def _check_pace(db: Session, parcel: Parcel, owner: str, most: int | None) -> None:
    """Raise Undelivered if the user has sent `most` parcels in the last minute.

    They are counted in the database, so that the limit holds across dispatches and processes.
    """
    theirs = select(func.count()).select_from(Parcel).join(Dispatch, Dispatch.id == Parcel.dispatch_id)
    lately = Parcel.__table__.c.delivered_at > real_now() - MINUTE
    if most and db.scalar(theirs.where(Dispatch.owner == owner, Parcel.courier == parcel.courier, lately)) >= most:
        raise Undelivered(PACED)


def is_overdue(dispatch: Dispatch) -> bool:
    return dispatch.deadline is None or dispatch.deadline <= real_now()


def drop_undeliverable(dispatch: Dispatch, parcels: Sequence[Parcel]) -> None:
    """Drop the waiting parcels if one was dropped or none could begin.

    The user then hears of the failure at once; a dispatch that has begun is resumed instead.
    """
    states = {parcel.state for parcel in parcels}
    if DROPPED in states or (states == {WAITING} and not dispatch.changed_here):
        for parcel in parcels:
            parcel.state = DROPPED if parcel.state == WAITING else parcel.state


def outcome_of(dispatch: Dispatch, parcels: Sequence[Parcel], batch: BatchCourier | None) -> Outcome:
    task, count = Task.from_json(dispatch.task), len(parcels)
    parcels = [one for one in parcels if not batch or one.courier == parcels[-1].courier]
    is_made = bool(announcements(parcels)) and (dispatch.changed_here or len(parcels) < count)  # what they announce
    steps = {
        state: [one.label for one in parcels if one.state == state] for state in (DELIVERED, DOUBTFUL, WAITING, DROPPED)
    }
    if len(steps[DELIVERED]) == len(parcels):
        said = [message["text"] for message in dispatch.done_reply.get("messages", ())[-1:]]
        return Outcome(Status.DONE, "delivery.arrived", {"said": "".join(said)}, task, subject=dispatch.subject)
    stuck = next(one for one in parcels if one.state != DELIVERED)
    values: dict[str, object] = {
        **steps,
        "reason": stuck.reason,
        "detail": stuck.detail,
        "changed_here": dispatch.changed_here,
        "trace_id": dispatch.id,
    }
    values["goes_on"] = dispatch.due_at is not None
    values["is_unattended"] = not dispatch.conversation_id
    if batch:  # its local rows only keep track of it, so they are no part that is done
        values["parcels"] = [
            {"label": one.label, "state": one.state, "reason": one.reason, "detail": one.detail} for one in parcels
        ]
        values["is_made"] = is_made
        status = Status.UNKNOWN if steps[DOUBTFUL] and not (steps[DELIVERED] or is_made) else Status.PARTIAL
        return Outcome(status, f"delivery.{parcels[0].courier}", values, task, remainder=batch.remainder(dispatch))
    if steps[DELIVERED] or dispatch.changed_here:
        return Outcome(Status.PARTIAL, "delivery.partial", values, task)
    if steps[DOUBTFUL] or steps[WAITING]:
        return Outcome(Status.UNKNOWN, "delivery.unknown", values, task)
    if stuck.reason == CHANGED:
        return Outcome(Status.CONFLICT, "conflict", task=task)
    return Outcome(Status.FAILED, "delivery.failed", values, task)
