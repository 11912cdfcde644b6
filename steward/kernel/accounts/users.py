"""Users, and what each has set: a time zone, working hours, addresses."""

from __future__ import annotations

from typing import Any

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from steward.kernel.db.prepared import peek
from steward.kernel.db.tables import Base, Preference, User

TIMEZONE = "timezone"  # an IANA name
LANGUAGE, LANGUAGES = "reply_language", ("en", "zh")
ADDRESSES = "addresses"  # the user's own mail addresses, in lower case
GUEST, SITE = "guest:", "site:"  # how the name of a guest, and of a JWT's user, begins
CHANNEL = "channel:"  # and that of a sender on Slack or the like


def is_visitor(name: str) -> bool:
    """Whether the user came through a widget or a chat platform, and so is no colleague of the other users."""
    return name.startswith((GUEST, SITE, CHANNEL))


def add_user(db: Session, name: str) -> None:
    if db.get(User, name) is None:
        db.add(User(name=name))
        db.flush()


def remove_if_unused(db: Session, name: str) -> None:
    """Forget a user who owns no row in any table."""
    owners = (table.c.owner for table in Base.metadata.sorted_tables if "owner" in table.c)
    if not any(db.scalar(select(owner).where(owner == name).limit(1)) for owner in owners):
        db.execute(delete(User.__table__).filter_by(name=name))


def user_names(db: Session) -> list[str]:
    return list(db.scalars(select(User.name)))


def colleagues(db: Session, user: str) -> list[str]:
    """Return the users whose names, addresses and busy times this user may learn."""
    return [] if is_visitor(user) else [one for one in user_names(db) if one != user and not is_visitor(one)]


def preference(db: Session, user: str, name: str, default: Any = None) -> Any:
    key, known = f"{user}/{name}", db.info.get(Preference, {})
    if key not in known:
        in_hand = db.identity_map.get(db.identity_key(Preference, key))
        known[key] = in_hand or peek(db, Preference, key)
    return default if known[key] is None else known[key].value


def cache_preferences(db: Session) -> None:
    """Start an empty cache of preferences in this session. Call it again after changing one."""
    db.info[Preference] = {}


def zone_of(db: Session, user: str, default: str) -> str:
    return str(preference(db, user, TIMEZONE, default))


def new_preference(user: str, name: str, value: Any, version: int = 1) -> Preference:
    return Preference(id=f"{user}/{name}", owner=user, version=version, name=name, value=value)


def set_preference(db: Session, user: str, name: str, value: Any) -> None:
    """Store a preference at once, as a command does. A tool returns such a change in its preview instead."""
    stored = db.get(Preference, f"{user}/{name}")
    db.merge(new_preference(user, name, value, stored.version + 1 if stored else 1))
    db.flush()


def forget_preference(db: Session, user: str, name: str) -> None:
    db.execute(delete(Preference.__table__).filter_by(owner=user, name=name))
