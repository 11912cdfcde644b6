"""Where mail goes, and who it is from. The account and sender in the environment are one user's alone."""

from __future__ import annotations

import hashlib
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from email.utils import parseaddr
from pathlib import Path
from typing import Any

from sqlalchemy.orm import Session

from steward.sdk import BusinessError, Context
from steward.sdk.users import ADDRESSES, DEMO_USER, preference
from steward.skills.outreach.mail.tables import Account
from steward.skills.outreach.mail.transport.addresses import address_of, one_line

NAME, ADDRESS, SIGNATURE = "mail_name", "mail_address", "mail_signature"  # preferences
STARTTLS, TLS, PLAIN = "starttls", "tls", "none"
PORTS = {STARTTLS: 587, TLS: 465, PLAIN: 25}
DAILY_CAP, SECONDS = 200, 20
PASSWORD_VARIABLE = "STEWARD_SMTP_PASSWORD"


@dataclass(frozen=True)
class Server:
    """A mail server's settings.

    The password is not here: it is read at each login, so nothing can store or print it.
    """

    host: str
    port: int
    security: str
    user: str
    ca_file: str | None
    seconds: int
    password_variable: str | None


@dataclass(frozen=True)
class SignedIn:
    """An account at Google or Microsoft, in a server's place. `user` is its address."""

    provider: str
    sign_in: str
    user: str


@dataclass(frozen=True)
class Sender:
    name: str | None
    address: str | None
    signature: str | None


def owner() -> str:
    return _setting("MAIL_OWNER") or DEMO_USER


def server(db: Session, user: str) -> Server | SignedIn | None:
    account = db.get(Account, user)
    return stored(account.server) if account else server_in_environment(user)


def stored(fields: Mapping[str, Any]) -> Server | SignedIn:
    return SignedIn(**fields) if "sign_in" in fields else Server(**fields)


def server_in_environment(user: str) -> Server | None:
    if not (host := _setting_of(user, "SMTP_HOST")):
        return None
    port = _number("SMTP_PORT", 0, 65535)
    security = _setting("SMTP_SECURITY").lower() or usual_security(port)
    if security not in PORTS:
        raise BusinessError("mail.bad_setting", setting="STEWARD_SMTP_SECURITY")
    if (login := _setting("SMTP_USER")) and security == PLAIN:
        raise BusinessError("mail.login_in_clear")
    seconds, ca_file = _number("SMTP_SECONDS", SECONDS, 600) or SECONDS, _setting("SMTP_CA_FILE") or None
    return Server(host, port or PORTS[security], security, login, ca_file, seconds, PASSWORD_VARIABLE)


def usual_security(port: int | None) -> str:
    return TLS if port == PORTS[TLS] else STARTTLS


def password(server: Server) -> str:
    return os.environ.get(server.password_variable or "", "")


def mailbox(ctx: Context) -> Path:
    """Return the user's local mailbox.

    Other users' lie beside the owner's, where a mail reader will not show them as its folders.
    """
    first = Path(_setting("MAILBOX") or ctx.data.parent / "var" / "mail").expanduser().absolute()
    if ctx.user == owner():
        return first
    readable, unique = re.sub(r"\W+", "-", ctx.user)[:40], hashlib.sha256(ctx.user.encode()).hexdigest()[:16]
    return Path(f"{first}-users", f"{readable}-{unique}")


def daily_cap() -> int:
    return _number("MAIL_DAILY_CAP", DAILY_CAP, 1_000_000)


def sender(ctx: Context) -> Sender:
    """Return whom the user's mail is from.

    The user's own choice comes first. Only the local mailbox makes do with a login name.
    """
    account = ctx.db.get(Account, ctx.user)
    login = account.server["user"] if account else _setting_of(ctx.user, "SMTP_USER")
    named, given = parseaddr(written := _setting_of(ctx.user, "SMTP_FROM"))
    if written and not address_of(given):
        raise BusinessError("mail.bad_setting", setting="STEWARD_SMTP_FROM")
    known = (ctx.preference(ADDRESS), given, login, *ctx.preference(ADDRESSES, ()))
    name, address = ctx.preference(NAME) or named, next(filter(None, map(address_of, known)), None)
    if not (account or _setting_of(ctx.user, "SMTP_HOST")):
        name, address = name or ctx.user, address or "steward@localhost"
    signature = ctx.preference(SIGNATURE) or _setting_of(ctx.user, "MAIL_SIGNATURE").replace("\\n", "\n")
    return Sender(one_line(name) or None, address, signature or None)


def own_addresses(db: Session, user: str) -> list[str]:
    """Return every address that the user's mail may be from."""
    account = db.get(Account, user)
    logins = (account and account.server.get("user"), _setting_of(user, "SMTP_USER"))
    chosen = (preference(db, user, ADDRESS), parseaddr(_setting_of(user, "SMTP_FROM"))[1])
    return list(filter(None, map(address_of, (*chosen, *logins, *preference(db, user, ADDRESSES, ())))))


def _setting(name: str) -> str:
    return os.environ.get(f"STEWARD_{name}", "").strip()


def _setting_of(user: str, name: str) -> str:
    return _setting(name) if user == owner() else ""


def _number(name: str, default: int, most: int) -> int:
    text = _setting(name) or str(default)
    if not (text.isdecimal() and len(text) < 10 and int(text) <= most):
        raise BusinessError("mail.bad_setting", setting=f"STEWARD_{name}")
    return int(text)
