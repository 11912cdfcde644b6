"""What a user has set, for the settings panel. The panel changes it in a turn, with `remember` and `forget`."""

from __future__ import annotations

import asyncio
from dataclasses import replace
from functools import partial
from typing import Any, get_args
from zoneinfo import ZoneInfo

from sanic import Request
from sqlalchemy import select
from sqlalchemy.orm import Session

from steward.assistant import current
from steward.kernel.accounts import users
from steward.kernel.db.tables import Conversation
from steward.kernel.modes import Mode
from steward.kernel.tools.context import Context
from steward.kernel.tools.preferences import Remembered
from steward.server.forms import field_of
from steward.server.identity import caller_of
from steward.server.requests import bad_request, checked_language, checked_zone, json_object


def context_of(db: Session, user: str, language: str) -> Context:
    assistant = current()
    now = assistant.settings.now().astimezone(ZoneInfo(users.zone_of(db, user, assistant.settings.timezone)))
    word = partial(assistant.wording.say, language, values={})
    return Context(db, user, now, assistant.executor.search, language, word=word, data=assistant.settings.data)


def is_new(db: Session, user: str) -> bool:
    """Whether the user has neither set a zone nor said anything, so that no time was shown in another."""
    spoken = select(Conversation.id).filter_by(owner=user).where(Conversation.version > 0).limit(1)
    return users.preference(db, user, users.TIMEZONE) is None and db.scalar(spoken) is None


async def preferences(request: Request) -> Any:
    user, language = (await caller_of(request)).user, checked_language(dict(request.query_args))
    return await asyncio.to_thread(_preferences, user, language)


async def first_zone(request: Request) -> Any:
    """Gives a new user the browser's zone. Anyone else's stays."""
    caller = await caller_of(request)
    caller.require(Mode.DRAFT)
    if not (zone := checked_zone(json_object(request.body))):
        raise bad_request("timezone is missing.")

    def store() -> str:
        usual = current().settings.timezone
        with current().database.write(caller.user) as db:
            if is_new(db, caller.user) and zone != usual:
                users.set_preference(db, caller.user, users.TIMEZONE, zone)
            return users.zone_of(db, caller.user, usual)

    return {"timezone": await asyncio.to_thread(store)}


def _preferences(user: str, language: str) -> list[dict[str, Any]]:
    declared = [one for skill in current().skills_on() for one in skill.preferences]
    with current().database.read() as db:
        ctx = context_of(db, user, language)
        return [_row(ctx, one) for one in declared]


def _row(ctx: Context, preference: Remembered) -> dict[str, Any]:
    """Return a preference as a row of the settings panel. `field` is for the parameter of `remember` that sets it."""

    def say(part: str, value: Any = None) -> str:
        return current().wording.say(ctx.language, f"preference.{preference.name}.{part}", {"value": value})

    stored, (kind, said) = ctx.preference(preference.name), get_args(preference.said)
    default = str(ctx.zone) if preference.name == users.TIMEZONE else preference.default
    value, param = (
        default if stored is None else stored,
        replace(said, name=preference.param or preference.name, kind=kind),
    )
    offered = [one.value for one in param.options(ctx, {})] if param.options else []
    return {
        "id": preference.name,
        "shape": preference.shape.name.lower(),
        "is_stored": stored is not None,
        "text": "" if value is None else say("value", value),
        "field": field_of(param, say("title"), value, {one: say("value", one) for one in offered}),
    }
