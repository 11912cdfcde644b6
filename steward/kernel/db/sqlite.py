"""What SQLite needs: private files, a write-ahead log, and a lock that is waited for only so long."""

from __future__ import annotations

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from steward.kernel.errors import SetupError
from steward.kernel.io.private_files import PRIVATE, make_private

NAME = "sqlite"
CONNECTIONS = 32  # are kept open; each further one parses the whole schema for a single transaction


def engine_for(url: sa.engine.URL, lock_wait_seconds: float) -> Any:
    if url.database in (None, "", ":memory:"):
        raise SetupError("A database in memory would forget every receipt. Name a file.")
    file = Path(url.database).expanduser().absolute()
    file.parent.mkdir(parents=True, exist_ok=True)
    engine = sa.create_engine(
        url.set(database=str(file)),
        future=True,
        poolclass=sa.pool.QueuePool,
        pool_size=CONNECTIONS,
        pool_use_lifo=True,
        max_overflow=-1,
        # The driver's own transaction handling is off, so that `begin` decides.
        connect_args={"check_same_thread": False, "timeout": lock_wait_seconds, "isolation_level": None},
    )
    stored = Path(os.path.realpath(file))  # the log lies beside the file, not beside a link to it
    sa.event.listen(engine, "do_connect", lambda *_: _create(stored))
    sa.event.listen(engine, "connect", lambda driver, _: _set_up(driver, stored, lock_wait_seconds))
    # After a failed COMMIT, SQLAlchemy would put the connection back in the pool with the lock still held.
    sa.event.listen(engine, "checkin", lambda connection, _: connection and connection.rollback())
    return engine


def begin(connection: Any, give_up_at: float | None) -> None:
    """Begin a transaction. A writer, which has a time to give up at, takes the lock before it reads.

    So what it rechecks cannot change.
    """
    if give_up_at is None:  # it touches no file, so it has no error for SQLAlchemy to translate
        connection.connection.execute("BEGIN")
        return
    with _waiting(connection, give_up_at - time.monotonic()):
        connection.exec_driver_sql("BEGIN IMMEDIATE")


def empty_log(engine: Any, seconds: float) -> None:
    """Drops the old pages that the write-ahead log still holds, unless a reader needs them for longer than that."""
    with engine.connect() as connection, _waiting(connection, seconds), suppress(sqlite3.OperationalError):
        connection.connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _create(file: Path) -> None:
    """Create the file as private, since SQLite would make it readable by all.

    An existing one is not opened: closing it would drop our locks on it.
    """
    with suppress(OSError):  # SQLite says why it cannot be opened
        file.touch(PRIVATE, exist_ok=False)


def _set_up(driver: sqlite3.Connection, file: Path, lock_wait_seconds: float) -> None:
    _use_wal(driver, lock_wait_seconds)
    driver.execute("PRAGMA secure_delete=ON")
    for suffix in ("", "-wal", "-shm"):  # an earlier release left them readable; new ones get the database's mode
        make_private(file.with_name(file.name + suffix))


def _use_wal(driver: sqlite3.Connection, seconds: float) -> None:
    """Switch to write-ahead logging, retrying while the file is locked.

    SQLite does not wait for this lock by itself, and two first starts may want it at once.
    """
    give_up = time.monotonic() + seconds
    while True:
        try:
            driver.execute("PRAGMA journal_mode=WAL")
            return
        except sqlite3.OperationalError as error:
            if "locked" not in str(error) or time.monotonic() > give_up:
                raise
            time.sleep(0.02)


@contextmanager
def _waiting(connection: Any, seconds: float) -> Iterator[None]:
    """Sets how long the block waits for a lock."""
    driver = connection.connection.dbapi_connection
    (usual,) = driver.execute("PRAGMA busy_timeout").fetchone()
    driver.execute(f"PRAGMA busy_timeout={max(0, round(seconds * 1000))}")
    try:
        yield
    finally:
        driver.execute(f"PRAGMA busy_timeout={usual}")
