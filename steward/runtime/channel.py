"""Our HTTP routes, as one Rasa input channel, so that `rasa run` serves them too."""

from __future__ import annotations

import asyncio
import json
import logging
import time
import uuid
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Any
from zoneinfo import ZoneInfo

from rasa.core.channels.channel import InputChannel
from sanic import Blueprint, HTTPResponse, Request, Sanic, response

from steward.assistant import current
from steward.kernel.accounts.users import is_visitor, zone_of
from steward.kernel.db.tables import Trace
from steward.kernel.errors import NotFound, SetupError
from steward.kernel.io.plain import plain
from steward.kernel.skill import BadQuery, Skill
from steward.kernel.tools.context import Context
from steward.runtime.serving import rasa_channels
from steward.server import notices
from steward.server.identity import Arrival, caller_of, door
from steward.server.requests import Poll, Refused, TurnRequest, bad_request, json_object
from steward.server.routes import controls, conversations, downloads, openapi, page, profile, transcripts, uploads
from steward.telemetry import logs, metrics
from steward.telemetry.watcher import watcher

UNAVAILABLE = "Steward could not finish the request. Sending it again with the same request_id is safe."
logger = logging.getLogger(__name__)


class StewardChannel(InputChannel):
    @classmethod
    def name(cls) -> str:
        return "steward"

    def url_prefix(self) -> str:
        return "/"

    def blueprint(self, on_new_message: Callable[..., Awaitable[Any]]) -> Blueprint:
        routes = Blueprint("steward")
        routes.listener("before_server_start")(_guard)
        routes.listener("after_server_start")(_start)
        routes.listener("before_server_stop")(_drain)
        routes.add_route(_served(_turn), "/turn", methods=["POST"])
        routes.add_route(_served(_rest), "/webhooks/rest/webhook", methods=["POST"])
        routes.add_route(_served(_health), "/webhooks/rest/", name="rest_health")
        routes.add_route(_served(_health), "/health")
        routes.add_route(_served(_openapi), "/openapi.json")
        routes.add_route(_served(_metrics), "/metrics")
        routes.add_route(_served(_trace), "/api/traces/<trace_id>")
        routes.add_route(_served(_notices), "/api/notices")
        routes.add_route(_served(page.asset), "/web/<name:path>")
        routes.add_route(_served(page.about), "/api/page")
        routes.add_route(_served(controls.form), "/api/forms", methods=["POST"])
        routes.add_route(_served(profile.preferences), "/api/preferences")
        routes.add_route(_served(profile.first_zone), "/api/preferences/zone", methods=["POST"])
        routes.add_route(_served(conversations.latest), "/api/conversations")
        routes.add_route(_served(conversations.set_mode), "/api/conversations/mode", methods=["POST"])
        routes.add_route(_served(transcripts.transcript), "/api/transcript")
        routes.add_route(_served(transcripts.mark), "/api/traces/<trace_id>/mark", methods=["POST"])
        routes.add_route(_served(uploads.preview), "/api/imports/preview", methods=["POST"], stream=True)
        routes.add_route(_served(uploads.store), "/api/imports", methods=["POST"], stream=True)
        routes.add_route(_served(uploads.past), "/api/imports")
        routes.add_route(_served(uploads.take_back), "/api/imports/<import_id>/undo", methods=["POST"])
        routes.add_route(_served(downloads.download), "/api/downloads/<name>")
        for skill in current().skills:
            for name in skill.listings:
                routes.add_route(_served(partial(_records, skill, name)), f"/api/{name}", name=name)
            for name in skill.deposits:
                take = _served(partial(uploads.deposit, skill, name))
                routes.add_route(take, f"/api/{name}", methods=["POST"], stream=True, name=f"new_{name}")
            for name in skill.lookups:
                routes.add_route(_served(partial(_records, skill, name)), f"/api/{name}/<key>", name=f"one_of_{name}")
        return routes


async def _guard(app: Sanic, _: object) -> None:
    logs.take_over()
    watcher()
    door()  # a bad setting stops the start
    rasa_channels.guard(app)
    app.register_middleware(page.front)


async def _start(app: Sanic, _: object) -> None:
    rasa_channels.gateway_of(app)


async def _drain(app: Sanic, _: object) -> None:
    if hasattr(app.ctx, "gateway"):
        await app.ctx.gateway.drain()
    app.config.GRACEFUL_SHUTDOWN_TIMEOUT = 2  # for the last responses; a long poll is not worth waiting for


