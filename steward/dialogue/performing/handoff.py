"""Stores a conversation for a person, and posts it to a webhook if one is set."""

from __future__ import annotations

import logging
from datetime import datetime, timezone

from steward.kernel.accounts.turns import Turn, recent_receipts
from steward.kernel.db.database import Database
from steward.kernel.db.prepared import peek
from steward.kernel.db.tables import Conversation, Handoff
from steward.kernel.remote.http import post_webhook
from steward.kernel.remote.network import RemoteError

MOST_TURNS = 200
logger = logging.getLogger(__name__)


def hand_off(database: Database, turn: Turn, url: str | None) -> bool:
    """Store the transcript, post it, and return whether the webhook took it.

    The trace id is its id, so a retried turn stores no second one.
    """
    with database.write(conversation=turn.conversation_id) as db:
        conversation = peek(db, Conversation, turn.conversation_id)
        transcript = []
        for receipt in recent_receipts(db, conversation.id, MOST_TURNS):
            transcript.append({"from": "user", "text": receipt.text})
            transcript += [{"from": "steward", "text": one.get("text")} for one in receipt.response["messages"]]
        transcript.append({"from": "user", "text": turn.text})
        about = {"id": turn.trace_id, "session_id": conversation.session_id, "transcript": transcript}
        stored = db.merge(Handoff(owner=conversation.owner, created_at=datetime.now(timezone.utc), **about))
    if url and not stored.posted_at and _post(url, about | {"user": conversation.owner}):
        stored.posted_at = datetime.now(timezone.utc)
        with database.write(conversation=turn.conversation_id) as db:
            db.merge(stored)
    return stored.posted_at is not None


def _post(url: str, body: dict[str, object]) -> bool:
    try:
        if 200 <= (status := post_webhook(url, body, str(body["id"]))) < 300:
            return True
        reason = f"HTTP {status}"
    except RemoteError as error:
        reason = str(error)
    logger.error("The hand-off webhook did not take %s: %s", body["id"], reason)
    return False
