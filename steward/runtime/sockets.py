"""Rasa's socket.io protocol, as rasa-webchat speaks it. Rasa's own channel would bypass identity and receipts."""

from __future__ import annotations

import asyncio
import html
import logging
import re
import uuid
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any

import socketio
from engineio.packet import PING, PONG, Packet
from rasa.core.channels.channel import InputChannel
from sanic import Blueprint, HTTPResponse, Request, Sanic

from steward.assistant import current
from steward.server import notices
from steward.server.identity import Arrival, door
from steward.server.requests import MOST_BYTES, Refused, TurnRequest, bad_request

MARKUP = re.compile(r"[\\`*_\[\]]")
logger = logging.getLogger(__name__)


class SocketChannel(InputChannel):
    """The socket.io channel. Set `markdown: false` in credentials.yml for a client that shows text as it is."""

    def __init__(self, markdown: bool = True) -> None:
        self._markdown = markdown

    @classmethod
    def name(cls) -> str:
        return "socketio"

    @classmethod
    def from_credentials(cls, credentials: Mapping[str, Any] | None) -> SocketChannel:
        return cls(bool((credentials or {}).get("markdown", True)))

    def url_prefix(self) -> str:
        return "/"

    def blueprint(self, on_new_message: Callable[..., Awaitable[Any]]) -> Blueprint:
        # The app adds the CORS headers, and `on_connect` checks the origin, which browsers do not for a WebSocket.
        server = socketio.AsyncServer(async_mode="sanic", cors_allowed_origins=[], max_http_buffer_size=MOST_BYTES)
        server.register_namespace(Widgets(self._markdown))

        async def socket_io(request: Request) -> HTTPResponse:
            return await server.handle_request(request)

        routes = _Blueprint("steward_sockets")
        routes.add_route(socket_io, "/socket.io", methods=["GET", "POST"])
        return routes


@dataclass
class Client:
    app: Sanic
    arrival: Arrival
    session_id: str | None = None
    courier: asyncio.Task[None] | None = None  # of its notices