def _served(handler: Callable[..., Awaitable[Any]]) -> Callable[..., Awaitable[HTTPResponse]]:
    async def serve(request: Request, **path: str) -> HTTPResponse:
        headers = None
        try:
            status, body = 200, await handler(request, **path)
        except Refused as refusal:
            status, body, headers = refusal.http_status, refusal.body, refusal.headers
        except Exception:
            logger.exception("%s %s failed", request.method, request.path)
            status, body = 503, {"error": "unavailable", "message": UNAVAILABLE}
        if isinstance(body, HTTPResponse):
            return body
        return response.json(body, status, headers, dumps=partial(json.dumps, ensure_ascii=False))

    serve.__name__ = getattr(handler, "__name__", "records")
    return serve


async def _turn(request: Request) -> Any:
    caller = await caller_of(request)
    fields = json_object(request.body)
    asked = caller.limited(TurnRequest.checked(fields))
    if fields.get("control") is not None:
        asked = replace(asked, control=await asyncio.to_thread(controls.checked, fields["control"]))
    return await request.app.ctx.gateway.take_turn(caller.user, asked, "turn")


async def _rest(request: Request) -> Any:
    """Take a turn in the format of Rasa's REST channel.

    Many widgets can set no header, so the token may also be in the metadata.
    """
    fields = json_object(request.body)
    sender, metadata = fields.get("sender"), fields.get("metadata") or {}
    if not isinstance(metadata, dict):
        raise bad_request("metadata must be a JSON object.")
    caller = await asyncio.to_thread(door().admit, Arrival.of(request).in_widget(sender, metadata.get("token")))
    fields = {"request_id": uuid.uuid4().hex, **metadata, "sender": sender, "message": fields.get("message")}
    asked = caller.limited(TurnRequest.checked(fields, names={"session_id": "sender", "text": "message"}))
    reply = await request.app.ctx.gateway.take_turn(caller.user, asked, "rest")
    return [{"recipient_id": asked.session_id, **message} for message in reply["messages"]]


async def _health(request: Request) -> Any:
    if not hasattr(request.app.ctx, "gateway"):
        raise Refused(503, "unavailable", "The model is not loaded.")
    await request.app.ctx.gateway.check()
    try:
        await asyncio.to_thread(current().database.check)
    except SetupError as error:  # it names the database, which is not for strangers to read
        logger.error("%s", error)
        raise Refused(503, "unavailable", "The database is locked, full or out of reach.") from error
    return {"status": "ok"}


async def _openapi(request: Request) -> Any:
    await caller_of(request)
    return openapi.document(request.app)


async def _metrics(request: Request) -> Any:
    if is_visitor((await caller_of(request)).user):
        raise Refused(403, "forbidden", "The metrics need a token from `steward token create`.")
    return response.raw(metrics.text(), content_type=metrics.CONTENT_TYPE)


async def _trace(request: Request, trace_id: str) -> Any:
    def find(user: str) -> Any:
        with current().database.read() as db:
            trace = db.get(Trace, trace_id)
        if trace is None or trace.owner != user:
            raise Refused(404, "not_found", "There is no such trace.")
        return trace.record

    return await asyncio.to_thread(find, (await caller_of(request)).user)


async def _notices(request: Request) -> Any:
    """A long poll. Sanic cancels it when its client leaves, so that one takes nothing."""
    user, poll = (await caller_of(request)).user, Poll.checked(dict(request.query_args))
    is_foreign = request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
    if is_foreign and (await caller_of(request)).is_demo:  # an <img> would use the notices up
        raise Refused(403, "forbidden", "Another site's page may not take notices.")
    give_up = time.monotonic() + poll.wait
    while True:
        messages = await notices.polled(current(), user, poll)
        if messages or time.monotonic() >= give_up:
            return messages
        await asyncio.sleep(notices.LOOK_SECONDS)


async def _records(skill: Skill, name: str, request: Request, key: str | None = None) -> Any:
    def rows(user: str) -> Any:
        assistant = current()
        if skill not in assistant.skills_on():
            raise Refused(404, "not_found", f"The {skill.name} skill is turned off here.")
        with assistant.database.read() as db:
            now = assistant.settings.now().astimezone(ZoneInfo(zone_of(db, user, assistant.settings.timezone)))
            ctx = Context(db, user, now, assistant.executor.search)
            try:
                query = dict(request.query_args)
                return plain(skill.listings[name](ctx, query) if key is None else skill.lookups[name](ctx, key, query))
            except NotFound as error:
                raise Refused(404, "not_found", "There is no such record.") from error
            except BadQuery as error:
                raise bad_request(str(error)) from error

    return await asyncio.to_thread(rows, (await caller_of(request)).user)
