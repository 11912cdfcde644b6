"""The way from any channel of ours into Rasa: replay, version check, one turn, and the receipt."""

from __future__ import annotations

import asyncio
import gc
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from rasa.core.agent import Agent
from rasa.core.channels.channel import CollectingOutputChannel, UserMessage
from sqlalchemy.orm import Session

from steward.assistant import Assistant
from steward.kernel.accounts.turns import Turn, conversation_id_of, start_conversation
from steward.kernel.db.prepared import peek
from steward.kernel.db.tables import Conversation, Dispatch, Receipt, Trace
from steward.kernel.errors import SetupError, StaleTurn
from steward.runtime.locks import TurnLockStore
from steward.runtime.speed.processor import TurnProcessor
from steward.runtime.trackers import SnapshotTrackerStore
from steward.server.pacing import Pacer
from steward.server.requests import Refused, TurnRequest, unavailable
from steward.server.threads import in_one_thread, off_loop
from steward.telemetry.watcher import Visit, watcher

DRAIN_SECONDS = 60
YOUNG_OBJECTS = 20_000  # between collections; at Python's 700, each turn's objects are walked while still in use
THREADS = 128  # a slow model or tool holds one, and must not starve the other conversations


class Gateway:
    def __init__(self, agent: Agent, assistant: Assistant) -> None:
        """Call on the event loop that will serve."""
        store = checked_store(agent)
        agent.processor = TurnProcessor.in_place_of(agent.processor)
        agent.processor.tracker_store = store
        gc.set_threshold(YOUNG_OBJECTS)
        gc.collect()
        gc.freeze()  # a full collection would stop all turns while it walks TensorFlow and the model
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(THREADS, "steward"))
        self._agent = agent
        self._assistant = assistant
        self._watcher = watcher()
        self._pacer = Pacer()
        self._turns: set[asyncio.Future[Any]] = set()
        self._stopping = assistant.start_chores()

    async def take_turn(self, user: str, request: TurnRequest, channel: str) -> dict[str, Any]:
        """Run one turn, and return its response.

        A client that disconnects does not cut the turn short; its retry gets the receipt.
        """
        self._refuse_if_stopping()
        turn = asyncio.ensure_future(self._take_turn(user, request, channel))
        self._turns.add(turn)
        turn.add_done_callback(self._turns.discard)
        return await asyncio.shield(turn)

    async def check(self) -> None:
        """Raises unless a turn could take its lock."""
        self._refuse_if_stopping()
        if isinstance(self._agent.lock_store, TurnLockStore):
            await self._agent.lock_store.ping()

    async def drain(self) -> None:
        """Takes no more turns, and waits for those in flight."""
        self._stopping.set()
        if self._turns:
            await asyncio.wait(self._turns, timeout=DRAIN_SECONDS)

    def _refuse_if_stopping(self) -> None:
        if self._stopping.is_set():
            raise unavailable("This server is stopping.")

    async def _take_turn(self, user: str, request: TurnRequest, channel: str) -> dict[str, Any]:
        with self._watcher.watching(channel) as visit:
            return await self._run_turn(user, request, visit)

    async def _run_turn(self, user: str, request: TurnRequest, visit: Visit) -> dict[str, Any]:
        conversation_id = await asyncio.to_thread(self._conversation_id, user, request.session_id)
        visit.is_for(Turn(conversation_id, request.request_id, 0).trace_id)
        async with self._agent.lock_store.lock(conversation_id), self._pacer.place():
            answering = self._answer(conversation_id, request, visit)
            stays_here = isinstance(self._agent.processor, TurnProcessor) and self._agent.processor.stays_here
            return await (in_one_thread(answering) if stays_here else answering)

    async def _answer(self, conversation_id: str, request: TurnRequest, visit: Visit) -> dict[str, Any]:
        if await off_loop(self._admit, conversation_id, request):
            return await off_loop(self._receipt, conversation_id, request)
        metadata = {
            "fingerprint": request.fingerprint,
            "ceiling": request.ceiling.value,
            "received": visit.received,
            "page": request.page,
            "control": request.control,
        }
        output, channel = CollectingOutputChannel(), visit.channel
        message = UserMessage(request.text, output, conversation_id, None, channel, request.request_id, metadata)
        with suppress(StaleTurn):  # another server ended a turn first; the receipt says whether it was this one
            await self._agent.processor.handle_message(message)
        return await off_loop(self._receipt, conversation_id, request, visit)

    def _conversation_id(self, user: str, session_id: str) -> str:
        database, settings = self._assistant.database, self._assistant.settings
        with database.read() as db:
            if known := conversation_id_of(db, user, session_id):
                return known
        with database.write(user) as db:
            known = conversation_id_of(db, user, session_id)
            return known or start_conversation(db, user, session_id, settings.mode, settings.timezone).id

    def _admit(self, conversation_id: str, request: TurnRequest) -> dict[str, Any] | None:
        """Returns the saved response of a retry. Only a request that will run may set the mode or the zone."""
        database = self._assistant.database
        with (
            database.write(conversation=conversation_id) if request.mode or request.timezone else database.read() as db
        ):
            if receipt := peek(db, Receipt, conversation_id, request.request_id):
                return _replayed(receipt, request)
            if request.expected_version is None and not (request.mode or request.timezone):
                return None
            conversation = db.get(Conversation, conversation_id)
            if request.expected_version not in (None, conversation.version):
                raise _moved_on(conversation)
            if request.mode:
                conversation.mode = request.mode.value
            if request.timezone:
                conversation.timezone, conversation.client_set_zone = request.timezone, True
        return None

    def _receipt(self, conversation_id: str, request: TurnRequest, ran: Visit | None = None) -> dict[str, Any]:
        database = self._assistant.database
        with database.read() as db:
            if peek(db, Dispatch, Turn(conversation_id, request.request_id, 0).trace_id) is None:
                return _stored(db, conversation_id, request, ran)
        self._assistant.executor.outbox.settle(conversation_id, request.request_id)  # a crash may have left it pending
        with database.read() as db:
            return _stored(db, conversation_id, request, ran)


def checked_store(agent: Agent) -> SnapshotTrackerStore:
    """Return the agent's tracker store, or raise if it is not ours or there is no model.

    Rasa only warns of a model or a store that it cannot load, and wraps the store in a silent fallback.
    """
    if not agent.is_ready():
        raise SetupError("The model could not be loaded. Run `steward train --force`.")
    store = getattr(agent.tracker_store, "_tracker_store", agent.tracker_store)
    if not isinstance(store, SnapshotTrackerStore):
        raise SetupError("endpoints.yml must name steward.runtime.trackers.SnapshotTrackerStore as tracker_store.")
    return store


def _stored(db: Session, conversation_id: str, request: TurnRequest, ran: Visit | None) -> dict[str, Any]:
    """Return the request's response from its receipt, and give the visit that `ran` it its trace."""
    if (receipt := peek(db, Receipt, conversation_id, request.request_id)) is None:
        raise _moved_on(db.get(Conversation, conversation_id))
    if ran and ran.trace_id and (trace := peek(db, Trace, ran.trace_id)):
        ran.ended_with(trace.record)
    return _replayed(receipt, request)


def _replayed(receipt: Receipt, request: TurnRequest) -> dict[str, Any]:
    if receipt.fingerprint != request.fingerprint:
        raise Refused(422, "idempotency_conflict", "This request_id was already used with another body.")
    return receipt.response


def _moved_on(conversation: Conversation) -> Refused:
    message = f"The conversation is at version {conversation.version}."
    return Refused(409, "state_conflict", message, version=conversation.version)
