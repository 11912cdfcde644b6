"""Files that a skill takes from a user, and gives back."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy.orm import Session

from steward.kernel.accounts.journal import Journal
from steward.kernel.db.database import Database
from steward.kernel.db.postgres import hold_table
from steward.kernel.db.tables import Mark

DEMO_MARK, IMPORTED_MARK = "demo", "imported"
SHOWN_ROWS, SHOWN_PROBLEMS = 8, 50
Report = dict[str, Any]


@dataclass(frozen=True)
class Received:
    database: Database
    user: str
    zone: str
    data: bytes
    remove_missing: bool = False  # the user agrees to lose what the preview listed as `missing`
    name: str = ""  # as the user's side gave it, so never a path to open
    chosen: Mapping[str, str] = field(default_factory=dict)  # such as `encoding`, `sheet` or `column.email`
    journal: Journal | None = None  # for `store` to note its changes in


Deposit = Callable[[Received], Report]  # keeps a file as it is, or raises SetupError


@dataclass(frozen=True)
class Upload:
    """How a skill imports one kind of file.

    Each function raises SetupError for an unusable file. `preview` stores nothing. `choices` tells what the user may
    choose for this file, even if it cannot be read as it is.
    """

    preview: Callable[[Received], Report]
    store: Callable[[Received], Report]
    choices: Callable[[Received], Report] = lambda _: {}


@dataclass(frozen=True)
class Download:
    """How a skill exports one kind of file.

    `write` is given the user and the query's arguments. It may raise NotFound or SetupError.
    """

    media_type: str
    write: Callable[[Session, str, Mapping[str, str]], bytes]


def remarks(problems: Sequence[tuple[int, str]], notes: Sequence[str]) -> Report:
    """Return the problems and notes that end every import's report. A problem is a line number, or 0, and a reason."""
    shown = [{"line": line, "reason": reason} for line, reason in problems[:SHOWN_PROBLEMS]]
    return {"left_out": len(problems), "problems": shown, "notes": notes[:SHOWN_PROBLEMS]}


def is_demo(db: Session) -> bool:
    return db.get(Mark, DEMO_MARK) is not None


def mark_imported(db: Session) -> None:
    """Record that the database holds real data, which a reset of the demo would lose."""
    if db.get(Mark, IMPORTED_MARK) is None:
        hold_table(db, Mark.__tablename__)
        db.merge(Mark(name=IMPORTED_MARK))
