"""What Steward tells a user unasked. Whoever takes a notice delivers it, and nobody else can."""

from __future__ import annotations

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timezone
from typing import Any, Protocol

from sqlalchemy import bindparam, or_, select, update
from sqlalchemy.orm import Session

from steward.kernel.db.prepared import Prepared
from steward.kernel.db.tables import StoredNotice
from steward.kernel.io.plain import plain

logger = logging.getLogger(__name__)
CARRIER, CONVERSATION = StoredNotice.__table__.c.carrier, StoredNotice.__table__.c.conversation_id
_WAITING = Prepared(
    select(StoredNotice.id).where(
        StoredNotice.owner == bindparam("user"),
        CARRIER.is_(None),
        or_(CONVERSATION.is_(None), bindparam("conversation") == CONVERSATION),
    )
)


@dataclass(frozen=True)
class Notice:
    """Something to tell a user unasked. `say` names a line of wording, which `values` fill in their JSON form."""

    say: str
    values: Mapping[str, Any] = field(default_factory=dict)


class Source(Protocol):
    """A skill's notices that fall due with time."""

    def is_pending(self, db: Session, user: str, now: datetime) -> bool:
        """Whether a notice may be due.

        It is asked on every turn, so it must be quick and only read; a false alarm is fine.
        """

    def take(self, db: Session, user: str, now: datetime) -> Sequence[Notice]:
        """Return the notices that are due, and mark them as taken in this transaction. `now` is in the user's zone."""


def post(db: Session, user: str, notice: Notice, conversation_id: str | None = None) -> None:
    """Leaves a notice for one conversation, or for whichever of the user's is first to take it."""
    about = {"owner": user, "conversation_id": conversation_id, "created_at": datetime.now(timezone.utc)}
    db.add(StoredNotice(say=notice.say, facts=plain(notice.values), **about))
    db.flush()


def give_back(db: Session, user: str, carrier: str) -> None:
    """Put back the notices that a reply or push failed to deliver."""
    db.execute(update(StoredNotice).filter_by(owner=user, carrier=carrier).values(carrier=None))


@dataclass(frozen=True)
class Inbox:
    """One user's notices, as one conversation sees them."""

    sources: Sequence[Source]
    user: str
    conversation_id: str | None
    now: datetime

    def is_pending(self, db: Session) -> bool:
        return bool(self._waiting(db)) or any(source.is_pending(db, self.user, self.now) for source in self.sources)

    def take(self, db: Session, carrier: str) -> list[Notice]:
        """Claim the waiting notices, in a write transaction.

        `carrier` names the reply or the push that will deliver them.
        """
        for source in self.sources:
            if source.is_pending(db, self.user, self.now):
                self._collect(db, source)
        rows = [db.get(StoredNotice, key, with_for_update=True) for key in sorted(self._waiting(db))]
        rows = [row for row in rows if row.carrier is None]
        for row in rows:
            row.carrier = carrier
        db.flush()
        return [Notice(row.say, row.facts) for row in rows]

    def carried_by(self, db: Session, carrier: str) -> list[Notice]:
        rows = db.scalars(select(StoredNotice).filter_by(owner=self.user, carrier=carrier).order_by(StoredNotice.id))
        return [Notice(row.say, row.facts) for row in rows if row.conversation_id in (None, self.conversation_id)]

    def _waiting(self, db: Session) -> list[int]:
        return _WAITING.column(db, user=self.user, conversation=self.conversation_id)

    def _collect(self, db: Session, source: Source) -> None:
        """Store a source's due notices. If it fails it keeps them, and the turn goes on."""
        try:
            with db.begin_nested():
                for notice in source.take(db, self.user, self.now):
                    post(db, self.user, notice)
        except Exception:
            logger.exception("The notices of %s could not be collected", self.user)
