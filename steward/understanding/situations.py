"""What a trace keeps of the situation in which a message was read, so that it can be read again."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from steward.kernel.task import Task
from steward.understanding.understanding import Situation, Understanding

TASKS, PLAIN = ("task", "focus", "suggested"), ("asked", "proposed", "offer", "language")


def as_words(text: str) -> str:
    """Rasa would let /intent{"slot": …} skip understanding and set slots."""
    return text.replace("/", "／", 1) if text.lstrip().startswith("/") else text


def to_json(situation: Situation) -> dict[str, Any]:
    """Only what is set. Receipts hold the history, so it is only counted; of a plan's steps, only the tools matter."""
    noted = {
        "now": situation.now.isoformat(),
        "zone": str(situation.now.tzinfo),
        **{name: task.to_json() for name in TASKS if (task := getattr(situation, name))},
        **{name: getattr(situation, name) for name in PLAIN},
        "options": list(situation.options),
        "unsure": situation.unsure and situation.unsure.to_json(),
        "steps": list(dict.fromkeys(step.tool for step in reversed(situation.steps)))[::-1],
        "history": len(situation.history),
    }
    return {name: value for name, value in noted.items() if value}


def from_json(noted: Mapping[str, Any], spoken: Sequence[tuple[str, str]] = ()) -> Situation:
    """`spoken` is the conversation before the message."""
    situation = Situation(
        datetime.fromisoformat(noted["now"]).astimezone(ZoneInfo(noted["zone"])),
        options=tuple(noted.get("options", ())),
        unsure=Understanding.from_json(noted["unsure"]) if "unsure" in noted else None,
        steps=tuple(map(Task, noted.get("steps", ()))),
        history=tuple(spoken[-noted["history"] :]) if "history" in noted else (),
    )
    tasks: dict[str, Any] = {name: Task.from_json(noted[name]) for name in TASKS if name in noted}
    return replace(situation, **tasks, **{name: noted[name] for name in PLAIN if name in noted})
