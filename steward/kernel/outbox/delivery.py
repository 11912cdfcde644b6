"""One round of delivery: the parcels of a dispatch in order, as far as they go, and what that amounts to."""

from __future__ import annotations

import logging
import time
from collections.abc import Mapping, Sequence

from steward.kernel.courier import (
    DELIVERED,
    DOUBTFUL,
    DROPPED,
    WAITING,
    Acknowledgement,
    BatchCourier,
    Courier,
    Undelivered,
)
from steward.kernel.db.lease import Lease, LeaseLost
from steward.kernel.db.tables import Dispatch, Parcel
from steward.kernel.errors import StaleData
from steward.kernel.task import Task
from steward.kernel.tools.outcome import Outcome, Status

CHANGED = "changed"  # the reason for a failed precondition
HURRY_SECONDS = 8  # of a batch, while the user waits; the next round sends the rest
logger = logging.getLogger(__name__)


def deliver(parcels: Sequence[Parcel], couriers: Mapping[str, Courier], lease: Lease, *, awaited: bool = False) -> None:
    """A step may depend on those before it, so the first that does not arrive holds up the rest, except in a batch."""
    batch, hurry_at = batch_courier(parcels, couriers), time.monotonic() + HURRY_SECONDS
    for parcel in parcels:
        if parcel.state == WAITING:
            _attempt(parcel, couriers[parcel.courier], lease)
        if parcel.state == DOUBTFUL:  # from an earlier round, or just now
            _attempt(parcel, couriers[parcel.courier], lease)
        if batch is None and parcel.state != DELIVERED:
            return
        if batch and parcel.state == WAITING and batch.holds_up_the_rest(parcel):
            return
        if batch and awaited and time.monotonic() > hurry_at:
            return


def batch_courier(parcels: Sequence[Parcel], couriers: Mapping[str, Courier]) -> BatchCourier | None:
    courier = couriers[parcels[0].courier]
    return courier if isinstance(courier, BatchCourier) and len({one.courier for one in parcels}) == 1 else None


def _attempt(parcel: Parcel, courier: Courier, lease: Lease) -> None:
    sent_before = parcel.state == DOUBTFUL
    try:
        answer = courier.look(parcel) if sent_before else None
        if answer is None:
            answer = _send(parcel, courier, lease, sent_before)
        with lease.write() as db:
            courier.record(db, parcel, answer)
            db.merge(parcel).state = DELIVERED
        parcel.state, parcel.reason = DELIVERED, None
    except StaleData:
        parcel.state, parcel.reason = DROPPED, CHANGED
    except Undelivered as error:  # says nothing of an earlier attempt, which may yet arrive
        parcel.state, parcel.reason = DOUBTFUL if sent_before else DROPPED if error.lasting else WAITING, error.reason
    except LeaseLost:
        raise
    except Exception as error:
        logger.warning("No result for step %d of trace %s: %r", parcel.position + 1, parcel.dispatch_id, error)


def _send(parcel: Parcel, courier: Courier, lease: Lease, sent_before: bool) -> Acknowledgement:
    with lease.write() as db:
        if isinstance(courier, BatchCourier):
            courier.check(db, parcel)
        db.merge(parcel).state = DOUBTFUL
    parcel.state = DOUBTFUL
    try:
        return courier.deliver(parcel)
    except StaleData:  # what is in the way may be our own earlier attempt, arriving late
        if sent_before and (answer := courier.look(parcel)) is not None:
            return answer
        raise


def drop_the_hopeless(dispatch: Dispatch, parcels: Sequence[Parcel], *, giving_up: bool) -> None:
    """What has begun is resumed. What could not even begin fails now, while the user is there to hear it."""
    states = {parcel.state for parcel in parcels}
    if giving_up or DROPPED in states or (states == {WAITING} and not dispatch.changed_here):
        for parcel in parcels:
            parcel.state = DROPPED if parcel.state == WAITING else parcel.state


def outcome_of(dispatch: Dispatch, parcels: Sequence[Parcel], *, is_batch: bool = False) -> Outcome:
    task = Task.from_json(dispatch.task)
    steps = {
        state: [one.label for one in parcels if one.state == state] for state in (DELIVERED, DOUBTFUL, WAITING, DROPPED)
    }
    if len(steps[DELIVERED]) == len(parcels):
        said = [message["text"] for message in dispatch.done_reply.get("messages", ())[-1:]]
        return Outcome(Status.DONE, "delivery.arrived", {"said": "".join(said)}, task, subject=dispatch.subject)
    reason = next((one.reason for one in parcels if one.state != DELIVERED), None)
    values: dict[str, object] = {
        **steps,
        "reason": reason,
        "changed_here": dispatch.changed_here,
        "trace_id": dispatch.id,
    }
    values["goes_on"] = dispatch.due_at is not None
    if is_batch:  # its local rows only keep track of it, so they are no part that is done
        values["parcels"] = [{"label": one.label, "state": one.state, "reason": one.reason} for one in parcels]
        status = Status.UNKNOWN if steps[DOUBTFUL] and not steps[DELIVERED] else Status.PARTIAL
        return Outcome(status, f"delivery.{parcels[0].courier}", values, task)
    if steps[DELIVERED] or dispatch.changed_here:
        return Outcome(Status.PARTIAL, "delivery.partial", values, task)
    if steps[DOUBTFUL] or steps[WAITING]:
        return Outcome(Status.UNKNOWN, "delivery.unknown", values, task)
    if reason == CHANGED:
        return Outcome(Status.CONFLICT, "conflict", task=task)
    return Outcome(Status.FAILED, "delivery.failed", values, task)
