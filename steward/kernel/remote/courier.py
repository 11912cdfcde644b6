"""What a skill provides so that the outbox can write to a remote system."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import AbstractContextManager
from typing import Any, Protocol, runtime_checkable

from sqlalchemy import select
from sqlalchemy.orm import Session
from sqlalchemy.sql import Select

from steward.kernel.db.tables import Dispatch, Parcel
from steward.kernel.task import Task

WAITING = "waiting"  # certainly not there yet
DOUBTFUL = "doubtful"  # set before it is sent, so that whoever comes next looks first
DELIVERED = "delivered"
DROPPED = "dropped"  # not there, and never will be
ANNOUNCES = "announces"  # in the content of a parcel that only tells someone of its commit's other changes
UNMADE = "unmade"  # why such a one is dropped, if they did not all arrive

Acknowledgement = Mapping[str, Any]


def parcels_of(user: str) -> Select:
    """Return a query for all of a user's parcels, to be narrowed further."""
    return select(Parcel).join(Dispatch, Dispatch.id == Parcel.dispatch_id).where(Dispatch.owner == user)


class Undelivered(Exception):
    """This attempt certainly changed nothing. `reason` names a line of wording under `delivery.reason`.

    It is `lasting` if the same parcel would be refused again. `detail` is what the server said, which the user sees.
    """

    def __init__(self, reason: str, *, lasting: bool = False, detail: str | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.lasting = lasting
        self.detail = detail


class Courier(Protocol):
    """Delivers a skill's writes to a remote system.

    `deliver` and `look` run outside any transaction, and must keep to a time limit of their own.

    A courier may also have `fold(first, second)`, which makes one `Send` of two to the same object, or None if they
    cancel out. Without it, a plan that sends an object twice is refused.
    """

    def deliver(self, parcel: Parcel) -> Acknowledgement:
        """Send the parcel.

        Raise StaleData for a failed precondition, or Undelivered if it certainly did not arrive. After any other error
        the result is unknown.
        """

    def look(self, parcel: Parcel) -> Acknowledgement | None:
        """Return the acknowledgement of an earlier attempt, if that arrived.

        None allows another attempt, so a courier that cannot tell must raise.
        """

    def record(self, db: Session, parcel: Parcel, acknowledgement: Acknowledgement) -> None:
        """Updates the local copy, in the transaction that marks the parcel delivered."""


@runtime_checkable
class BatchCourier(Courier, Protocol):
    """A courier for independent parcels, such as mail. If one fails, the others go on."""

    def session(self) -> AbstractContextManager[BatchCourier]:
        """The courier for one round, whose parcels share a connection."""

    def per_minute(self, parcel: Parcel) -> int | None:
        """How many of one user's parcels may be delivered in a minute. None is no limit."""

    def check(self, db: Session, parcel: Parcel) -> None:
        """Raise Undelivered if the parcel may no longer go. This runs in the last transaction before the attempt."""

    def holds_up_the_rest(self, parcel: Parcel) -> bool:
        """Whether the cause of this parcel's failure would stop the others too. They then wait, or fail, with it."""

    def can_look(self, db: Session, parcel: Parcel) -> bool:
        """Whether a later look may find one whose answer was lost. It is then looked for until the deadline."""

    def record_failure(self, db: Session, parcel: Parcel) -> None:
        """Update the local copy of an undelivered parcel, at the end of each round."""

    def remainder(self, dispatch: Dispatch) -> Task:
        """Return the task that proposes to resend the dispatch's failed parcels, and no others."""
