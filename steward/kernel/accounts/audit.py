"""The audit log: what was done, or refused, for whom."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from sqlalchemy import insert
from sqlalchemy.orm import Session

from steward.kernel.accounts.turns import Turn
from steward.kernel.db.prepared import peek
from steward.kernel.db.tables import AuditEntry, Conversation
from steward.kernel.task import Task

_ADD = insert(AuditEntry.__table__)


def add(db: Session, at: datetime, turn: Turn, task: Task, event: str, detail: Mapping[str, Any]) -> None:
    owner = peek(db, Conversation, turn.conversation_id).owner
    detail = {**task.to_json(), **detail}
    entry = {"at": at, "owner": owner, "trace_id": turn.trace_id, "tool": task.tool, "event": event, "detail": detail}
    db.connection().execute(_ADD, entry)
