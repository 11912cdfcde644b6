"""Rasa and its actions in one process."""

from __future__ import annotations

import json
import socket
import sys
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

from rasa.core.actions.action import ActionExecutionRejection as RejectedInRasa
from rasa.core.agent import Agent
from rasa.core.brokers.broker import EventBroker
from rasa.core.lock_store import LockStore
from rasa.core.run import configure_app, create_http_input_channels
from rasa.core.tracker_store import TrackerStore
from rasa.core.utils import AvailableEndpoints
from rasa.utils.endpoints import EndpointConfig
from rasa_sdk.executor import ActionExecutor
from rasa_sdk.interfaces import ActionExecutionRejection

from steward.assistant import current
from steward.kernel.errors import SetupError
from steward.runtime.protocol.names import ANSWER, FINISH, validator_of
from steward.runtime.serving import rasa_channels
from steward.runtime.serving.gateway import Gateway, checked_store
from steward.runtime.speed.processor import TurnProcessor
from steward.server.identity import door
from steward.server.requests import MOST_BYTES


class LocalActions(EndpointConfig):
    """Runs the project's `actions` package here, just as `rasa run actions` would."""

    def __init__(self, project: Path) -> None:
        super().__init__(url="in-process")
        sys.path.insert(0, str(project))
        self._executor = ActionExecutor()
        self._executor.register_package("actions")
        self._ours = {ANSWER, FINISH, *map(validator_of, current().tools)}

    async def request(self, *_: Any, **options: Any) -> Any:
        call = options["json"]
        if call["next_action"] not in self._ours:  # through JSON, as over HTTP, so that it cannot change the tracker
            call = {**call, "tracker": json.loads(json.dumps(call["tracker"]))}
        try:
            return json.loads(json.dumps(await self._executor.run(call)))
        except ActionExecutionRejection as rejection:
            raise RejectedInRasa(rejection.action_name, rejection.message) from rejection


def load_agent(model: Path) -> tuple[Agent, Callable[[], Awaitable[None]]]:
    """The agent, and what connects its event broker, which needs the loop that will serve."""
    assistant = current()
    endpoints = AvailableEndpoints.read_endpoints(str(assistant.settings.project / "endpoints.yml"))
    store, locks = TrackerStore.create(endpoints.tracker_store), LockStore.create(endpoints.lock_store)
    actions = LocalActions(assistant.settings.project)
    try:
        processor = TurnProcessor(model, store, locks, generator=None, action_endpoint=actions)
    except Exception as error:
        cause = next((one for one in (error, error.__cause__) if isinstance(one, SetupError)), None)
        raise cause or SetupError(f"{model} cannot be loaded ({error}). Run `steward train --force`.") from error
    agent = Agent(processor.domain, endpoints.nlg, store, locks, actions)
    agent.processor, processor.nlg = processor, agent.nlg
    checked_store(agent)
    assistant.warm_up()

    async def connect() -> None:
        store.event_broker = await EventBroker.create(endpoints.event_broker)

    return agent, connect


async def open_gateway(model: Path) -> Gateway:
    agent, connect = load_agent(model)
    await connect()
    return Gateway(agent, current())


def serve(model: Path, listener: socket.socket, when_ready: Callable[[], None]) -> None:
    """Serve every channel in credentials.yml, and never Rasa's admin API."""
    agent, connect = load_agent(model)
    channels = create_http_input_channels(None, str(current().settings.project / "credentials.yml"))
    app = configure_app(channels, cors=list(door().access.origins), enable_api=False)
    app.ctx.agent = agent
    rasa_channels.guard(app)
    app.config.REQUEST_MAX_SIZE = 16 * MOST_BYTES  # below this, the refusal is ours and in JSON
    app.before_server_start(lambda *_: connect())
    app.after_server_start(lambda *_: when_ready())
    app.run(sock=listener, access_log=False, motd=False)
