"""Puts the door and the gateway before Rasa's own channels and a project's, which take a sender at its word."""

from __future__ import annotations

import asyncio
import hmac
import logging
import secrets
from collections.abc import Callable
from contextvars import ContextVar
from functools import partial

from rasa.core.agent import Agent
from rasa.core.channels import BotFrameworkInput, CmdlineInput, FacebookInput, InputChannel, SlackInput, console
from rasa.core.channels.channel import UserMessage
from sanic import HTTPResponse, Request, Sanic, response

from steward.assistant import current
from steward.kernel.accounts.turns import DEMO_USER
from steward.runtime.protocol.action_secret import HEADER, action_secret
from steward.runtime.serving.gateway import Gateway
from steward.server.identity import Arrival, Caller, caller_of, door
from steward.server.requests import Refused, TurnRequest, unauthorized

VERIFIED = (SlackInput, FacebookInput, BotFrameworkInput)  # these check the platform's signature on each request
_CONSOLE_SECRET = secrets.token_hex(32)
_source: ContextVar[tuple[InputChannel, Callable[[str], Caller]] | None] = ContextVar("source", default=None)
logger = logging.getLogger(__name__)


class RelayingAgent(Agent):
    """Stands in for a server's agent, and takes each channel's messages through the gateway."""

    __slots__ = ("_app",)

    def __init__(self, app: Sanic) -> None:
        """Share the state of the server's agent, since a model server goes on loading new models into that one."""
        self._app = app
        self.__dict__ = vars(app.ctx.agent)  # type: ignore[misc]

    async def handle_message(self, message: UserMessage) -> None:
        await _relay(self._app, message)


def guard(app: Sanic) -> None:
    """Call before the server starts. A second call changes nothing."""
    app.register_middleware(_admit)
    # Our one assignment into Rasa, which has no other way to give its terminal a secret. Without one, anyone who
    # reached the port of `rasa shell` could speak as its user.
    console.record_messages = partial(console.record_messages, auth_token=_CONSOLE_SECRET)


def guard_rasas_server() -> None:
    """Guard the server that a `rasa` command has made, if any. That of `rasa shell` loads no channel of ours."""
    for app in Sanic._app_registry.values():
        guard(app)


def gateway_of(app: Sanic) -> Gateway:
    if not hasattr(app.ctx, "gateway"):
        _relay_messages(app)
        _send_secret(app.ctx.agent)
        app.ctx.gateway = Gateway(app.ctx.agent, current())
    gateway: Gateway = app.ctx.gateway
    return gateway


def _relay_messages(app: Sanic) -> None:
    """Put a `RelayingAgent` in place of the agent that Rasa has made, at its start or for a new model."""
    if app.ctx.agent and not isinstance(app.ctx.agent, RelayingAgent):
        app.ctx.agent = RelayingAgent(app)


def _send_secret(agent: Agent) -> None:
    """Add the secret to each call to an action server, if the actions do not run in this process."""
    endpoint = agent.action_endpoint
    if endpoint and "://" in (endpoint.url or "") and HEADER not in endpoint.headers:
        endpoint.headers[HEADER] = action_secret(current().settings.project)


async def _admit(request: Request) -> HTTPResponse | None:
    """Refuse the request, or note how its senders are known, for `_relay`."""
    _source.set(None)  # a connection's requests share one context
    _relay_messages(request.app)
    module = getattr(request.route and request.route.handler, "__module__", "")
    if request.path == "/" or module.startswith("steward."):
        return None
    try:
        if channel := _channel_of(request):
            _source.set((channel, await _senders(channel, request)))
        elif module.startswith("rasa."):  # the admin API
            await _require_demo(request)
            _send_secret(request.app.ctx.agent)
    except Refused as refusal:
        return response.json(refusal.body, refusal.http_status, refusal.headers)
    return None


def _channel_of(request: Request) -> InputChannel | None:
    channels = getattr(request.app.ctx, "input_channels", ())
    return next((one for one in channels if f"{request.path}/".startswith(f"/webhooks/{one.url_prefix()}/")), None)


async def _senders(channel: InputChannel, request: Request) -> Callable[[str], Caller]:
    """What turns a sender's id into a caller."""
    if isinstance(channel, CmdlineInput):
        if not hmac.compare_digest(request.args.get("token", "").encode(errors="replace"), _CONSOLE_SECRET.encode()):
            raise unauthorized("A shell serves only its own terminal.")
        return lambda _: Caller(DEMO_USER)
    if isinstance(channel, SlackInput):  # its ids may go on with the channel's and the thread's
        return lambda sender: door().admit_sender(channel.name(), sender.partition("_")[0])
    if isinstance(channel, VERIFIED) or getattr(channel, "verifies_senders", False):
        return partial(door().admit_sender, channel.name())
    await _require_demo(request)
    return partial(door().admit_sender, channel.name(), unverified=Arrival.of(request))


async def _require_demo(request: Request) -> None:
    if not (await caller_of(request)).is_demo:
        raise Refused(403, "forbidden", "This route does not know its users, so it serves only the token-free demo.")


async def _relay(app: Sanic, message: UserMessage) -> None:
    """Take the turn as its sender, and hand the reply to the channel."""
    if (source := _source.get()) is None:
        logger.error("A message from %s was dropped: it came by no route under /webhooks/.", message.input_channel)
        return
    channel, caller_for = source
    session_id = f"{channel.name()}:{message.sender_id}"
    fields = {"session_id": session_id, "request_id": message.message_id, "text": message.text}
    try:
        request, caller = TurnRequest.checked(fields), await asyncio.to_thread(caller_for, message.sender_id)
        replies = (await gateway_of(app).take_turn(caller.user, caller.limited(request), channel.name()))["messages"]
    except Refused as refusal:
        replies = [{"text": str(refusal)}]
    for reply in replies:
        await message.output_channel.send_response(message.sender_id, dict(reply))
