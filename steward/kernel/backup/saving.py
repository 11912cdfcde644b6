"""Writes a backup from one read transaction, so it is consistent and holds up no turn."""

from __future__ import annotations

import gzip
import json
from collections.abc import Iterator
from datetime import datetime, timezone
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.orm import Session

from steward.kernel.backup.layout import BATCH, FORMAT, VERSION, as_text, our_tables, types_in
from steward.kernel.db.database import Database
from steward.kernel.db.schema import Schema
from steward.kernel.errors import SetupError
from steward.kernel.io.private_files import replacing


def back_up(database: Database, schema: Schema, path: Path) -> int:
    """Write a backup and return the number of rows.

    The file appears only when it is whole, and only its owner may read it.
    """
    if path.exists():
        raise SetupError(f"{path} exists already. Name a new file.")
    with database.explained("read"), database.read() as db:
        revisions = schema.revisions_in(db, f"The database {database}")
        if not revisions:
            raise SetupError(f"The database {database} holds nothing of Steward's.")
        return _write(path, _lines(db, revisions))


def _lines(db: Session, revisions: set[str]) -> Iterator[Any]:
    yield {"format": FORMAT, "version": VERSION, "revisions": sorted(revisions), "at": datetime.now(timezone.utc)}
    for table in our_tables(db):
        types = types_in(db, table)
        yield {"table": table, "columns": list(types)}
        columns = [
            sa.cast(sa.column(name), kind) if isinstance(kind, sa.Text) else sa.column(name, kind)
            for name, kind in types.items()
        ]
        rows = sa.select(*columns).select_from(sa.table(table)).execution_options(yield_per=BATCH)
        yield from map(list, db.connection().execute(rows))


def _write(path: Path, lines: Iterator[Any]) -> int:
    rows = 0
    with replacing(path) as file, gzip.open(file, "wt", compresslevel=3, encoding="utf-8") as text:
        for line in lines:
            text.write(json.dumps(line, default=as_text, ensure_ascii=False) + "\n")
            rows += isinstance(line, list)
    return rows
