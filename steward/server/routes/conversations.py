"""A user's conversations: listed, searched, and given a mode between turns."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Iterator
from itertools import islice
from typing import Any

from sanic import Request
from sqlalchemy import Text, cast, desc, func, or_, select
from sqlalchemy.orm import Session

from steward.assistant import current
from steward.kernel.accounts.turns import find_conversation, start_conversation
from steward.kernel.db.tables import Conversation, Receipt
from steward.kernel.io.plain import plain
from steward.server.identity import caller_of
from steward.server.requests import bad_request, checked_id, checked_mode, checked_number, json_object
from steward.understanding.buttons import pressed

PAGE, LONGEST_TITLE, AROUND = 100, 80, 20
TITLE = (
    select(func.substr(Receipt.text, 1, LONGEST_TITLE))
    .where(Receipt.conversation_id == Conversation.id)
    .correlate(Conversation)
    .order_by(Receipt.version)
    .limit(1)
    .scalar_subquery()
    .label("title")
)
LISTED = select(Conversation.session_id, Conversation.active_at, TITLE)
NEWEST = (desc(Conversation.active_at), Conversation.id)


async def latest(request: Request) -> Any:
    user, query = (await caller_of(request)).user, dict(request.query_args)
    offset, words = checked_number(query, "offset", 0), checked_id(query, "q").strip() if "q" in query else None

    def page() -> Any:
        with current().database.read() as db:
            if words:
                return plain(list(islice(matching(db, user, words), offset, offset + PAGE)))
            own = LISTED.where(Conversation.owner == user, TITLE.isnot(None)).order_by(*NEWEST)
            return plain(db.execute(own.offset(offset).limit(PAGE)).mappings().all())

    return await asyncio.to_thread(page)


async def set_mode(request: Request) -> Any:
    caller, fields = await caller_of(request), json_object(request.body)
    session_id, mode = checked_id(fields, "session_id"), checked_mode(fields)
    if mode is None:
        raise bad_request("mode is missing.")
    caller.require(mode)

    def store() -> None:
        with current().database.write(caller.user) as db:
            known = find_conversation(db, caller.user, session_id)
            conversation = known or start_conversation(db, caller.user, session_id, mode, current().settings.timezone)
            conversation.mode = mode.value

    await asyncio.to_thread(store)
    return {"mode": mode.value}


def matching(db: Session, user: str, words: str) -> Iterator[dict[str, Any]]:
    """Each conversation once, with its latest turn in which either side said those words.

    The database narrows the turns by their stored JSON, in which the words may also be a key or an id.
    """
    stored, folded = func.lower(cast(Receipt.response, Text)), words.lower()
    spellings = {json.dumps(one, ensure_ascii=is_ascii)[1:-1] for one in (words, folded) for is_ascii in (True, False)}
    likely = [func.lower(Receipt.text).contains(one, autoescape=True) for one in (words, folded)]
    likely += [stored.contains(one.lower(), autoescape=True) for one in spellings]
    turns = LISTED.add_columns(Receipt.version, Receipt.text, Receipt.response)
    turns = turns.where(Receipt.conversation_id == Conversation.id, Conversation.owner == user, or_(*likely))
    seen = set()
    for turn in db.execute(turns.order_by(*NEWEST, desc(Receipt.version))):
        said = ["" if pressed(turn.text) else turn.text, *(one.get("text") or "" for one in turn.response["messages"])]
        if turn.session_id not in seen and (text := next((one for one in said if folded in one.lower()), None)):
            seen.add(turn.session_id)
            start = max(0, text.lower().index(folded) - AROUND)
            listed = {name: turn[name] for name in ("session_id", "active_at", "title", "version")}
            yield listed | {"excerpt": "…" * bool(start) + text[start : start + LONGEST_TITLE]}
