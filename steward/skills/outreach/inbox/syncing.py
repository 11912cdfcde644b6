"""Reads each connected inbox in the background, and files what was sent in its Sent folder."""

from __future__ import annotations

import logging
from contextlib import suppress
from dataclasses import asdict
from datetime import timedelta
from typing import Any

from sqlalchemy import select

from steward.sdk import Parcel
from steward.sdk.background import Notice, Workshop, parcels_of, post
from steward.sdk.history import ERASED
from steward.sdk.storage import real_now
from steward.skills.outreach.inbox.accounts.account import LOGIN, UNREACHABLE, AccountError, MailAccount
from steward.skills.outreach.inbox.accounts.connecting import opened
from steward.skills.outreach.mail.courier import MAIL
from steward.skills.outreach.mail.tables import Attachment, InboxAccount

PAUSE = timedelta(minutes=1)
PAUSE_AFTER_REFUSAL = timedelta(hours=6)  # a wrong password, sent every minute, could lock the account
TERM = timedelta(minutes=2)  # after which a sync whose process died is taken up again
SERVERS_TURN = timedelta(seconds=30)  # Gmail and others file a copy themselves
MOST_NAMED = 5
logger = logging.getLogger(__name__)


class TakenOver(Exception):
    """Another process is reading this inbox, or its account has changed."""


def sync_inboxes(workshop: Workshop) -> None:
    """Read every inbox that is due, as a chore. One that fails does not hold up the others."""
    with workshop.database.read() as db:
        due = list(db.scalars(select(InboxAccount.owner).where(InboxAccount.due_at <= real_now())))
    for user in due:
        try:
            with suppress(AccountError, TakenOver):
                Sync(workshop, user).run()
        except Exception:
            logger.exception("The inbox of %s could not be read", user)


class Sync:
    """One pass over a user's account. The cursor moves only after its messages are stored, so a crash loses none.

    The account's `due_at` is the lease: whoever set it last may go on.
    """

    def __init__(self, workshop: Workshop, user: str, *, at_once: bool = False) -> None:
        from steward.skills.outreach.inbox.intake import Intake  # every command loads the skills, and few read mail

        self._database, self._user, self._at_once = workshop.database, user, at_once
        self.intake = Intake(workshop, user)
        with self._database.write(user) as db:
            account = db.get(InboxAccount, user)
            if account is None or (account.due_at > real_now() and not at_once):
                raise TakenOver(user)
            self._held_until = account.due_at = real_now() + TERM
            db.flush()
            db.expunge(account)
        self._account: InboxAccount = account

    def run(self) -> None:
        """Read the new mail, and file what was sent. On a failure, leave the user a notice and raise AccountError."""
        try:
            with opened(self._account) as mailbox:
                self._read(mailbox)
                self._save(read_at=real_now())
                self._file_sent(mailbox)
        except AccountError as error:
            pause = PAUSE_AFTER_REFUSAL if error.reason == LOGIN else PAUSE
            is_news = error.reason not in (self._account.problem, UNREACHABLE)
            notice = Notice("inbox.failing", {"problem": error.reason}) if is_news else None
            self._save(notice, pause, problem=error.reason)
            raise
        self._save(next_in=PAUSE, problem=None)

    def _read(self, mailbox: MailAccount) -> None:
        skipped = self.intake.tally.skipped
        for page in mailbox.changes(self._account.cursor, self._account.since):
            told = len(skipped)
            for arrival in page.arrivals:
                self.intake.take(arrival, mailbox.fetch)
            values = {"count": len(skipped) - told, "messages": list(map(asdict, skipped[told:][:MOST_NAMED]))}
            self._save(Notice("inbox.skipped", values) if values["count"] else None, cursor=dict(page.cursor))

    def _file_sent(self, mailbox: MailAccount) -> None:
        until = real_now() if self._at_once else real_now() - SERVERS_TURN
        delivered = Parcel.__table__.c.delivered_at
        sent = parcels_of(self._user).order_by(delivered)
        sent = sent.where(delivered > self._account.filed_until, delivered <= until)
        with self._database.read() as db:
            parcels = list(db.scalars(sent.where(Parcel.courier == MAIL)))
        for parcel in parcels:
            self._save()  # two processes must not both find the copy missing
            is_filed = parcel.content["mailbox"] or "sign_in" in (parcel.content.get("account") or ())
            if not is_filed and ERASED not in parcel.content["to"]:
                mailbox.file_sent(parcel.key, self._copy_of(parcel))
            self._save(filed_until=parcel.delivered_at)

    def _copy_of(self, parcel: Parcel) -> bytes:
        """Rebuild a sent message for filing, without any attachment that Steward no longer keeps."""
        from steward.skills.outreach.mail.transport.message import message_of

        attached = parcel.content.get("files", ())
        with self._database.read() as db:
            files = {one["id"]: file.data for one in attached if (file := db.get(Attachment, one["id"]))}
        content = parcel.content | {"files": [one for one in attached if one["id"] in files]}
        return message_of(Parcel(key=parcel.key, content=content), "\r\n", files)

    def _save(self, notice: Notice | None = None, next_in: timedelta = TERM, **progress: Any) -> None:
        """Store the sync's progress and renew its lease, or raise TakenOver."""
        with self._database.write(self._user) as db:
            held = InboxAccount.__table__.update().filter_by(owner=self._user, due_at=self._held_until)
            self._held_until = real_now() + next_in
            if not db.execute(held.values(due_at=self._held_until, **progress)).rowcount:
                raise TakenOver(self._user)
            if notice:
                post(db, self._user, notice)
