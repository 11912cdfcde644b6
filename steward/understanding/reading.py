"""What a recogniser makes of a message."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any

from steward.kernel.io.plain import plain
from steward.kernel.task import Condition, Doubt
from steward.understanding import commands
from steward.understanding.commands import Command
from steward.values.mention import Mention


@dataclass(frozen=True)
class Request:
    """A message, or one of the requests in it. `intent` is a tool's name or one of `intents.SHARED`.

    `mentions` are the values for the task. `asides` are conditional clauses, and the values in them or in a reason.
    `about` goes to the trace.
    """

    intent: str
    confidence: float = 1.0
    text: str = ""
    mentions: tuple[Mention, ...] = ()
    conditions: tuple[Condition, ...] = ()
    asides: tuple[Mention, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    option: int | None = None
    depends: bool = False
    alternatives: tuple[str, ...] = ()
    about: Mapping[str, Any] = field(default_factory=dict)

    def doubted(self, *doubts: Doubt) -> Request:
        return replace(self, doubts=tuple(dict.fromkeys([*self.doubts, *doubts])))


@dataclass(frozen=True)
class Reading:
    """What a message means.

    The dialogue is given only the commands and the doubts; the rest is for Rasa, the trace and a reviewer.
    """

    intent: str
    commands: tuple[Command, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    confidence: float = 1.0
    text: str = ""
    mentions: tuple[Mention, ...] = ()
    conditions: tuple[Condition, ...] = ()
    asides: tuple[Mention, ...] = ()
    language: str | None = None
    about: Mapping[str, Any] = field(default_factory=dict)

    @property
    def entities(self) -> list[dict[str, Any]]:
        return [one.as_entity() for one in sorted((*self.mentions, *self.asides), key=lambda one: one.start)]

    def to_json(self) -> dict[str, Any]:
        return dict(plain(replace(self, commands=()))) | {"commands": list(map(commands.to_json, self.commands))}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Reading:
        """Read a stored reading, ignoring the other keys that a trace's step has."""
        typed: dict[str, Any] = {
            "commands": tuple(map(commands.from_json, stored.get("commands", ()))),
            "doubts": tuple(map(Doubt, stored.get("doubts", ()))),
            "mentions": tuple(Mention(**one) for one in stored["mentions"]),
            "asides": tuple(Mention(**one) for one in stored["asides"]),
            "conditions": tuple(Condition(**one) for one in stored["conditions"]),
        }
        return cls(**{one.name: stored[one.name] for one in fields(cls) if one.name in stored} | typed)
