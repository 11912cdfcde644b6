"""Reads the turn in progress from a tracker's events, in their JSON form."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from steward.assistant import Assistant
from steward.kernel.accounts.turns import Turn
from steward.kernel.io.decoding import well_formed
from steward.kernel.modes import Mode
from steward.replies.reply import BLANK, Reply
from steward.runtime.protocol.names import TURN_SLOT
from steward.server import notices

Event = Mapping[str, Any]


def this_turn(events: Sequence[Event]) -> Sequence[Event]:
    """Return the events from the last user message on."""
    starts = [at for at, event in enumerate(events) if event["event"] == "user"]
    return events[starts[-1] :] if starts else []


def progress(events: Sequence[Event]) -> Mapping[str, Any]:
    """What our actions have noted so far in this turn: the summary, the trace's steps and the forms that saw it."""
    notes = [event["value"] for event in events if event["event"] == "slot" and event["name"] == TURN_SLOT]
    return next((note for note in reversed(notes) if note), {"summary": BLANK, "steps": [], "seen_by": []})


def turn_and_reply(
    assistant: Assistant, conversation_id: str, version: int, events: Sequence[Event], language: str | None
) -> tuple[Turn, Reply]:
    """Rebuild the turn and its reply so far, from this turn's events."""
    message, noted = events[0], progress(events)
    heard = message["parse_data"].get("understanding") or {}
    # Metadata is the client's word. A forged fingerprint can spoil only that client's own retries.
    metadata = message.get("metadata") or {}
    wanted = heard.get("language") or language or metadata.get("page") or assistant.settings.language
    language = assistant.settings.locale.reply_language(wanted)
    fingerprint = str(metadata.get("fingerprint", ""))
    grounds = message["parse_data"].get("grounds", {})
    steps = [*noted["steps"]] or [_understanding({**heard, **grounds}, message["timestamp"], metadata)]
    request_id = message.get("message_id") or f"event-{message['timestamp']}"
    text = well_formed(message.get("text") or "")  # only our own channels check it
    turn = Turn(conversation_id, request_id, version, text, fingerprint, language, steps)
    turn.ceiling = Mode(metadata.get("ceiling", Mode.FULL_AUTO))  # it can only lower the conversation's mode
    if fingerprint:  # a channel of ours, which answers from the receipt
        turn.notices = partial(notices.for_turn, assistant, page=metadata.get("page"))
    said = tuple(_message(event) for event in events if event["event"] == "bot")
    wording = assistant.wording.for_page if metadata.get("page") else assistant.wording
    return turn, Reply(wording, assistant.tools, language, said, noted["summary"])


def _understanding(heard: Mapping[str, Any], ended: float, metadata: Mapping[str, Any]) -> dict[str, Any]:
    times = {"received": metadata.get("received"), "at": ended - heard.get("about", {}).get("ms", 0) / 1000}
    return {"step": "understand", **heard, "rasa_model": metadata.get("model_id"), **times}


def _message(event: Event) -> dict[str, Any]:
    return {name: value for name, value in {"text": event.get("text"), **(event.get("data") or {})}.items() if value}
