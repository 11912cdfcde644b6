"""Notes in the audit log what an import changes, so that it can be taken back."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import sqlalchemy as sa
from sqlalchemy.orm import Session

from steward.kernel.db.columns import typed
from steward.kernel.db.tables import AuditEntry, Base, Preference
from steward.kernel.errors import NotFound
from steward.kernel.io.plain import plain

TOOL = "import"
BEGUN, CHANGED, TAKEN_BACK = "import_begun", "import_changed", "import_taken_back"
MOST_LISTED = 20
Row = Mapping[str, Any]


@dataclass(frozen=True)
class Journal:
    """The audit entries of one import.

    Each batch is noted in its own transaction, so an import that was cut short can be taken back too.
    """

    id: str
    owner: str
    at: datetime

    def note(self, db: Session, event: str, **detail: Any) -> None:
        db.add(AuditEntry(at=self.at, owner=self.owner, trace_id=self.id, tool=TOOL, event=event, detail=detail))

    def take_back(self, db: Session) -> dict[str, int]:
        """Undo the import, and count the rows by what became of them. One that has changed since is `kept` as it is."""
        own = sa.select(AuditEntry).filter_by(owner=self.owner, trace_id=self.id, tool=TOOL).order_by(AuditEntry.id)
        entries = list(db.scalars(own))
        if not entries or entries[-1].event == TAKEN_BACK:
            raise NotFound(AuditEntry.__tablename__, self.id, foreign=False)
        by_row: dict[str, Row] = {}
        for change in (one for entry in entries for one in entry.detail.get("changes", ())):
            first = by_row.get(change["row"], change)
            before = first["before"] and {**(change["before"] or {}), **first["before"]}
            by_row[change["row"]] = {**first, **change, "before": before}
        tally = Counter(dict.fromkeys(("removed", "restored", "kept"), 0))
        renumbered, restored = self._renumbered(db), []
        for row, change in by_row.items():
            version = change["version"]
            while (row, version) in renumbered:
                version = renumbered[row, version]
            tally[outcome := _undo(db, {**change, "version": version})] += 1
            if outcome == "restored" and version and "version" in change["before"]:
                restored.append([row, change["before"]["version"], version + 1])
        self.note(db, TAKEN_BACK, renumbered=restored, **tally)
        return dict(tally)

    def _renumbered(self, db: Session) -> dict[tuple[str, int], int]:
        """Return the version that each restored row got, by the row and the version whose values it has again.

        A row that later imports changed counts as unchanged once those are taken back.
        """
        details = db.scalars(sa.select(AuditEntry.detail).filter_by(owner=self.owner, tool=TOOL, event=TAKEN_BACK))
        return {(row, old): new for detail in details for row, old, new in detail.get("renumbered", ())}


@contextmanager
def watched(journal: Journal | None, db: Session, table: sa.Table, *which: Any) -> Iterator[None]:
    """Notes what the block does to those rows. With no journal it costs nothing."""

    def rows() -> dict[str, Row]:
        db.flush()
        return {row["id"]: row for row in db.execute(sa.select(table).where(*which)).mappings()}

    before = rows() if journal else {}
    yield
    if journal:
        after = rows()
        keys = [key for key in before | after if before.get(key) != after.get(key)]
        if changes := [_change(table, key, before.get(key), after.get(key)) for key in keys]:
            journal.note(db, CHANGED, changes=changes)


def watched_preferences(journal: Journal | None, db: Session, user: str) -> AbstractContextManager[None]:
    """Notes what the block does to the user's preferences."""
    return watched(journal, db, Preference.__table__, Preference.owner == user)


def past(db: Session, owner: str) -> list[dict[str, Any]]:
    """Return the latest imports that changed something and were not taken back, newest first."""
    own = sa.select(AuditEntry.trace_id).filter_by(owner=owner, tool=TOOL)
    standing = set(db.scalars(own.filter_by(event=CHANGED))) - set(db.scalars(own.filter_by(event=TAKEN_BACK)))
    begun = db.scalars(sa.select(AuditEntry).filter_by(owner=owner, event=BEGUN).order_by(sa.desc(AuditEntry.id)))
    return [{"id": one.trace_id, "at": one.at, **one.detail} for one in begun if one.trace_id in standing][:MOST_LISTED]


def _change(table: sa.Table, key: str, before: Row | None, after: Row | None) -> dict[str, Any]:
    """Describe one row's change for the journal. Columns with a computed default are left out, to be computed again."""
    names = [one.name for one in table.columns if not (one.default is not None and one.default.is_callable)]
    old = before and {name: plain(before[name]) for name in names if not after or before[name] != after[name]}
    return {"row": f"{table.name}/{key}", "before": old, "version": after and after.get("version", 1)}


def _undo(db: Session, change: Row) -> str:
    """Reverse one row's change, and return what became of the row.

    It is kept if it has changed since, or if an erasure has made the change `final`.
    """
    name, _, key = change["row"].partition("/")
    table = Base.metadata.tables[name]
    row = db.execute(sa.select(table).filter_by(id=key)).mappings().first()
    if (row and row.get("version", 1)) != change["version"] or (change["before"] and change.get("final")):
        return "kept"
    if change["before"] is None:
        db.execute(sa.delete(table).filter_by(id=key))
        return "removed"
    values = {column: typed(table.c[column], value) for column, value in change["before"].items()}
    statement = sa.update(table).filter_by(id=key) if row else sa.insert(table)
    db.execute(statement.values(values | ({"version": row["version"] + 1} if row else {})))
    return "restored"
