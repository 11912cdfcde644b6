"""Queries that every turn makes, compiled once."""

from __future__ import annotations

import sqlite3
from collections import namedtuple
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import sqlalchemy as sa
from sqlalchemy.orm import Session

from steward.kernel.db import sqlite

LIST = "__[POSTCOMPILE_{}]"  # how SQLAlchemy writes an expanding parameter
Convert = Callable[[Any], Any] | None


class Prepared:
    """A SELECT of columns, whose values are named by `bindparam`. Its rows are read-only tuples with named fields.

    On SQLite it goes straight to the driver, which answers such a query in a tenth of SQLAlchemy's time.
    """

    def __init__(self, query: sa.sql.Select) -> None:
        self._query = query
        self._compiled: _Compiled | None = None

    def all(self, db: Session, **values: Any) -> Sequence[Any]:
        connection = db.bind
        if connection.dialect.name != sqlite.NAME:
            return list(connection.execute(self._query, values))
        self._compiled = self._compiled or _Compiled(self._query, connection.dialect)
        return self._compiled.rows(connection.connection, values)

    def first(self, db: Session, **values: Any) -> Any:
        """Return the first row, or None. All are fetched, so a query of many needs its own limit."""
        return next(iter(self.all(db, **values)), None)

    def column(self, db: Session, **values: Any) -> list[Any]:
        return [row[0] for row in self.all(db, **values)]


def peek(db: Session, entity: Any, *key: str) -> Any:
    """Fetch a stored row by its key as a read-only tuple, or None. That costs far less than a mapped object."""
    query, names = _by_key(entity)
    return query.first(db, **dict(zip(names, key, strict=True)))


@cache
def _by_key(entity: Any) -> tuple[Prepared, list[str]]:
    key = entity.__table__.primary_key
    query = sa.select(entity.__table__).where(*(column == sa.bindparam(column.name) for column in key))
    return Prepared(query), [column.name for column in key]


class _Compiled:
    """A query's SQL, with the conversions that its types make in each direction."""

    def __init__(self, query: sa.sql.Select, dialect: Any) -> None:
        compiled, columns = query.compile(dialect=dialect), query.selected_columns
        self._sql = str(compiled)
        self._binds = [
            (name, bind, bind.type.dialect_impl(dialect).bind_processor(dialect))
            for name, bind in ((name, compiled.binds[name]) for name in compiled.positiontup)
        ]
        self._converts = [column.type.dialect_impl(dialect).result_processor(dialect, None) for column in columns]
        self._row = namedtuple("Row", columns.keys(), rename=True)  # type: ignore[misc]

    def rows(self, driver: Any, values: dict[str, Any]) -> list[Any]:
        sql, arguments = self._sql, list[Any]()
        for name, bind, convert in self._binds:
            some = values[name] if bind.required else bind.value
            if bind.expanding:
                sql = sql.replace(LIST.format(name), ",".join("?" * len(some)))
            arguments += (_converted(convert, one) for one in (some if bind.expanding else [some]))
        try:
            found = driver.execute(sql, arguments).fetchall()
        except sqlite3.Error as error:
            raise sa.exc.DBAPIError.instance(sql, None, error, sqlite3.Error) from error
        return [self._row(*map(_converted, self._converts, row)) for row in found]


def _converted(convert: Convert, value: Any) -> Any:
    return convert(value) if convert else value
