"""The business tables of every skill: what they hold, how that differs from before, and rows to start from."""

from __future__ import annotations

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from typing import Any

import sqlalchemy as sa
from sqlalchemy.orm import Session

from steward.devtools.evaluation.conversations.script import Row, Rows
from steward.devtools.evaluation.conversations.values import TRUTHS, instant_in, moment, shown
from steward.kernel.accounts.turns import DEMO_USER
from steward.kernel.db import tables as kernel
from steward.kernel.db.database import Database
from steward.kernel.errors import SetupError
from steward.kernel.interfaces.views import TableView
from steward.kernel.io.plain import plain
from steward.kernel.skill import imported

Snapshot = dict[str, dict[tuple[Any, ...], Row]]  # by table and primary key
KINDS = ("added", "changed", "removed")


@dataclass(frozen=True)
class RowChange:
    table: str
    before: Row | None
    after: Row | None

    @property
    def kind(self) -> str:
        return "added" if self.before is None else "removed" if self.after is None else "changed"

    @property
    def row(self) -> Row:
        return self.after or self.before or {}

    @property
    def is_undone(self) -> bool:
        """Whether the row is as it was, apart from its version."""
        return self.kind == "changed" and {**self.row, "version": 0} == {**(self.before or {}), "version": 0}

    def __str__(self) -> str:
        """Name the table and the kind of change, with the row's key and its new values."""
        keys = [*tables()[self.table].__table__.primary_key.columns.keys()]
        old = (self.before or {}) if self.after else {}
        hidden = ("version", *_view(self.table).hidden)
        news = {name: one for name, one in self.row.items() if name not in hidden and one != old.get(name)}
        return f"{self.table} {self.kind} {shown({key: self.row[key] for key in keys} | news)}"


def tables() -> dict[str, Any]:
    """Return the graded tables' classes by name: the skills', and of the kernel's only preferences and hand-offs."""
    models = {mapper.local_table.name: mapper.class_ for mapper in kernel.Base.registry.mappers}
    return {
        name: model
        for name, model in sorted(models.items())
        if model.__module__ != kernel.__name__ or model in (kernel.Preference, kernel.Handoff)
    }


def columns(table: str) -> list[str]:
    return [*tables()[table].__table__.columns.keys(), *_view(table).columns]


def is_users(table: str) -> bool:
    """Whether the table holds users' records, so that a test must expect each change.

    Shared rows, such as stock, only follow from those.
    """
    return issubclass(tables()[table], kernel.Record) and not is_bookkeeping(table)


def is_bookkeeping(table: str) -> bool:
    model = tables()[table]
    return model is kernel.Handoff or bool(getattr(model, "is_bookkeeping", False))


def snapshot(database: Database, now: datetime) -> Snapshot:
    """Read every user's rows from the graded tables."""
    taken: Snapshot = {}
    with database.read() as db:
        there = set(sa.inspect(db.connection()).get_table_names())
        for name, table in ((name, model.__table__) for name, model in tables().items() if name in there):
            rows = (dict(row) for row in db.execute(sa.select(table)).mappings())
            view = _view(name)
            taken[name] = {
                tuple(row[column.name] for column in table.primary_key): plain(_seen(view, row, now)) for row in rows
            }
    return taken


def changes(before: Snapshot, after: Snapshot) -> list[RowChange]:
    return [
        RowChange(table, before[table].get(key), after[table].get(key))
        for table in after
        for key in {**before[table], **after[table]}
        if before[table].get(key) != after[table].get(key)
    ]


def rebased(start: Snapshot, before: Snapshot, after: Snapshot) -> Snapshot:
    """The start, as if what happened between the other two had been so from the beginning."""
    moved = {table: dict(rows) for table, rows in start.items()}
    for table, rows in moved.items():
        for key in before[table].keys() - after[table].keys():
            rows.pop(key, None)
        for key, row in after[table].items():
            if (old := before[table].get(key)) is None:
                rows[key] = row
            elif key in rows:
                rows[key] = rows[key] | {name: value for name, value in row.items() if value != old[name]}
    return moved


def seed(database: Database, by_table: Rows, now: datetime) -> None:
    """Adds each row, or changes the one that has its key. A record is the demo user's unless it names an owner."""
    for table, rows in by_table.items():
        for row in rows:
            try:
                with database.write() as db:
                    if not _updated(db, table, row, now):
                        _add(db, table, row, now)
            except (ValueError, ArithmeticError, TypeError, LookupError, sa.exc.StatementError) as error:
                cause = str(getattr(error, "orig", error)).partition("\n")[0]
                raise SetupError(f"{table} cannot take {shown(row)}: {cause}") from error


def _view(table: str) -> TableView:
    return imported(getattr(tables()[table], "test_view", TableView()))


def _seen(view: TableView, row: Row, now: datetime) -> Row:
    """Return the row as a conversation is graded by it."""
    kept = {name: value for name, value in row.items() if name not in view.ignored}
    return kept | view.read(row, now) if view.read else kept


def _updated(db: Session, table: str, row: Row, now: datetime) -> bool:
    model = tables()[table]
    keys = model.__table__.primary_key.columns.keys()
    if not all(key in row for key in keys) or _view(table).add:
        return False
    values = _typed(model, row, now)
    if (stored := db.get(model, tuple(values[key] for key in keys))) is None:
        return False
    moved = {"version": stored.version + 1} if isinstance(stored, kernel.Record) else {}
    for name, value in (moved | values).items():
        setattr(stored, name, value)
    return True


def _add(db: Session, table: str, row: Row, now: datetime) -> None:
    model, view = tables()[table], _view(table)
    if view.add:
        times = {name: moment(row[name], now.tzinfo) if row.get(name) else None for name in view.times}
        view.add(db, {"owner": DEMO_USER, **row, **times}, now)
        return
    usual = {"id": secrets.token_hex(8), "owner": DEMO_USER} if issubclass(model, kernel.Record) else {}
    db.add(model(**usual | _typed(model, row, now)))


def _typed(model: Any, row: Mapping[str, Any], now: datetime) -> Row:
    return {name: _as_stored(model.__table__.columns[name].type, value, now) for name, value in row.items()}


def _as_stored(kind: Any, text: Any, now: datetime) -> Any:
    if not isinstance(text, str):
        return text
    try:
        match kind:
            case kernel.Money() | sa.Numeric():
                return Decimal(text)
            case kernel.Instant() | sa.DateTime():
                return instant_in(text, now.tzinfo)
            case sa.Date():
                return date.fromisoformat(text)
            case sa.Boolean():
                return TRUTHS[text.lower()]
            case sa.Integer():
                return int(text)
    except (ValueError, ArithmeticError, KeyError):
        raise ValueError(f"{text} is no {type(kind).__name__.lower()}") from None
    return text
