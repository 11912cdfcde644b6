"""Queries of the full-text index: FTS5 in SQLite, and a GIN index in PostgreSQL."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import sqlalchemy as sa
from sqlalchemy.orm import Session

from steward.sdk.storage import Prepared

NOTHING = "no_such_term"


@dataclass(frozen=True)
class AnyOf:
    parts: Sequence[Query]


@dataclass(frozen=True)
class AllOf:
    """A query that matches where every part does, and none of `unless`.

    With no parts it matches nothing, so a filter that has no words in it never lets everything through.
    """

    parts: Sequence[Query]
    unless: Sequence[Query] = ()


Query = str | AnyOf | AllOf


def matching(db: Session, kind: Any, query: Query, after: int = 0, upto: int | None = None) -> sa.sql.Select:
    """Select the matching rows in the order of their `number`.

    The index yields them so, which lets a page end without reading the rest.
    """
    if db.get_bind().dialect.name == "sqlite":
        index = _index(kind)
        number = index.c.rowid
        # "+ 0" keeps the planner from starting at the table and asking the index about each row.
        rows = sa.select(kind).select_from(index).join(kind, kind.number == number + 0)
        rows = rows.where(index.c[index.name].op("MATCH")(_fts(query)))
    else:
        number, rows = kind.number, sa.select(kind).where(_gin(kind.terms, query))
    return rows.where(number > after, *([] if upto is None else [number <= upto])).order_by(number)


def any_matches(db: Session, kind: Any, query: Query) -> bool:
    """Whether a row matches. On SQLite the index alone answers that."""
    if db.get_bind().dialect.name == "sqlite":
        return _first_match(kind).first(db, query=_fts(query)) is not None
    return db.scalar(matching(db, kind, query).limit(1)) is not None


def count(db: Session, rows: sa.sql.Select) -> int:
    return int(db.scalar(rows.order_by(None).with_only_columns(sa.func.count())))


def _index(kind: Any) -> Any:
    name = f"fts_{kind.__tablename__}"
    return sa.table(name, sa.column("rowid"), sa.column(name))


@cache
def _first_match(kind: Any) -> Prepared:
    index = _index(kind)
    return Prepared(sa.select(index.c.rowid).where(index.c[index.name].op("MATCH")(sa.bindparam("query"))).limit(1))


def _fts(query: Query) -> str:
    if isinstance(query, str):
        return '"{}"'.format(query.replace('"', '""'))
    text = (" OR " if isinstance(query, AnyOf) else " AND ").join(map(_fts, query.parts)) or NOTHING
    return f"(({text}) NOT {_fts(AnyOf(query.unless))})" if isinstance(query, AllOf) and query.unless else f"({text})"


def _gin(terms: Any, query: Query) -> Any:
    if isinstance(query, str):
        space = sa.literal_column("' '")
        return sa.func.string_to_array(terms, space).bool_op("@>")(sa.func.string_to_array(query, space))
    parts = [_gin(terms, part) for part in query.parts] or [sa.false()]
    if isinstance(query, AnyOf):
        return sa.or_(*parts)
    return sa.and_(*parts, *(sa.not_(_gin(terms, part)) for part in query.unless))
