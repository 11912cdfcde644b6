"""Rebuilds the schema as the backup had it, loads the rows, and migrates them, all in one transaction."""

from __future__ import annotations

import gzip
import json
import zlib
from collections.abc import Iterator
from itertools import groupby, islice
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.orm import Session

from steward.kernel.backup.layout import BATCH, FORMAT, VERSION, our_tables, parser_of, types_in
from steward.kernel.db import postgres
from steward.kernel.db.database import Database
from steward.kernel.db.schema import VERSION_TABLE, Schema
from steward.kernel.db.tables import Parcel, SignIn
from steward.kernel.errors import SetupError
from steward.kernel.oauth import vault
from steward.kernel.remote.courier import DOUBTFUL, WAITING


def restore(database: Database, schema: Schema, path: Path, *, replace: bool = False) -> int:
    """Load a backup and return the number of rows. If it fails, the database is as it was."""
    try:
        with gzip.open(path, "rt", encoding="utf-8", newline="\n") as file:
            lines = map(json.loads, file)
            revisions = _revisions(next(lines, None), schema, path)
            with database.explained("restored"), database.write() as db:
                ended = _sign_ins(db)
                _clear(db, schema, f"The database {database}", replace)
                for revision in sorted(revisions):
                    schema.upgrade(db, revision)
                count = sum(_load(db, heading, (row for _, row in rows)) for heading, rows in _by_table(lines))
                schema.upgrade(db)
                _mark_waiting_as_doubtful(db)
                ended -= _sign_ins(db)
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, LookupError, TypeError) as error:
        raise SetupError(f"{path} is damaged, or is no backup of Steward's ({error}). Nothing was changed.") from error
    except OSError as error:
        raise SetupError(f"{path} cannot be read: {error.strerror}.") from error
    for key in ended:  # no command could delete their tokens later
        vault.delete(key)
    return count


def _revisions(header: Any, schema: Schema, path: Path) -> set[str]:
    if not isinstance(header, dict) or header.get("format") != FORMAT:
        raise ValueError("it has no header")
    if header["version"] > VERSION:
        raise SetupError(f"The backup {path} was written by a newer Steward, in format {header['version']}.")
    return schema.checked(header["revisions"], f"The backup {path}")


def _sign_ins(db: Session) -> set[str]:
    has_table = sa.inspect(db.connection()).has_table(SignIn.__tablename__)
    return set(db.scalars(sa.select(SignIn.id))) if has_table else set()


def _clear(db: Session, schema: Schema, name: str, replace: bool) -> None:
    schema.revisions_in(db, name)  # we would not know all of a newer one's tables
    tables = our_tables(db)
    if not replace and any(db.scalar(sa.select(sa.literal(1)).select_from(sa.table(one)).limit(1)) for one in tables):
        raise SetupError(f"{name} has data. Name a new one, or pass --replace to erase it.")
    indexes = [f"fts_{table}" for table in tables]
    for table in (*reversed(tables), *indexes, VERSION_TABLE):
        db.execute(sa.text(f'DROP TABLE IF EXISTS "{table}"'))


def _mark_waiting_as_doubtful(db: Session) -> None:
    """Mark waiting parcels as doubtful, since they may have gone after the backup was made.

    A courier then checks before it sends.
    """
    db.execute(sa.update(Parcel.__table__).filter_by(state=WAITING).values(state=DOUBTFUL, reason=None))


def _by_table(lines: Iterator[Any]) -> Iterator[tuple[Any, Iterator[Any]]]:
    def with_headings() -> Iterator[tuple[Any, Any]]:
        heading = None
        for line in lines:
            if isinstance(line, dict):
                heading = line
            else:
                yield heading, line

    return groupby(with_headings(), key=lambda pair: pair[0])


def _load(db: Session, heading: dict[str, Any], rows: Iterator[list[Any]]) -> int:
    name, count = heading["table"], 0
    if not sa.inspect(db.connection()).has_table(name):
        raise LookupError(f"its schema has no table {name}")
    types = types_in(db, name)
    parsers = {column: parser_of(types[column]) for column in heading["columns"]}
    insert = sa.table(name, *(sa.column(column, types[column]) for column in parsers)).insert()
    while batch := list(islice(rows, BATCH)):
        named = (zip(parsers, row, strict=True) for row in batch)
        db.execute(insert, [{key: one if one is None else parsers[key](one) for key, one in row} for row in named])
        count += len(batch)
    if db.get_bind().dialect.name == postgres.NAME and isinstance(types.get("id"), sa.Integer):
        last = sa.func.max(sa.column("id"))  # so that the next row's number follows on
        numbers = sa.func.pg_get_serial_sequence(name, "id")
        db.execute(sa.select(sa.func.setval(numbers, last)).select_from(sa.table(name)))
    return count
