"""Notices as messages: with a turn's reply, or pushed between turns."""

from __future__ import annotations

import asyncio
import logging
import threading
import uuid
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from typing import Any
from zoneinfo import ZoneInfo

from sqlalchemy import desc, select
from sqlalchemy.orm import Session

from steward.assistant import Assistant
from steward.kernel.accounts.turns import Turn, find_conversation, zone_in
from steward.kernel.accounts.users import LANGUAGE, preference, zone_of
from steward.kernel.background.notices import Inbox, Notice, give_back
from steward.kernel.db.tables import Conversation
from steward.server.requests import Poll

Message = dict[str, Any]
LOOK_SECONDS = 0.5  # how often a channel that can push looks for something to push
PUSH = "push:"  # how the carrier of a pushed notice begins
logger = logging.getLogger(__name__)


def for_turn(
    assistant: Assistant, db: Session, conversation: Conversation, turn: Turn, page: str | None = None
) -> list[Message]:
    """Take the notices that go with a turn's reply. Call it in the transaction that stores the turn's receipt."""
    inbox = _inbox(assistant, db, conversation.owner, conversation)
    return messages_for(assistant, inbox.take(db, turn.trace_id), turn.language, page)


def is_due(assistant: Assistant, user: str, session_id: str | None) -> bool:
    with assistant.database.read() as db:
        conversation = find_conversation(db, user, session_id) if session_id else None
        return _inbox(assistant, db, user, conversation).is_pending(db)


def push(
    assistant: Assistant,
    user: str,
    session_id: str | None,
    request_id: str | None = None,
    language: str | None = None,
    has_left: Callable[[], bool] = lambda: False,
    page: str | None = None,
) -> list[Message]:
    """Take the notices that are due, to be shown at once. A `request_id` that got some gets the same again."""
    carrier = f"{PUSH}{request_id or uuid.uuid4().hex}"
    with assistant.database.read() as db:
        conversation = find_conversation(db, user, session_id) if session_id else None
        inbox = _inbox(assistant, db, user, conversation)
        if not (inbox.is_pending(db) or (request_id and inbox.carried_by(db, carrier))):
            return []
    with assistant.database.write(user) as db:
        if has_left():  # the wait for the database may have been long
            return []
        language = language or preference(db, user, LANGUAGE)
        language = language or (conversation and conversation.language) or page or _last_language(db, user)
        notices = inbox.carried_by(db, carrier) or inbox.take(db, carrier)
        return messages_for(assistant, notices, language or assistant.settings.language, page)


async def polled(assistant: Assistant, user: str, poll: Poll) -> list[Message]:
    """Take the notices for a long poll. Cancelling does not stop a thread, so an event says that the client left."""
    left = threading.Event()
    try:
        return await asyncio.to_thread(
            push, assistant, user, poll.session_id, poll.request_id, has_left=left.is_set, page=poll.page
        )
    finally:
        left.set()


@asynccontextmanager
async def lent(assistant: Assistant, user: str, session_id: str | None) -> AsyncIterator[list[Message]]:
    """Take the notices that are due, and give them back unless the block runs to its end."""

    def undo() -> None:
        with assistant.database.write(user) as db:
            give_back(db, user, f"{PUSH}{request_id}")

    request_id = uuid.uuid4().hex
    taking = asyncio.ensure_future(asyncio.to_thread(push, assistant, user, session_id, request_id))
    try:
        yield await asyncio.shield(taking)
    except BaseException:
        await asyncio.wait([taking])
        await asyncio.to_thread(undo)
        raise


def _inbox(assistant: Assistant, db: Session, user: str, conversation: Conversation | None) -> Inbox:
    zone = zone_in(db, conversation) if conversation else zone_of(db, user, assistant.settings.timezone)
    sources = [skill.notices for skill in assistant.skills if skill.notices]
    now = assistant.settings.now().astimezone(ZoneInfo(zone))
    return Inbox(sources, user, conversation.id if conversation else None, now)


def _last_language(db: Session, user: str) -> str | None:
    spoken = select(Conversation.language).filter_by(owner=user).where(Conversation.version > 0)
    language: str | None = db.scalar(spoken.order_by(desc(Conversation.active_at)).limit(1))
    return language


def messages_for(
    assistant: Assistant, notices: Sequence[Notice], language: str, page: str | None = None
) -> list[Message]:
    texts, wording = [], assistant.wording.for_page if page else assistant.wording
    for notice in notices:
        try:
            texts.append(wording.say(language, notice.say, notice.values))
        except Exception:  # it would otherwise fail every turn from now on
            logger.exception("The notice %s cannot be worded", notice)
    return [{"text": text, "notice": True} for text in dict.fromkeys(texts) if text]
