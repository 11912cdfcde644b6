"""What a recogniser is given, and what every recogniser returns."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from steward.kernel.plain import plain
from steward.kernel.task import Condition, Task
from steward.understanding import intents
from steward.values.mention import Mention


@dataclass(frozen=True)
class Understanding:
    """What one message means in its context.

    `intent` is a tool's name or one of `intents.SHARED`. A write that is not `sure` waits for a yes in every mode.
    `offer` is the proposal or the list of options that a pressed button names. `about` goes to the trace.
    `mentions` are the values for the task; `asides` are conditional clauses, and the values inside them. In a message
    of several `goals`, every value is an aside, since each goal has its own.
    """

    intent: str
    confidence: float = 1.0
    sure: bool = False
    text: str = ""
    mentions: tuple[Mention, ...] = ()
    conditions: tuple[Condition, ...] = ()
    asides: tuple[Mention, ...] = ()
    option: int | None = None
    pointer: str | None = None  # a parameter's name, or other, cheapest or all
    continues: bool = False  # it takes up the task that a false condition ended
    goals: tuple[Understanding, ...] = ()  # the requests of a message that holds several
    depends: bool = False  # of one of those: it is wanted only if the read before it finds something
    offer: str | None = None
    alternatives: tuple[str, ...] = ()
    language: str | None = None
    about: Mapping[str, Any] = field(default_factory=dict)

    @property
    def decision(self) -> Literal["yes", "no"] | None:
        if self.conditions:
            return None
        return "yes" if self.intent == intents.AFFIRM else "no" if self.intent == intents.DENY else None

    @property
    def entities(self) -> list[dict[str, Any]]:
        return [one.as_entity() for one in sorted((*self.mentions, *self.asides), key=lambda one: one.start)]

    def to_json(self) -> dict[str, Any]:
        return dict(plain(self))

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Understanding:
        typed: dict[str, Any] = {
            "mentions": tuple(Mention(**one) for one in stored["mentions"]),
            "asides": tuple(Mention(**one) for one in stored["asides"]),
            "conditions": tuple(Condition(**one) for one in stored["conditions"]),
            "goals": tuple(cls.from_json(one) for one in stored.get("goals", ())),
            "alternatives": tuple(stored["alternatives"]),
        }
        return cls(**{**stored, **typed})


@dataclass(frozen=True)
class Situation:
    """`task` is the form in progress, and `focus` what was last discussed. `unsure` awaits "did you mean…?"."""

    now: datetime
    task: Task | None = None
    asked: str | None = None
    proposed: bool = False
    options: tuple[str, ...] = ()
    offer: str | None = None
    focus: Task | None = None
    unsure: Understanding | None = None
    language: str | None = None
    history: tuple[tuple[str, str], ...] = ()  # (user or assistant, text), oldest first
    suggested: Task | None = None  # what Steward has just offered to do
    steps: tuple[Task, ...] = ()  # of a pending plan: all of them, or the one that was asked about

    @property
    def topic(self) -> Task | None:
        """What a reply's values are most likely for."""
        return self.steps[-1] if self.steps else self.task or self.focus
