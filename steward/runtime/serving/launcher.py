"""Rasa and its actions in one process."""

from __future__ import annotations

import socket
from collections.abc import Awaitable, Callable
from pathlib import Path

from rasa.core.agent import Agent
from rasa.core.brokers.broker import EventBroker
from rasa.core.lock_store import LockStore
from rasa.core.run import configure_app, create_http_input_channels
from rasa.core.tracker_store import TrackerStore
from rasa.core.utils import AvailableEndpoints

from steward.assistant import current
from steward.kernel.errors import SetupError
from steward.runtime.serving import rasa_channels
from steward.runtime.serving.gateway import Gateway, checked_store
from steward.runtime.speed.local_actions import LocalActions
from steward.runtime.speed.processor import TurnProcessor
from steward.server.identity import door
from steward.server.requests import MOST_BYTES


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
