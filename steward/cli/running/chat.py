"""The terminal chat."""

from __future__ import annotations

import asyncio
import sys
import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

import click
from sqlalchemy import select

from steward.assistant import current
from steward.cli.options import recognizer_option
from steward.cli.piped import piped_lines
from steward.cli.project import progress, ready_model
from steward.cli.running.disclosure import disclose
from steward.cli.running.prompt import Prompt
from steward.cli.running.waiting import showing_wait
from steward.kernel.accounts.turns import recent_receipts
from steward.kernel.db.tables import Conversation
from steward.kernel.flags import database_option, user_option
from steward.kernel.modes import Mode
from steward.runtime.quiet import hush
from steward.server import notices
from steward.server.requests import Refused, TurnRequest
from steward.values.text import HAN

SESSION_PREFIX = "chat-"
NOTICE_COLOUR = "magenta"
Send = Callable[..., dict[str, Any]]


@click.command()
@click.option("--mode", type=click.Choice([mode.value for mode in Mode]), help="What Steward may do. Default: draft.")
@user_option
@click.option("--resume", is_flag=True, help="Go on with this user's last terminal chat.")
@database_option
@recognizer_option
def chat(mode: str | None, user: str, resume: bool) -> None:
    """Chat in the terminal, or answer piped lines. Ctrl-D or `exit` ends it.

    \b
    Examples:
      steward chat --mode read_only
      echo "show my bookings" | steward chat
    """
    assistant = current()
    with talking_as(user) as send:
        disclose(assistant)
        if sys.stdin.isatty():
            for language in assistant.wording.lines:
                click.secho(assistant.wording.say(language, "welcome", {}), dim=True)
        session_id = (_resumed(user) if resume else None) or f"{SESSION_PREFIX}{uuid.uuid4().hex}"
        for text in _lines(partial(notices.push, assistant, user, session_id)):
            try:
                with showing_wait(progress, partial(_still_working, text)):
                    response = send(session_id, text, mode=mode)
                _show(response)
            except Refused as refusal:
                click.secho(str(refusal), fg="red", err=True)


@contextmanager
def talking_as(user: str) -> Iterator[Send]:
    """Loads Rasa into this process. Gives `send(session_id, text, **fields)`, which returns the turn's response."""
    model = ready_model()
    hush()
    loop = asyncio.new_event_loop()
    with progress.status("Loading Steward"):
        from steward.runtime.serving.launcher import open_gateway

        gateway = loop.run_until_complete(open_gateway(model))

    def send(session_id: str, text: str, **fields: Any) -> dict[str, Any]:
        request = TurnRequest.checked(
            {"session_id": session_id, "request_id": uuid.uuid4().hex, "text": text, **fields}
        )
        return loop.run_until_complete(gateway.take_turn(user, request, "terminal"))

    try:
        yield send
    finally:
        loop.close()


def _still_working(text: str, seconds: int) -> str:
    language = "zh" if HAN.search(text) else current().settings.language
    return current().wording.say(language, "still_working", {"seconds": seconds})


def _resumed(user: str) -> str | None:
    """Shows where the last chat stopped, and returns its session."""
    mine = select(Conversation).filter_by(owner=user).where(Conversation.session_id.startswith(SESSION_PREFIX))
    with current().database.read() as db:
        conversation = db.scalar(mine.order_by(Conversation.active_at.desc()).limit(1))  # type: ignore[attr-defined]
        last = recent_receipts(db, conversation.id, 1) if conversation else []
    if not last:
        click.echo("There is no earlier chat, so this is a new one.", err=True)
        return None
    shown = last[0].response
    _show({**shown, "messages": [one for one in shown["messages"] if not one.get("notice")]})
    return str(conversation.session_id)


def _lines(news: Callable[[], Sequence[notices.Message]]) -> Iterator[str]:
    if not sys.stdin.isatty():
        yield from (line for _, line in piped_lines())
        return
    prompt = Prompt(lambda: [click.style(one["text"], fg=NOTICE_COLOUR) for one in news()], notices.LOOK_SECONDS)
    with suppress(EOFError, KeyboardInterrupt):
        while (text := prompt.read().strip()) not in ("exit", "quit"):
            if text:
                yield text
    click.echo()


def _show(response: dict[str, Any]) -> None:
    colour = {"done": "green", "confirm": "yellow", "conflict": "yellow", "failed": "red"}.get(
        response["status"], "cyan"
    )
    for message in response["messages"]:
        click.secho(message.get("text", ""), fg=NOTICE_COLOUR if message.get("notice") else colour)
