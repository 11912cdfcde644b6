"""Rewrites the rows that tell of a user's past turns."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa
from sqlalchemy.orm import Session

from steward.kernel.accounts.turns import Turn
from steward.kernel.changes import Erase
from steward.kernel.db import tables as t
from steward.kernel.erasure.redactor import Redactor
from steward.kernel.remote.courier import DOUBTFUL, WAITING

HISTORY = (t.Trace, t.Receipt, t.Snapshot, t.Proposal, t.AuditEntry, t.StoredNotice, t.Handoff, t.Dispatch, t.Parcel)
BATCH = 200


@dataclass(frozen=True)
class Copy:
    """A row that is about an erased record."""

    table: sa.Table
    row: Mapping[str, Any]

    @property
    def key(self) -> dict[str, Any]:
        return {column.name: self.row[column.name] for column in self.table.primary_key}

    @property
    def content(self) -> dict[str, Any]:
        return {column.name: self.row[column.name] for column in _free_form(self.table)}


def erase_from_history(db: Session, owner: str, erased: Sequence[Erase]) -> None:
    """Redact the erased records from the owner's history.

    Call it in the transaction that deletes them, after that has stored its own receipt, trace and audit entry.
    """
    db.flush()
    known = Redactor(erased)
    copies = list(_copies(db, owner, known))
    redactor = Redactor(erased, [one.content for one in copies])
    if redactor.keys != known.keys:
        copies = list(_copies(db, owner, redactor))
    for copy in (*copies, *_rest_of_their_turns(db, owner, copies)):
        if not _is_to_be_sent(copy, erased) and (content := redactor.redacted(copy.content)) != copy.content:
            db.execute(sa.update(copy.table).filter_by(**copy.key).values(content | _consequences(copy, content)))


def _copies(db: Session, owner: str, redactor: Redactor) -> Iterator[Copy]:
    """Yield the owner's history rows that mention an erased record.

    They are first searched as stored text, since parsing all of a user's JSON would take many times as long.
    """
    for table in _tables(db):
        texts = (sa.cast(column, sa.Text) for column in _free_form(table))
        rows, size = sa.select(*table.primary_key, *texts).where(_owned(table, owner)), len(table.primary_key)
        keys = [
            row[:size]
            for row in db.connection().execute(rows.execution_options(yield_per=BATCH))
            if redactor.may_be_in("\n".join(filter(None, row[size:])))
        ]
        yield from (copy for copy in _loaded(db, table, keys) if redactor.is_in(copy.content))


def _rest_of_their_turns(db: Session, owner: str, copies: Sequence[Copy]) -> Iterator[Copy]:
    """Yield the traces and receipts from the same turns as these rows.

    The trace of "find Ida" may hold only that first name, where its receipt shows who was meant.
    """
    traces, receipts = t.Trace.__table__, t.Receipt.__table__
    with_trace = {one.row["id"] for one in copies if one.table is traces}
    with_receipt = {one.row["response"].get("trace_id") for one in copies if one.table is receipts}
    turns = with_trace | with_receipt | {one.row["trace_id"] for one in copies if "trace_id" in one.row}
    yield from _loaded(db, traces, [(turn,) for turn in turns - with_trace])
    keys = db.execute(sa.select(*receipts.primary_key).where(_owned(receipts, owner))).all()
    wanted = turns - with_receipt
    yield from _loaded(db, receipts, [key for key in keys if Turn(key[0], key[1], 0).trace_id in wanted])


def _loaded(db: Session, table: sa.Table, keys: Iterable[Sequence[Any]]) -> Iterator[Copy]:
    for key in keys:
        is_it = (column == part for column, part in zip(table.primary_key, key, strict=True))
        yield from (Copy(table, row) for row in db.execute(sa.select(table).where(*is_it)).mappings().all())


def _free_form(table: sa.Table) -> list[sa.Column]:
    return [column for column in table.columns if isinstance(column.type, sa.JSON | sa.Text)]


def _tables(db: Session) -> list[sa.Table]:
    """Return the history tables that exist, including the skills' bookkeeping, such as stored searches."""
    kinds: list[Any] = [*HISTORY]
    kinds += [one.class_ for one in t.Base.registry.mappers if getattr(one.class_, "is_bookkeeping", False)]
    there = set(sa.inspect(db.connection()).get_table_names())
    return [kind.__table__ for kind in kinds if kind.__tablename__ in there]


def _owned(table: sa.Table, owner: str) -> Any:
    if "owner" in table.c:
        return table.c.owner == owner
    if table is t.Parcel.__table__:
        return table.c.dispatch_id.in_(sa.select(t.Dispatch.id).filter_by(owner=owner))
    return table.c.conversation_id.in_(sa.select(t.Conversation.id).filter_by(owner=owner))


def _is_to_be_sent(copy: Copy, erased: Sequence[Erase]) -> bool:
    """Whether the row is an undelivered parcel for someone else, which must arrive as the user agreed to it."""
    if copy.table is not t.Parcel.__table__ or copy.row["state"] not in (WAITING, DOUBTFUL):
        return False
    return not any(one.row.id in copy.content["content"].values() for one in erased)


def _consequences(copy: Copy, content: dict[str, Any]) -> dict[str, Any]:
    """Return the further changes that close a redacted proposal, or make a redacted change final.

    With gaps in it, it can be neither confirmed nor undone.
    """
    if copy.table is t.Proposal.__table__ and copy.row["state"] == "open":
        return {"state": "replaced"}
    if copy.table is t.AuditEntry.__table__ and (changes := content["detail"].get("changes")):
        pairs = zip(changes, copy.content["detail"]["changes"], strict=True)
        marked = [new if new == old else new | {"final": True} for new, old in pairs]
        return {"detail": content["detail"] | {"changes": marked}}
    return {}
