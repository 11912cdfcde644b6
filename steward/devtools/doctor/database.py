"""The database, opened so that nothing is created or migrated."""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.orm import Session

from steward.devtools.doctor.places import can_be_written
from steward.kernel.db.database import Database
from steward.kernel.db.schema import Schema
from steward.kernel.errors import SetupError
from steward.kernel.interfaces.health import Result, failed, note, ok
from steward.project.skills import migrations_of, skills_of
from steward.settings import Settings

SECONDS = 5
DAMAGED = "Point STEWARD_DB at another file, and load a backup into it with `steward restore`."


def database(settings: Settings) -> Iterator[Result]:
    file = _file(settings.database)
    if file and not can_be_written(file.parent):
        yield failed(f"{file.parent} is no folder that can be written. Mend it, or set STEWARD_DB to another place.")
    elif file and not file.exists():
        yield ok(f"{file} will be made at the first start")
    elif file and not (file.is_file() and os.access(file, os.R_OK | os.W_OK)):
        yield failed(f"{file} is no file that can be read and written. Mend it, or set STEWARD_DB to another.")
    else:
        with _opened(settings) as (db, name):
            yield _judged(db, name, settings)


def stored(settings: Settings, query: sa.sql.Select) -> list[sa.engine.Row]:
    """Return the query's rows, or none if the database or the table cannot be read."""
    with suppress(SetupError), _opened(settings) as (db, _):
        return list(db.execute(query))
    return []


def _judged(db: Session, name: str, settings: Settings) -> Result:
    is_sqlite = db.connection().dialect.name == "sqlite"
    if is_sqlite and db.scalar(sa.text("PRAGMA quick_check(1)")) != "ok":
        return failed(f"{name} is damaged. {DAMAGED}")
    try:
        schema = Schema(migrations_of(skills_of(settings.project)))
    except Exception:
        return note(f"{name} opens. Its version cannot be judged until `steward check` passes.")
    try:
        revisions = schema.revisions_in(db, name)
    except SetupError as error:
        return failed(f"{error} Upgrade Steward, put that skill back, or set STEWARD_DB to another database.")
    if revisions == schema.heads:
        return ok(f"{name}, up to date")
    if revisions:
        return note(f"{name} will be migrated at the next start. `steward backup FILE` keeps a copy first.")
    if not (is_sqlite or db.scalar(sa.text("SELECT has_schema_privilege(current_schema(), 'CREATE')"))):
        return failed(f"{name} opens, but its user may not create tables. Grant it CREATE on the schema.")
    if sa.inspect(db.connection()).get_table_names():
        return note(
            f"{name} holds tables that are not Steward's. A start adds its own; check that STEWARD_DB is right."
        )
    return ok(f"{name} is empty, and will be filled at the first start")


@contextmanager
def _opened(settings: Settings) -> Iterator[tuple[Session, str]]:
    if file := _file(settings.database):  # `Database` would make the file, and change its journal mode
        uri = f"{file.as_uri()}?mode=rw"
        engine = sa.create_engine("sqlite://", future=True, creator=lambda: sqlite3.connect(uri, SECONDS, uri=True))
        name, mend = str(file), DAMAGED
    else:
        server = Database(settings.database)
        engine, name, mend = server.engine, str(server), "Check that the server runs, and the URL in STEWARD_DB."
    try:
        with engine.connect() as connection, Session(connection, future=True) as db:
            yield db, name
    except sa.exc.DBAPIError as error:
        cause = str(error.orig).strip().partition("\n")[0]
        mend = "Stop the program that holds it." if "locked" in cause else mend
        raise SetupError(f"{name} cannot be opened: {cause}. {mend}") from error
    finally:
        engine.dispose()


def _file(location: str) -> Path | None:
    """Return the path of an SQLite database, or None for a server."""
    try:
        url = sa.engine.make_url(location) if "://" in location else sa.engine.URL.create("sqlite", database=location)
    except (ValueError, sa.exc.ArgumentError):
        raise SetupError("STEWARD_DB must be a file, or a URL such as postgresql://user:…@host:5432/name.") from None
    is_file = url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:")
    return Path(url.database).expanduser().absolute() if is_file else None
