"""A tool only reads. This catches mistakes; it is no sandbox."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import event
from sqlalchemy.orm import Session

RULE = "a tool may only read; it must return its changes in a Preview"


@contextmanager
def only_reading(db: Session) -> Iterator[None]:
    """At the yes a tool runs inside the write transaction, where anything it wrote would be committed unseen."""
    connection = db.connection()
    transaction = connection.get_transaction()
    event.listen(connection, "before_cursor_execute", _refuse_writes, named=True)
    try:
        yield
    finally:
        event.remove(connection, "before_cursor_execute", _refuse_writes)
    if db.new or db.dirty or db.deleted or not transaction.is_active:
        raise RuntimeError(RULE)


def _refuse_writes(statement: str, context: Any, **_: Any) -> None:
    if context.is_crud or not statement.lstrip("( \t\n").upper().startswith(("SELECT", "WITH")):
        raise RuntimeError(RULE)
