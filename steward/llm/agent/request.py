"""What the loop is given, and how it can end."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from steward.kernel.interfaces.privacy import Privacy
from steward.kernel.modes import Mode
from steward.kernel.task import Condition
from steward.kernel.tools.outcome import Outcome


@dataclass(frozen=True)
class AgentRequest:
    """What the loop is asked to do.

    `goal` is in the user's own words. `message` differs from it when it replies to the model.
    """

    goal: str
    message: str
    mode: Mode
    now: datetime
    privacy: Privacy
    history: Sequence[tuple[str, str]] = ()  # (user or assistant, text), oldest first
    preferences: Mapping[str, Any] = field(default_factory=dict)
    conditions: tuple[Condition, ...] = ()
    changes_anything: bool | None = None  # as the recogniser read it, if it says
    likely_tools: Collection[str] = ()  # by the local recogniser, which the model cannot sway
    tools: Sequence[str] = ()  # those that it finds relevant, the most relevant first
    money_format: str = ""  # as replies write an amount, since a result gives only the number
    busy: bool = False  # a form is open, and keeps the only task and the only question
    is_disputed: bool = False  # a model took it for an open request, and the local recogniser did not


@dataclass(frozen=True)
class Prose:
    """The model's own words."""

    text: str
    is_question: bool = False
    claims_change: bool = False


@dataclass(frozen=True)
class Stopped:
    """The loop was cut short. `reason` names a line of wording."""

    reason: str


# An outcome is the executor's: a proposal, a write that lacks a value, a denial or a system error.
Ending = Prose | Outcome | Stopped


@dataclass(frozen=True)
class AgentReport:
    """How the loop ended, and what it read.

    `refusal` is the business error that the last write met, unless a later one got past it.
    """

    ending: Ending
    reads: Sequence[Outcome] = ()
    refusal: Outcome | None = None
