"""Delivers mail for the outbox: through the user's account, or in a demo without one to a local Maildir."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy.orm import Session

from steward.sdk import Acknowledgement, BusinessError, Parcel, Undelivered
from steward.sdk.accounts import INBOX, SignIn
from steward.sdk.background import DOUBTFUL, DROPPED, UNMADE, WAITING, Dispatch, Task
from steward.sdk.files import open_private
from steward.sdk.storage import is_demo
from steward.skills.outreach.mail import blocks
from steward.skills.outreach.mail.letters import copies_of
from steward.skills.outreach.mail.recipients import Recipient
from steward.skills.outreach.mail.tables import FAILED, QUEUED, SENT, UNKNOWN, Account, Attachment, Email
from steward.skills.outreach.mail.transport import settings
from steward.skills.outreach.mail.transport.refusals import OF_ONE_MESSAGE
from steward.skills.outreach.mail.transport.sending import Sending, opened

MAIL = "mail"
STATUSES = {WAITING: QUEUED, DOUBTFUL: UNKNOWN, DROPPED: FAILED}
PER_MINUTE = 30  # Microsoft 365's limit


class MailCourier:
    def __init__(self) -> None:
        self._connections: dict[settings.Server | settings.SignedIn, Sending] = {}
        self._files: dict[str, bytes] = {}  # of the parcel that was checked last

    @contextmanager
    def session(self) -> Iterator[MailCourier]:
        courier = MailCourier()
        try:
            yield courier
        finally:
            for connection in courier._connections.values():
                connection.close()

    def per_minute(self, parcel: Parcel) -> int | None:
        return None if parcel.content["mailbox"] else PER_MINUTE

    def check(self, db: Session, parcel: Parcel) -> None:
        email = db.get(Email, parcel.content["email_id"])
        if email is None:
            raise Undelivered("mail_deleted", lasting=True)
        if blocks.blocking(db, email.owner, Recipient.of_email(email)):
            raise Undelivered("mail_blocked", lasting=True)
        if any(blocks.blocking(db, email.owner, one) for one in copies_of(email)):
            raise Undelivered("mail_copy_blocked", lasting=True)
        if {one.address for one in copies_of(email)} != set(_recipients(parcel)[1:]):
            raise Undelivered("mail_deleted", lasting=True)
        if Recipient.at_present(email).address != email.to:
            raise Undelivered("mail_readdressed", lasting=True)
        if parcel.content["mailbox"] and not is_demo(db):
            raise Undelivered("mail_no_account", lasting=True)
        account = db.get(Account, email.owner)
        if not parcel.content["mailbox"] and parcel.content.get("account") != (account and account.server):
            raise Undelivered("mail_account", lasting=True)
        files = [db.get(Attachment, one["id"]) for one in parcel.content.get("files", ())]
        if not all(files):
            raise Undelivered("mail_file_gone", lasting=True)
        self._files = {file.id: file.data for file in files}

    def deliver(self, parcel: Parcel) -> Acknowledgement:
        # Every command loads the skills, and few send mail.
        from steward.skills.outreach.mail.transport.message import message_of

        content = parcel.content
        if content["mailbox"]:
            _file(Path(content["mailbox"]), _file_name(parcel), message_of(parcel, "\n", self._files))
            return {}
        recipients, message = _recipients(parcel), message_of(parcel, "\r\n", self._files)
        return {"message_id": self._connection(parcel).submit(content["sender"][1], recipients, parcel.key, message)}

    def look(self, parcel: Parcel) -> Acknowledgement | None:
        if not (mailbox := parcel.content["mailbox"]):
            if found := self._connection(parcel).find(parcel.key):
                return {"message_id": found}
            raise LookupError("The account does not show that it took the message.")
        # A mail reader moves what it has seen to `cur`, and adds flags to the name.
        return {} if any(any(Path(mailbox, part).glob(f"{_file_name(parcel)}*")) for part in ("new", "cur")) else None

    def can_look(self, db: Session, parcel: Parcel) -> bool:
        """Whether the parcel's account lets Steward search its sent mail.

        A provider files its copy some time after it has taken the message.
        """
        sign_in = db.get(SignIn, (parcel.content.get("account") or {}).get("sign_in", ""))
        return bool(sign_in and INBOX in sign_in.features)

    def holds_up_the_rest(self, parcel: Parcel) -> bool:
        return parcel.reason not in (*OF_ONE_MESSAGE, "mail_deleted", "mail_blocked", "mail_readdressed")

    def record(self, db: Session, parcel: Parcel, acknowledgement: Acknowledgement) -> None:
        _mark(db, parcel, SENT, None)
        email = db.get(Email, parcel.content["email_id"])
        if email and email.message_id == parcel.key:  # replies refer to the one under which it went
            email.message_id = acknowledgement.get("message_id", parcel.key)

    def record_failure(self, db: Session, parcel: Parcel) -> None:
        if parcel.reason != UNMADE:
            _mark(db, parcel, STATUSES[parcel.state], parcel.reason)
        elif email := db.get(Email, parcel.content["email_id"]):  # it is untrue, so it must not be sent again
            db.delete(email)

    def remainder(self, dispatch: Dispatch) -> Task:
        return Task("send_email").given(draft_id=dispatch.id, search_id=dispatch.subject.get("search_id"))

    def _connection(self, parcel: Parcel) -> Sending:
        account, owner = parcel.content.get("account"), parcel.content.get("owner", settings.owner())
        try:
            server = settings.stored(account) if account else settings.server_in_environment(owner)
        except BusinessError:
            server = None
        if server is None:  # this process has other settings than the one that took the yes
            raise Undelivered("mail_settings")
        if server not in self._connections:
            self._connections[server] = opened(server)
        return self._connections[server]


def _mark(db: Session, parcel: Parcel, status: str, reason: str | None) -> None:
    """Set the status of a parcel's mail.

    A message that was sent again has a new Message-ID, and its old parcel no longer speaks for it.
    """
    email = db.get(Email, parcel.content["email_id"])
    if email and email.message_id == parcel.key and (email.status, email.reason) != (status, reason):
        email.status, email.reason, email.version = status, reason, email.version + 1
        if status == SENT and (calendar := email.brief.get("calendar")):  # it names the other guests, and is not needed
            email.brief = email.brief | {"calendar": {"method": calendar["method"]}}


def _recipients(parcel: Parcel) -> list[str]:
    content = parcel.content
    return [address for _, address in (content["to"], *content.get("cc", ()), *content.get("bcc", ()))]


def _file_name(parcel: Parcel) -> str:
    return f"{parcel.key.strip('<').partition('@')[0]}.steward"


def _file(mailbox: Path, name: str, message: bytes) -> None:
    """Write a message into a Maildir under that name.

    The library's Maildir chooses its own names, and then a second attempt could not find the first.
    """
    try:
        for part in ("", "tmp", "new", "cur"):
            (mailbox / part).mkdir(mode=0o700, parents=True, exist_ok=True)
        with open(mailbox / "tmp" / name, "wb", opener=open_private) as file:
            file.write(message)
            file.flush()
            os.fsync(file.fileno())
        (mailbox / "tmp" / name).replace(mailbox / "new" / name)
    except OSError:
        raise Undelivered("mail_mailbox") from None
