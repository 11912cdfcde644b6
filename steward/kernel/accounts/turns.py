"""Conversations, and the one way that a turn ends."""

from __future__ import annotations

import hashlib
import secrets
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime, timezone
from typing import Any

from sqlalchemy import bindparam, desc, insert, select, update
from sqlalchemy.orm import Session

from steward.kernel.accounts.users import zone_of
from steward.kernel.db.prepared import Prepared, peek
from steward.kernel.db.tables import Conversation, Receipt, Trace
from steward.kernel.errors import StaleTurn
from steward.kernel.io.plain import plain
from steward.kernel.modes import Mode, lower

DEMO_USER = "demo"
_BY_SESSION = select(Conversation).filter_by(owner=bindparam("user"), session_id=bindparam("session"))
_ID = Prepared(select(Conversation.id).filter_by(owner=bindparam("user"), session_id=bindparam("session")))
_ADD_RECEIPT, _ADD_TRACE = insert(Receipt.__table__), insert(Trace.__table__)
_MOVE = update(Conversation.__table__).filter_by(id=bindparam("key"), version=bindparam("was"))


@dataclass
class Turn:
    """One request. `version` is the conversation's when it began, and `steps` become its trace.

    `notices` takes the messages that the reply should bring along, in the transaction that ends the turn.
    """

    conversation_id: str
    request_id: str
    version: int
    text: str = ""
    fingerprint: str = ""
    language: str = "en"
    steps: list[dict[str, Any]] = field(default_factory=list)
    notices: Callable[[Session, Conversation, Turn], Sequence[Mapping[str, Any]]] | None = None
    ceiling: Mode = Mode.FULL_AUTO  # of whoever speaks

    def mode_in(self, conversation: Conversation) -> Mode:
        return lower(Mode(conversation.mode), self.ceiling)

    @property
    def trace_id(self) -> str:
        """A hash of the conversation and request ids, so that every process that handles the turn agrees on it."""
        return hashlib.sha256(f"{self.conversation_id}\n{self.request_id}".encode()).hexdigest()[:20]

    @contextmanager
    def step(self, name: str, **detail: Any) -> Iterator[dict[str, Any]]:
        started, detail["at"] = time.perf_counter(), time.time()
        try:
            yield detail
        finally:
            self.steps.append(plain({"step": name, **detail, "ms": round((time.perf_counter() - started) * 1000, 2)}))


def timing(since: float) -> dict[str, float]:
    """Return the start and duration so far of a trace step that is stored before it is over."""
    return {"at": since, "ms": round((time.time() - since) * 1000, 2)}


def find_conversation(db: Session, user: str, session_id: str) -> Conversation | None:
    found: Conversation | None = db.scalar(_BY_SESSION, {"user": user, "session": session_id})
    return found


def conversation_id_of(db: Session, user: str, session_id: str) -> str | None:
    return next(iter(_ID.column(db, user=user, session=session_id)), None)


def start_conversation(
    db: Session, user: str, session_id: str, mode: Mode, zone: str, conversation_id: str | None = None
) -> Conversation:
    """Add a conversation at version 0. `zone` applies if the user has set none."""
    conversation = Conversation(
        id=conversation_id or secrets.token_hex(16),
        owner=user,
        session_id=session_id,
        mode=mode.value,
        timezone=zone,
        version=0,
        active_at=datetime.now(timezone.utc),
    )
    db.add(conversation)
    return conversation


def zone_in(db: Session, conversation: Conversation) -> str:
    """The client's zone, else the user's as it is now, else the one that the conversation began with."""
    own = conversation.timezone
    return own if conversation.client_set_zone else zone_of(db, conversation.owner, own)


def end_turn(db: Session, turn: Turn, reply: Mapping[str, Any]) -> None:
    """Moves the version on if nobody else has, and stores the receipt and the trace, in the caller's transaction."""
    now, version = datetime.now(timezone.utc), turn.version + 1
    moved = {"version": version, "active_at": now, "language": turn.language}
    if db.connection().execute(_MOVE, {"key": turn.conversation_id, "was": turn.version, **moved}).rowcount != 1:
        raise StaleTurn(turn.request_id)
    conversation = peek(db, Conversation, turn.conversation_id)
    if notices := turn.notices and turn.notices(db, conversation, turn):
        reply = {**reply, "messages": [*notices, *reply["messages"]]}  # first, so that a question stays last
    ids = {"session_id": conversation.session_id, "request_id": turn.request_id, "trace_id": turn.trace_id}
    receipt = {
        "conversation_id": conversation.id,
        "request_id": turn.request_id,
        "version": version,
        "fingerprint": turn.fingerprint,
        "text": turn.text,
        "response": {**ids, "version": version, **reply},
    }
    mode = turn.mode_in(conversation)
    setting = {"version": version, "mode": mode, "timezone": zone_in(db, conversation), "at": now}
    record = plain({**ids, **setting, "text": turn.text, "status": reply["status"], "steps": turn.steps})
    trace = {"id": turn.trace_id, "owner": conversation.owner, "record": record}
    for statement, row in ((_ADD_RECEIPT, receipt), (_ADD_TRACE, trace)):
        db.connection().execute(statement, row | {"created_at": now})


def recent_receipts(db: Session, conversation_id: str, count: int) -> list[Receipt]:
    """Return the conversation's last `count` receipts, oldest first."""
    latest = select(Receipt).filter_by(conversation_id=conversation_id).order_by(desc(Receipt.version)).limit(count)
    return list(db.scalars(latest))[::-1]
