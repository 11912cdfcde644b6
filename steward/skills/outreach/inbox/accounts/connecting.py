"""Giving a user an inbox, and opening it."""

from __future__ import annotations

from contextlib import AbstractContextManager
from dataclasses import asdict
from datetime import timedelta

from sqlalchemy.orm import Session

from steward.sdk import SetupError, users
from steward.sdk.accounts import SignIn
from steward.sdk.storage import real_now
from steward.skills.outreach.inbox.accounts.account import AccountError, MailAccount
from steward.skills.outreach.mail.tables import InboxAccount
from steward.skills.outreach.mail.transport.accounts import check_host, check_variable
from steward.skills.outreach.mail.transport.settings import PLAIN, STARTTLS, TLS, Server

IMAP = "imap"
PORTS = {TLS: 993, STARTTLS: 143, PLAIN: 143}
THIS_MACHINE = ("localhost", "127.0.0.1", "::1")
LOOK_BACK = timedelta(days=30)


def opened(account: InboxAccount) -> AbstractContextManager[MailAccount]:
    """Signs in with the account's provider. Raises AccountError."""
    from steward.skills.outreach.inbox.accounts import imap, providers

    if account.provider == IMAP:
        return imap.signed_in(Server(**account.settings))
    return providers.signed_in(account.provider, account.settings["sign_in"])


def usual_security(port: int | None) -> str:
    return STARTTLS if port == PORTS[STARTTLS] else TLS


def check(db: Session, user: str, server: Server) -> None:
    check_host(server.host)
    if not (server.user and server.password_variable):
        raise SetupError("An inbox needs a login: give --username and --password-env.")
    if server.security == PLAIN and server.host not in THIS_MACHINE:
        raise SetupError("The login would cross the network unencrypted. Use tls or starttls for IMAP.")
    check_variable(db, user, server.password_variable)


def try_login(server: Server, name: str) -> None:
    """Log in to an IMAP server, and read nothing. Raise SetupError, about the server called `name`."""
    try:
        with opened(InboxAccount(provider=IMAP, settings=asdict(server))):
            pass
    except AccountError as error:
        raise SetupError(f"{name} {error}") from None


def connect(db: Session, user: str, provider: str, settings: dict[str, object]) -> None:
    """Store a user's inbox account.

    Connecting again starts afresh, from as far back as before. What is stored already is not stored twice.
    """
    users.add_user(db, user)
    now, before = real_now(), db.get(InboxAccount, user)
    since, filed_until = (before.since, before.filed_until) if before else (now - LOOK_BACK, now)
    progress: dict[str, object] = {
        "since": since,
        "cursor": {},
        "filed_until": filed_until,
        "due_at": now,
        "problem": None,
    }
    db.merge(InboxAccount(owner=user, provider=provider, settings=settings, **progress))


def connect_signed_in(db: Session, sign_in: SignIn) -> None:
    connect(db, sign_in.owner, sign_in.provider, {"sign_in": sign_in.id})


def forget_signed_in(db: Session, sign_in: SignIn) -> bool:
    """Whether the user's inbox was read through it. What was read stays."""
    account = db.get(InboxAccount, sign_in.owner)
    if is_its := bool(account and account.settings.get("sign_in") == sign_in.id):
        db.delete(account)
    return is_its
