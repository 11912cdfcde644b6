"""Whether a database is a demo, and how its first real data makes it personal."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.orm import Session

from steward.kernel.accounts import tokens
from steward.kernel.db.database import Database
from steward.kernel.db.prepared import Prepared
from steward.kernel.db.tables import Mark
from steward.kernel.skill import Skill
from steward.kernel.tools.transfer import DEMO_MARK

FULL_MARK, SCRATCH_MARK = "demo:full", "demo:scratch"
_MARKS = Prepared(sa.select(Mark.name))


def is_open(db: Session) -> bool:
    """Whether this machine's clients are served with no sign-in: only in a demo that never had a token."""
    return DEMO_MARK in marks_of(db) and not tokens.any_issued(db)


def is_full_demo(database: Database, skills: Sequence[Skill], data: Path) -> bool:
    """Whether real data would make it personal. A scratch demo stays one."""
    with database.read() as db:
        marks = marks_of(db)
    if DEMO_MARK not in marks or SCRATCH_MARK in marks:
        return False
    if FULL_MARK in marks:
        return True
    # Release 0.1 marked both kinds alike, so only the samples tell.
    with database.write() as db, db.connection().begin_nested() as trial:
        has_samples = _clear_samples(db, skills, data) > 0
        trial.rollback()
    return has_samples


def make_personal(database: Database, skills: Sequence[Skill], data: Path) -> bool:
    """Clear a full demo's samples and its marks, in one transaction. False for any other database."""
    if not is_full_demo(database, skills, data):
        return False
    with database.write() as db:
        if DEMO_MARK not in marks_of(db):  # another import came first
            return False
        _clear_samples(db, skills, data)
        db.execute(sa.delete(Mark.__table__).where(Mark.__table__.c.name.in_((DEMO_MARK, FULL_MARK))))
    return True


def _clear_samples(db: Session, skills: Sequence[Skill], data: Path) -> int:
    return sum(skill.clear_samples(db, data / skill.name) for skill in skills if skill.clear_samples)


def marks_of(db: Session) -> set[str]:
    """Return what is noted about the database itself, such as which skills are off."""
    return set(_MARKS.column(db))
