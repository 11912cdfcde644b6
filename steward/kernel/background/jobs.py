"""What a read leaves behind: bookkeeping, and work to finish in the background. Neither is business data."""

from __future__ import annotations

import logging
import secrets
import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

import sqlalchemy as sa
from sqlalchemy.orm import Session

from steward.kernel.accounts.budgets import Payer, charged_to
from steward.kernel.background.notices import Notice, post
from steward.kernel.changes import Delete, Insert, Send, Update
from steward.kernel.db.database import NOBODY, Database
from steward.kernel.db.lease import real_now
from steward.kernel.db.prepared import peek
from steward.kernel.db.tables import Conversation, Job
from steward.kernel.interfaces.advisor import Advisor
from steward.kernel.interfaces.documents import Embed, no_encoder
from steward.kernel.interfaces.mail import Part
from steward.kernel.people import Source
from steward.kernel.task import Task

TERM = timedelta(seconds=15)  # after which a job whose process died is taken up again
MOST_TRIES = 3
JOB = Job.__table__
logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Workshop:
    """The services that a background job may use."""

    database: Database
    advisor: Advisor | None = None
    embed: Embed = no_encoder
    # Hands a part of a user's received mail to the skills that take its type, in the caller's write transaction.
    receive: Callable[[Session, str, Part], None] = lambda db, user, part: None
    people: Sequence[Source] = ()  # for `AddressBook(db, user, workshop.people)`
    clock: Callable[[], datetime] = real_now  # the business clock
    post: Callable[[Session, Sequence[Send], Task, Notice, str], None] = lambda *_: None  # `Outbox.post_unattended`


# A worker gets a job's facts, outside any transaction. What it returns runs once, in the one that ends the job.
Ending = Callable[[Session], Notice | None]
Worker = Callable[[Workshop, Mapping[str, Any]], Ending]
Leaving = Insert | Update | Delete


def job(owner: str, name: str, **facts: Any) -> Insert:
    """Return the change that queues a job, for an answer's `leaves`. `name` is a key of some skill's `workers`."""
    return Insert(Job(id=secrets.token_hex(8), owner=owner, name=name, facts=facts, tries=0))


def has_ended(db: Session, job_id: str) -> bool:
    """Whether the job with that `row.id` is done, or was given up."""
    return db.get(Job, job_id) is None


def leave(db: Session, conversation_id: str, leavings: Sequence[Leaving]) -> None:
    """Store what a read leaves behind. No mode forbids this, so only the user's own bookkeeping rows are accepted."""
    owner = peek(db, Conversation, conversation_id).owner
    for change in leavings:
        if not (getattr(change.row, "is_bookkeeping", False) and change.row.owner == owner):
            raise PermissionError("a read may leave only the user's own bookkeeping behind")
        if isinstance(change.row, Job):
            change.row.conversation_id = conversation_id
        change.apply(db)


@dataclass(frozen=True)
class Jobs:
    workshop: Workshop
    workers: Mapping[str, Worker]

    def keep(self, conversation_id: str, leavings: Sequence[Leaving]) -> None:
        """Store what a read leaves behind, and start the jobs among it at once."""
        if not leavings:
            return
        with self.workshop.database.write(conversation=conversation_id) as db:
            leave(db, conversation_id, leavings)
        for row in (change.row for change in leavings if isinstance(change.row, Job)):
            threading.Thread(target=self._run, args=(row.id,), name="steward-job", daemon=True).start()

    def sweep(self) -> None:
        """Runs the jobs that nobody holds, such as those that a restart cut short."""
        with self.workshop.database.read() as db:
            waiting = list(db.scalars(sa.select(Job.id).where(_is_free())))
        for key in waiting:
            self._run(key)

    def _run(self, key: str) -> None:
        try:
            if (taken := self._take(key)) is not None:
                with charged_to(Payer(self.workshop.database, taken.owner, taken.conversation_id)):
                    self._end(taken, self.workers[taken.name](self.workshop, taken.facts))
        except Exception:
            logger.exception("The job %s failed", key)

    def _take(self, key: str) -> Job | None:
        with self.workshop.database.write(NOBODY) as db:
            claim = JOB.update().where(JOB.c.id == key, _is_free())
            if not db.execute(claim.values(held_until=real_now() + TERM, tries=JOB.c.tries + 1)).rowcount:
                return None
            taken: Job = db.get(Job, key)
        if taken.tries > MOST_TRIES:
            self._end(taken, lambda _: Notice("job_failed"))
            return None
        return taken

    def _end(self, taken: Job, ending: Ending) -> None:
        with self.workshop.database.write(taken.owner) as db:
            if db.execute(JOB.delete().where(JOB.c.id == taken.id)).rowcount and (notice := ending(db)):
                post(db, taken.owner, notice, taken.conversation_id)


def _is_free() -> sa.sql.ColumnElement:
    return sa.or_(JOB.c.held_until.is_(None), JOB.c.held_until < real_now())
