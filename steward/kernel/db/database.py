"""Connections, transactions and migrations."""

from __future__ import annotations

import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from datetime import datetime, timezone
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.orm import Session

from steward.kernel.db import postgres
from steward.kernel.db.fifo_lock import Line
from steward.kernel.db.sessions import QuickSession
from steward.kernel.errors import SetupError

LOCK_WAIT_SECONDS = 15
SQLITE_CONNECTIONS = 32  # are kept open; each further one parses the whole schema for a single transaction
NOBODY = ""  # the owner for a write that rechecks nothing but its own WHERE


class Database:
    def __init__(self, path_or_url: str, clock: Callable[[], datetime] = lambda: datetime.now(timezone.utc)) -> None:
        try:
            self.engine = _engine(path_or_url)
            self.engine.update_execution_options(clock=clock)
        except (OSError, ImportError, ValueError, sa.exc.ArgumentError) as error:
            raise SetupError(f"The database setting cannot be used: {error}") from error
        self._turnstile = postgres.Turnstile(2 * LOCK_WAIT_SECONDS)
        self._writers = Line()

    def __str__(self) -> str:
        url = self.engine.url
        return str(url.database) if self.engine.name == "sqlite" else repr(url.set(query={}))  # with no password

    def now(self) -> datetime:
        """The business clock."""
        now: datetime = self.engine.get_execution_options()["clock"]()
        return now

    def read(self) -> AbstractContextManager[Session]:
        """Always rolled back."""
        return self._transaction(writes=False)

    def write(self, owner: str | None = None, *, conversation: str | None = None) -> AbstractContextManager[Session]:
        """Committed unless the block raises.

        Name the user whose rows it changes, or a conversation of theirs, and in PostgreSQL other users' writers go on
        beside it. With neither it is the only writer, as every one is in SQLite.
        """
        return self._transaction(writes=True, keeps=True, owner=owner, conversation=conversation)

    def rehearse(self, *, conversation: str | None = None) -> AbstractContextManager[Session]:
        """May write, and is always rolled back."""
        return self._transaction(writes=True, conversation=conversation)

    @contextmanager
    def _transaction(
        self,
        *,
        writes: bool,
        keeps: bool = False,
        owner: str | None = None,
        conversation: str | None = None,
        patient: bool = False,
    ) -> Iterator[Session]:
        is_postgres = self.engine.name == postgres.NAME
        in_line = self._writers.at_the_front(LOCK_WAIT_SECONDS) if writes else nullcontext()
        with self._turnstile.passed() if is_postgres else in_line, self.engine.connect() as connection:
            transaction = connection.execution_options(writes=writes).begin()
            if writes and is_postgres:
                postgres.begin_writing(connection, owner, conversation, patient=patient)
            with QuickSession(connection, future=True, autoflush=False, expire_on_commit=False) as session:
                yield session
                if keeps:
                    session.commit()
                    transaction.commit()

    def migrate(self, folders: Iterable[Path], when_new: Callable[[Session], None] | None = None) -> None:
        """Brings the kernel and each skill up to date. `when_new` fills a database that held no table before."""
        from steward.kernel.db.schema import Schema

        schema, name = Schema(folders), f"The database {self}"
        with self.explained("opened"):
            with self.read() as db:  # so that a command beside a server takes no lock
                if schema.revisions_in(db, name) == schema.heads:
                    return
            with self._transaction(writes=True, keeps=True, patient=True) as db:
                schema.revisions_in(db, name)  # another process may have come first
                is_new = not sa.inspect(db.connection()).get_table_names()
                schema.upgrade(db)
                if is_new and when_new:
                    when_new(db)

    @contextmanager
    def explained(self, done: str) -> Iterator[None]:
        """Turns the driver's error into one line for whoever runs Steward."""
        try:
            yield
        except sa.exc.DBAPIError as error:
            cause = str(error.orig).strip().partition("\n")[0]
            raise SetupError(f"The database {self} cannot be {done}: {cause}") from error


def business_time(statement: Any) -> datetime:
    """As a column's `default` or `onupdate`, the time by the database's `clock`."""
    now: datetime = statement.execution_options["clock"]()
    return now


def _parsed(url: str) -> Any:
    try:
        return sa.engine.make_url(url)
    except (ValueError, sa.exc.ArgumentError):  # their messages quote it, password and all
        raise ValueError("a URL looks like postgresql://user:password@host:5432/name") from None


def _engine(path_or_url: str) -> Any:
    url = _parsed(path_or_url) if "://" in path_or_url else sa.engine.URL.create("sqlite", database=path_or_url)
    if url.get_backend_name() in (postgres.NAME, "postgres"):
        return postgres.engine_for(url, LOCK_WAIT_SECONDS)
    if url.get_backend_name() != "sqlite":
        raise ValueError("it must be a file, or a URL that begins with postgresql://")
    if url.database in (None, "", ":memory:"):
        raise SetupError("A database in memory would forget every receipt. Name a file.")
    file = Path(url.database).expanduser().absolute()
    file.parent.mkdir(parents=True, exist_ok=True)
    engine = sa.create_engine(
        url.set(database=str(file)),
        future=True,
        poolclass=sa.pool.QueuePool,
        pool_size=SQLITE_CONNECTIONS,
        pool_use_lifo=True,
        max_overflow=-1,
        # The driver's own transaction handling is off, so that `_begin` decides.
        connect_args={"check_same_thread": False, "timeout": LOCK_WAIT_SECONDS, "isolation_level": None},
    )
    sa.event.listen(engine, "connect", _use_wal)
    sa.event.listen(engine, "begin", _begin)
    # After a failed COMMIT, SQLAlchemy would put the connection back in the pool with the lock still held.
    sa.event.listen(engine, "checkin", lambda connection, _: connection and connection.rollback())
    return engine


def _use_wal(connection: sqlite3.Connection, _: object) -> None:
    """SQLite does not wait for this lock by itself, and two first starts may want it at once."""
    give_up = time.monotonic() + LOCK_WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            return
        except sqlite3.OperationalError as error:
            if "locked" not in str(error) or time.monotonic() > give_up:
                raise
            time.sleep(0.02)


def _begin(connection: Any) -> None:
    """A writer takes SQLite's lock before it reads, so what it rechecks cannot move."""
    if connection.get_execution_options().get("writes"):
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:  # it touches no file, so it has no error for SQLAlchemy to translate
        connection.connection.execute("BEGIN")
