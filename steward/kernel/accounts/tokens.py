"""Bearer tokens. Only a hash is stored, and a fast one will do, since a token is 256 random bits."""

from __future__ import annotations

import hashlib
import secrets
from datetime import datetime, timezone

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from steward.kernel.accounts.users import CHANNEL, GUEST, SITE, add_user, is_visitor
from steward.kernel.db.prepared import Prepared
from steward.kernel.db.tables import Token
from steward.kernel.errors import SetupError
from steward.kernel.modes import Mode

PREFIX = "stw_"
LONGEST_NAME = 100
_ANY = Prepared(select(Token.id).limit(1))
_VALID = Prepared(select(Token.__table__).filter_by(digest=bindparam("digest"), revoked_at=None))


def issue(db: Session, user: str, ceiling: Mode) -> str:
    """Create a token for the user, and return it.

    It reads `stw_<id>_<secret>`, so that whoever finds one can tell which to revoke.
    """
    if not (user.strip() and user.isprintable() and len(user) <= LONGEST_NAME):
        raise SetupError(f"A user's name must be 1 to {LONGEST_NAME} printable characters.")
    if is_visitor(user):
        raise SetupError(f"Names that start with {GUEST}, {SITE} or {CHANNEL} are kept for visitors.")
    token_id = secrets.token_hex(6)
    token, now = f"{PREFIX}{token_id}_{secrets.token_hex(32)}", datetime.now(timezone.utc)
    add_user(db, user)
    db.add(Token(id=token_id, digest=_digest(token), owner=user, ceiling=ceiling.value, created_at=now))
    return token


def find(db: Session, token: str) -> Token | None:
    found: Token | None = _VALID.first(db, digest=_digest(token))
    return found


def issued(db: Session, user: str | None = None) -> list[Token]:
    chosen = select(Token) if user is None else select(Token).filter_by(owner=user)
    return list(db.scalars(chosen.order_by(Token.created_at)))


def any_issued(db: Session) -> bool:
    """Whether a token was ever issued.

    Revoked ones count, or revoking the last would open the server to everyone on its machine.
    """
    return _ANY.first(db) is not None


def revoke(token: Token) -> None:
    token.revoked_at = token.revoked_at or datetime.now(timezone.utc)


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