class Widgets(socketio.AsyncNamespace):
    """Handles the events of connected widgets.

    rasa-webchat has no way to send a token but with each message, so each message is checked.
    """

    def __init__(self, markdown: bool) -> None:
        super().__init__()
        self._markdown = markdown
        self._clients: dict[str, Client] = {}

    async def on_connect(self, sid: str, environ: Mapping[str, Any], auth: object = None) -> None:
        request = environ["sanic.request"]
        arrival = Arrival.of(request).bearing(_fields(auth).get("token"))
        try:
            await asyncio.to_thread(door().let_connect, arrival)
        except Refused as refusal:
            raise socketio.exceptions.ConnectionRefusedError(str(refusal), refusal.body) from None
        self._clients[sid] = Client(request.app, arrival)

    async def on_disconnect(self, sid: str, *_: object) -> None:
        if (client := self._clients.pop(sid, None)) and client.courier:
            client.courier.cancel()

    async def on_session_request(self, sid: str, data: object = None) -> None:
        if client := self._clients.get(sid):
            wanted = _fields(data).get("session_id")
            client.session_id = wanted if wanted and isinstance(wanted, str) else uuid.uuid4().hex
            await self.emit("session_confirm", client.session_id, to=sid)

    async def on_user_uttered(self, sid: str, data: object = None) -> None:
        client = self._clients.get(sid)
        if client is None or (isinstance(data, dict) and "message" not in data):  # a widget with no initPayload
            return
        try:
            await self._take_turn(sid, client, data)
        except Refused as refusal:
            await self._turn_away(sid, refusal.body, data)
        except Exception:
            logger.exception("A socket.io message failed")
            await self._turn_away(sid, {"error": "unavailable", "message": "The request was not finished."}, data)

    async def _take_turn(self, sid: str, client: Client, data: object) -> None:
        if not isinstance(data, dict):
            raise bad_request("The event's data must be an object.")
        extra, session_id = _extra(data), data.get("session_id") or client.session_id or sid
        arrival = client.arrival.in_widget(session_id, extra.get("token"))
        caller = await asyncio.to_thread(door().admit, arrival)
        fields = {"request_id": uuid.uuid4().hex, **extra, "session_id": session_id, "message": data["message"]}
        asked = caller.limited(TurnRequest.checked(fields, names={"text": "message"}))
        reply = await client.app.ctx.gateway.take_turn(caller.user, asked, "socketio")
        for message in reply["messages"]:
            await self._say(sid, message)
        client.arrival, client.session_id = arrival, asked.session_id
        if sid in self._clients and (client.courier is None or client.courier.done()):
            client.courier = asyncio.create_task(self._push_notices(sid, client))

    async def _push_notices(self, sid: str, client: Client) -> None:
        """Push notices until the client leaves, or its token no longer holds. One that left unseen takes none."""

        def addressee() -> str | None:
            user = door().identify(client.arrival).user
            return user if notices.is_due(current(), user, client.session_id) else None

        while True:
            await asyncio.sleep(notices.LOOK_SECONDS)
            try:
                if await asyncio.to_thread(addressee):
                    await self._round_trip(sid)
                    if user := await asyncio.to_thread(addressee):  # its token may have been revoked meanwhile
                        await self._deliver(sid, user, client.session_id)
            except Refused:
                return
            except Exception:  # the next turn starts it again
                logger.exception("Notices cannot be pushed")
                return

    async def _deliver(self, sid: str, user: str, session_id: str | None) -> None:
        async with notices.lent(current(), user, session_id) as messages:
            for message in messages:
                await self._say(sid, message)
            await self._round_trip(sid)

    async def _round_trip(self, sid: str) -> None:
        """Returns once the client has all that was sent. Widgets acknowledge no event, but each answers a ping."""

        async def overhear(packet: Packet) -> None:
            if packet.packet_type == PONG:
                answered.set()
            await receive(packet)

        socket = self.server.eio.sockets[self.server.manager.eio_sid_from_sid(sid, self.namespace)]
        answered, receive = asyncio.Event(), socket.receive
        socket.receive = overhear
        try:
            await socket.send(Packet(PING))
            await answered.wait()
        finally:
            socket.receive = receive

    async def _turn_away(self, sid: str, error: Mapping[str, Any], data: object) -> None:
        """Send an error, and say it as a message too, since a widget shows only what the bot says."""
        assistant, asked = current(), _extra(_fields(data)).get("language")
        language = asked if asked in ("en", "zh") else assistant.settings.language
        await self.emit("steward_error", error, to=sid)
        await self._say(sid, {"text": assistant.wording.say(language, "turned_away", {"code": error["error"]})})

    async def _say(self, sid: str, message: Mapping[str, Any]) -> None:
        """Send a message with only its text and quick replies, since rasa-webchat drops one that has any other key."""
        said = {"text": as_markdown(message["text"]) if self._markdown else message["text"]}
        replies = [{"content_type": "text", **button} for button in message.get("buttons", ())]
        await self.emit("bot_uttered", said | ({"quick_replies": replies} if replies else {}), to=sid)


class _Blueprint(Blueprint):
    """A blueprint that turns WebSockets on.

    Sanic chooses its protocol before any listener runs, so WebSockets must be asked for on registering.
    """

    def register(self, app: Sanic, options: Mapping[str, Any]) -> None:
        app.enable_websocket()
        super().register(app, options)


def as_markdown(text: str) -> str:
    """Escape a reply for a client that renders Markdown.

    An imported title must not become an image or a disguised link. rasa-webchat would show the slash of `\\<`.
    """
    return MARKUP.sub(r"\\\g<0>", html.escape(text, quote=False)).replace("\n", "  \n")


def _extra(data: Mapping[str, Any]) -> dict[str, Any]:
    return {**_fields(data.get("customData")), **_fields(data.get("metadata"))}


def _fields(data: object) -> Mapping[str, Any]:
    return data if isinstance(data, dict) else {}
