"""A past conversation, read from the receipts, and the mark on a turn that was misunderstood."""

from __future__ import annotations

import asyncio
from bisect import bisect
from collections.abc import Sequence
from typing import Any

from sanic import Request
from sqlalchemy import desc, select
from sqlalchemy.orm import Session

from steward.assistant import current
from steward.kernel.accounts import marks
from steward.kernel.accounts.turns import find_conversation
from steward.kernel.background.notices import Notice
from steward.kernel.db.tables import Conversation, Receipt, StoredNotice
from steward.kernel.modes import Mode, lower
from steward.server import notices
from steward.server.identity import Caller, caller_of
from steward.server.requests import Refused, bad_request, checked_id, checked_number, json_object
from steward.server.routes.conversations import TITLE

MOST_TURNS = 50


async def transcript(request: Request) -> Any:
    caller, query = await caller_of(request), dict(request.query_args)
    before = checked_number(query, "before", 999_999_999)
    return await asyncio.to_thread(_transcript, caller, checked_id(query, "session_id"), before)


async def mark(request: Request, trace_id: str) -> Any:
    """Mark a turn as misunderstood, or take the mark off. Any mode may, since it changes no business data."""
    caller = await caller_of(request)
    if not isinstance(misunderstood := json_object(request.body).get("misunderstood"), bool):
        raise bad_request("misunderstood must be true or false.")

    def store() -> None:
        with current().database.write(caller.user) as db:
            if not marks.set_misunderstood(db, caller.user, trace_id, misunderstood):
                raise Refused(404, "not_found", "There is no such trace.")

    await asyncio.to_thread(store)
    return {"misunderstood": misunderstood}


def _transcript(caller: Caller, session_id: str, before: int) -> dict[str, Any]:
    """Return a page of a conversation's turns.

    Session ids are per user, so one that this user has not used is an empty conversation.
    """
    with current().database.read() as db:
        conversation = find_conversation(db, caller.user, session_id)
        mode = lower(Mode(conversation.mode) if conversation else current().settings.mode, caller.ceiling)
        if conversation is None:
            return {"version": 0, "mode": mode.value, "title": None, "turns": [], "has_earlier": False}
        own = select(Receipt).filter_by(conversation_id=conversation.id)
        found = list(
            db.scalars(own.where(Receipt.version < before).order_by(desc(Receipt.version)).limit(MOST_TURNS + 1))
        )
        receipts = found[:MOST_TURNS][::-1]
        following = db.scalars(own.where(Receipt.version >= before).order_by(Receipt.version).limit(1))
        pushed = _pushed_after(db, conversation, [*receipts, *following])
        marked = {one.id for one in marks.misunderstood(db, [one.response["trace_id"] for one in receipts])}
        offered = (message.get("buttons", ()) for one in found for message in one.response["messages"])
        titles = {button["payload"]: button["title"] for buttons in offered for button in buttons}
        turns = [
            {"text": one.text, "response": one.response, "misunderstood": one.response["trace_id"] in marked}
            | {"notices": texts, "button": titles.get(one.text)}
            for one, texts in zip(receipts, pushed, strict=False)
        ]
        return {
            "version": conversation.version,
            "mode": mode.value,
            "title": db.scalar(select(TITLE).select_from(Conversation).filter_by(id=conversation.id)),
            "turns": turns,
            "has_earlier": len(found) > MOST_TURNS,
        }


def _pushed_after(db: Session, conversation: Conversation, receipts: Sequence[Receipt]) -> list[list[str]]:
    """For each receipt, the background results that came by a poll before the next, and so are in neither."""
    own = select(StoredNotice).filter_by(owner=conversation.owner, conversation_id=conversation.id)
    polled = own.where(StoredNotice.__table__.c.carrier.startswith(notices.PUSH)).order_by(StoredNotice.id)
    times, language = [one.created_at for one in receipts], conversation.language or current().settings.language
    texts: list[list[str]] = [[] for _ in receipts]
    for row in db.scalars(polled):
        if place := bisect(times, row.created_at):
            worded = notices.messages_for(current(), [Notice(row.say, row.facts)], language, page=language)
            texts[place - 1] += [one["text"] for one in worded]
    return texts
