"""Connections, transactions and migrations."""

from __future__ import annotations

import secrets
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from datetime import datetime, timezone
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.orm import Session

from steward.kernel.db import postgres, sqlite
from steward.kernel.db.fifo_lock import FifoLock
from steward.kernel.db.sessions import QuickSession
from steward.kernel.db.shadowing import shadow_writes
from steward.kernel.db.tables import Trace
from steward.kernel.errors import SetupError

LOCK_WAIT_SECONDS = 15
BRIEF_WAIT_SECONDS = 1  # after a write has failed: a turn has several, and each would wait in vain
CHECK_WAIT_SECONDS = 3
MIGRATION_WAIT_SECONDS = 600
TURN_BYTES = 256 * 1024  # more than a turn stores
NOBODY = ""  # the owner for a write that rechecks nothing but its own WHERE


class Database:
    def __init__(self, path_or_url: str, clock: Callable[[], datetime] = lambda: datetime.now(timezone.utc)) -> None:
        try:
            self.engine = _engine(path_or_url)
            self.engine.update_execution_options(clock=clock)
        except (OSError, ImportError, ValueError, sa.exc.ArgumentError) as error:
            raise SetupError(f"The database setting cannot be used: {error}") from error
        self._limit = postgres.TransactionLimit(2 * LOCK_WAIT_SECONDS)
        self._writers = FifoLock()
        self._is_failing = False  # the last write found the database locked, full or gone

    def __str__(self) -> str:
        url = self.engine.url
        return str(url.database) if self.engine.name == "sqlite" else repr(url.set(query={}))  # with no password

    def now(self) -> datetime:
        """Return the time by the business clock, which STEWARD_NOW can fix."""
        now: datetime = self.engine.get_execution_options()["clock"]()
        return now

    def read(self) -> AbstractContextManager[Session]:
        """Open a transaction for reading. It is always rolled back."""
        return self._transaction()

    @contextmanager
    def write(self, owner: str | None = None, *, conversation: str | None = None) -> Iterator[Session]:
        """Open a transaction that is committed unless the block raises.

        Name the user whose rows it changes, or a conversation of theirs, and PostgreSQL lets other users write
        meanwhile. With neither it is the only writer, as is always so in SQLite.
        """
        wait = BRIEF_WAIT_SECONDS if self._is_failing else LOCK_WAIT_SECONDS
        try:
            with self._writing(wait, owner, conversation) as db:
                yield db
        except sa.exc.OperationalError:
            self._is_failing = True
            raise

    @contextmanager
    def dry_run(self, conversation: str) -> Iterator[Session]:
        """Open a dry run: a transaction that may write, is always rolled back, and does not take the write lock."""
        with self._transaction(writes=True) as db:
            if self.engine.name == postgres.NAME:
                postgres.begin_dry_run(db.connection(), conversation)
            else:
                shadow_writes(db.connection())
            yield db

    def check(self) -> None:
        """Raises SetupError unless a write goes through. After a failure, there must be room for a whole turn."""
        padding = secrets.token_hex(TURN_BYTES // 2 if self._is_failing else 0)
        with self.explained("written"), self._writing(CHECK_WAIT_SECONDS, NOBODY) as db:
            db.add(probe := Trace(id="check", owner=NOBODY, record={"padding": padding}, created_at=self.now()))
            db.flush()
            db.delete(probe)

    def drop_old_pages(self) -> None:
        """Empty SQLite's write-ahead log, so that after an erasure its files no longer hold the old rows."""
        if self.engine.name == sqlite.NAME:
            sqlite.empty_log(self.engine, BRIEF_WAIT_SECONDS)

    @contextmanager
    def _writing(self, seconds: float, owner: str | None = None, conversation: str | None = None) -> Iterator[Session]:
        """Take the write lock and open a transaction.

        `seconds` is the whole wait for the lock, behind this process's writers and any other's.
        """
        is_postgres, give_up_at = self.engine.name == postgres.NAME, time.monotonic() + seconds
        queued = nullcontext() if is_postgres else self._writers.held(seconds)
        with queued, self._transaction(give_up_at, writes=True, keeps=True) as db:
            if is_postgres:
                postgres.begin_writing(db.connection(), owner, conversation, seconds)
            yield db
        self._is_failing = False

    @contextmanager
    def _transaction(self, give_up_at: float | None = None, **options: Any) -> Iterator[Session]:
        """Open a session in a transaction. With the option `writes` it may write, and with `keeps` it is committed."""
        admitted = self._limit.passed() if self.engine.name == postgres.NAME else nullcontext()
        with admitted, self.engine.connect() as connection:
            transaction = connection.execution_options(**options).begin()
            if self.engine.name == sqlite.NAME:
                sqlite.begin(connection, give_up_at)
            with QuickSession(connection, future=True, autoflush=False, expire_on_commit=False) as session:
                yield session
                if options.get("keeps"):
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
            wait = MIGRATION_WAIT_SECONDS if self.engine.name == postgres.NAME else LOCK_WAIT_SECONDS
            with self._writing(wait) as db:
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
    if url.get_backend_name() != sqlite.NAME:
        raise ValueError("it must be a file, or a URL that begins with postgresql://")
    return sqlite.engine_for(url, LOCK_WAIT_SECONDS)
