"""Steward in this process, on a database and a mailbox that are thrown away."""

from __future__ import annotations

import asyncio
import io
import logging
import os
import tempfile
import uuid
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, redirect_stderr, redirect_stdout
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any
from unittest.mock import patch

import click

from steward.assistant import current
from steward.cli import main
from steward.cli.project import progress
from steward.devtools.evaluation.conversations.player import NoReply
from steward.devtools.evaluation.conversations.script import NOW, ZONE, Script
from steward.kernel.accounts.turns import DEMO_USER
from steward.kernel.errors import SetupError
from steward.runtime.quiet import hush
from steward.server.requests import Refused, TurnRequest
from steward.settings import Settings, instant

if TYPE_CHECKING:
    from steward.runtime.serving.gateway import Gateway

# The user's accounts and listeners, and what would make a conversation go differently on another machine.
LEFT_OUT = ("SMTP_", "MAIL_", "CALDAV_", "REDIS", "HANDOFF_URL", "ALERT_URL", "RETENTION_DAYS", "MODE")
logger = logging.getLogger(__name__)


class ScratchStage:
    """A stage for conversations."""

    def __init__(self, loop: asyncio.AbstractEventLoop, clock: list[datetime]) -> None:
        self.assistant = current()
        self._loop, self._clock = loop, clock
        self._gateway: Gateway | None = None

    def load(self, model: Path) -> None:
        self.unload()
        hush()
        with progress.status(f"Loading {model.name}"):
            self._gateway = self._loop.run_until_complete(self._open(model))

    def unload(self) -> None:
        if self._gateway:
            self._loop.run_until_complete(self._gateway.drain())
        self._gateway = None

    async def _open(self, model: Path) -> Gateway:
        """Load the model, leaving the project's event broker unconnected."""
        from steward.runtime.serving.gateway import Gateway
        from steward.runtime.serving.launcher import load_agent

        return Gateway(load_agent(model)[0], self.assistant)

    def prepare(self, script: Script) -> None:
        self._clock[0] = script.now.astimezone(script.zone)

    def say(self, session_id: str, text: str, **fields: Any) -> Mapping[str, Any]:
        assert self._gateway, "a model is loaded first"
        try:
            ids = {"session_id": session_id, "request_id": uuid.uuid4().hex}
            request = TurnRequest.checked({**ids, "text": text, **fields})
            return self._loop.run_until_complete(self._gateway.take_turn(DEMO_USER, request, "terminal"))
        except Refused as refusal:
            raise SetupError(str(refusal)) from refusal
        except Exception as error:
            logger.exception("A turn failed")
            raise NoReply(repr(error.__cause__ or error)) from error

    def run(self, command: Sequence[str], folder: Path) -> None:
        run_quietly(command, folder)


@contextmanager
def scratch() -> Iterator[ScratchStage]:
    clock = [instant(NOW)]
    with (
        tempfile.TemporaryDirectory(prefix="steward-eval-", ignore_cleanup_errors=True) as folder,
        patch.dict(os.environ, environment(Path(folder)), clear=True),
        # Rasa's components each hold a Settings of their own, so the clock is set where all of them read it.
        patch.object(Settings, "now", lambda _: clock[0]),
        closing(asyncio.new_event_loop()) as loop,
    ):
        current.cache_clear()
        stage = ScratchStage(loop, clock)
        try:
            yield stage
        finally:
            stage.unload()
            current.cache_clear()


def environment(folder: Path) -> dict[str, str]:
    def is_kept(name: str) -> bool:
        setting = name.removeprefix("STEWARD_")
        is_left_out = any(setting.startswith(one) if one.endswith("_") else setting == one for one in LEFT_OUT)
        return not (name.startswith("OTEL_") or (setting != name and is_left_out))

    return {name: value for name, value in os.environ.items() if is_kept(name)} | {
        "STEWARD_PROJECT": str(Settings.from_environment().project),
        "STEWARD_DB": str(folder / "steward.sqlite3"),
        "STEWARD_MAILBOX": str(folder / "mail"),
        "STEWARD_NOW": NOW,
        "STEWARD_TZ": ZONE,
    }


def run_quietly(command: Sequence[str], folder: Path) -> None:
    """Run a `steward` command in this process, from that folder. If it fails, raise its output as a SetupError."""
    here, output = Path.cwd(), io.StringIO()
    os.chdir(folder)
    try:
        with redirect_stdout(output), redirect_stderr(output):
            code = main.main(list(command), "steward", standalone_mode=False)
    except click.ClickException as error:
        raise SetupError(error.format_message()) from error
    except SystemExit as ended:
        code = ended.code
    finally:
        os.chdir(here)
    if code:
        raise SetupError(" ".join(output.getvalue().split()))
