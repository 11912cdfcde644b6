"""The user's latest changes, kept so that they can be undone."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from sqlalchemy import JSON, Column, Integer, UniqueConstraint, bindparam, desc, select

from steward.sdk import Change, Context, Delete, Insert, Instant, Record
from steward.sdk.history import Logged
from steward.sdk.storage import Prepared, plain

KEPT = 20


@dataclass(frozen=True)
class Step:
    """One event's text before and after. None means that it is not there."""

    event_id: str
    calendar_id: str | None
    title: str
    before: str | None
    after: str | None
    tell: bool | None = False  # as the user said, if they did. In the history, False if nobody was told


class Entry(Record):
    """One change to a user's events, kept for undo.

    `steps` hold each event's text before and after. `rows` hold the occurrences, as `was` and `became`.
    """

    __tablename__ = "calendar_history"
    is_bookkeeping = True
    __table_args__ = (UniqueConstraint("owner", "number", name="one_change_a_number"),)
    number: int = Column(Integer, nullable=False)
    at: datetime = Column(Instant, nullable=False)
    steps: list[dict[str, Any]] = Column(JSON, nullable=False)
    rows: dict[str, list[dict[str, Any]]] = Column(JSON, nullable=False)


NUMBERS = Prepared(select(Entry.id, Entry.number).filter_by(owner=bindparam("user")).order_by(desc(Entry.number)))


def entries(ctx: Context) -> list[Entry]:
    """Return the user's history of changes, the newest first."""
    return list(ctx.db.scalars(select(Entry).filter_by(owner=ctx.user).order_by(desc(Entry.number))))


def noted(ctx: Context, steps: Sequence[Step], **rows: Any) -> list[Change]:
    return [Logged(_as_one_entry, [(ctx, steps, rows)])]


def _as_one_entry(writes: Sequence[tuple[Context, Sequence[Step], Any]]) -> list[Change]:
    """Log all of a plan's writes as one entry, so that it is undone whole.

    Each event goes from its first state to its last.
    """
    steps: dict[str, Step] = {}
    was: dict[str, Any] = {}
    became: dict[str, Any] = {}
    for _, its_steps, rows in writes:
        for step in its_steps:
            first = steps.get(step.event_id, step)
            steps[step.event_id] = replace(
                step, before=first.before, tell=first.tell if step.tell is False else step.tell
            )
        for row in rows["was"]:
            if became.pop(row["id"], None) is None:
                was.setdefault(row["id"], row)
        became |= {row["id"]: row for row in rows["became"]}
    ctx = writes[-1][0]
    earlier = NUMBERS.all(ctx.db, user=ctx.user)
    number = earlier[0].number + 1 if earlier else 1
    content = plain({"steps": [*steps.values()], "rows": {"was": [*was.values()], "became": [*became.values()]}})
    entry = Entry(id=f"{ctx.user}/{number}", owner=ctx.user, number=number, at=ctx.now, **content)
    return [Insert(entry), *(Delete(ctx.db.get(Entry, old.id)) for old in earlier[KEPT - 1 :])]
