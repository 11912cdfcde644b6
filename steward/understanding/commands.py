"""All that a message can mean. Every recogniser and every button gives a list of these, and the reducer applies it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, get_args

from steward.kernel.io.plain import plain
from steward.kernel.task import Condition
from steward.values.mention import Mention

OTHER, ALL, CHEAPEST = PICKS = ("other", "all", "cheapest")
# The entities that any tool's request may hold. A dropped end is the first or the last day of a range, given up.
POSITION, SCOPE, SAME, DROPPED_END = POINTING = ("position", "scope", "same", "dropped_end")


@dataclass(frozen=True)
class Start:
    """Asks for a tool. The commands up to the next `Start` belong to it.

    One that `depends` is wanted only if the read before it finds something. `words` are only shown.
    """

    tool: str
    words: str = ""
    depends: bool = False


@dataclass(frozen=True)
class Set:
    """Gives a value. Its entity and role say which parameter it is for, in whichever task the reducer gives it to."""

    value: Mention


@dataclass(frozen=True)
class Add:
    value: Mention


@dataclass(frozen=True)
class Remove:
    value: Mention


@dataclass(frozen=True)
class Clear:
    """ "The date is wrong": that parameter is asked for again."""

    param: str


@dataclass(frozen=True)
class Require:
    condition: Condition


@dataclass(frozen=True)
class Select:
    """Which record or option: a place on the screen, one of PICKS, or a value that describes it or rules it out."""

    which: int | str | Mention
    offer: str | None = None


@dataclass(frozen=True)
class Yes:
    """Agrees. A button names the `offer` that it was shown with, here and in `No` and `Select`."""

    offer: str | None = None


@dataclass(frozen=True)
class No:
    offer: str | None = None


@dataclass(frozen=True)
class Drop:
    """Gives up the task in hand, before it has come to a proposal."""


@dataclass(frozen=True)
class Undo:
    """Takes back the last change, or the deletion that its values name."""


@dataclass(frozen=True)
class Again:
    """Repeats the last task with the values that are given, or borrows `only` its time."""

    only: str | None = None


@dataclass(frozen=True)
class Fill:
    """Arguments from a control, by parameter: for the `Start` before it, or for the proposal `offer` or its `step`.

    None takes one away. Only a control gives this and `Skip`, and neither is ever a yes.
    """

    arguments: Mapping[str, Any]
    offer: str | None = None
    step: str | None = None


@dataclass(frozen=True)
class Skip:
    """Leaves steps out of the plan that `offer` proposes."""

    steps: tuple[str, ...]
    offer: str


@dataclass(frozen=True)
class Repair:
    """A remark about the conversation itself. If the meaning was unclear, it has `words` and `alternatives`."""

    kind: str
    words: str = ""
    alternatives: tuple[str, ...] = ()


@dataclass(frozen=True)
class Chat:
    """Asks for nothing that Steward does. `tool` is the one that is turned off, or that comes nearest."""

    kind: str
    tool: str | None = None


@dataclass(frozen=True)
class Open:
    """A request that no single tool covers. `ranking` gives the chances of the nearest intents.

    `tools` are those that the local recogniser finds relevant, the most relevant first.
    """

    request: str
    ranking: Mapping[str, float]
    changes_anything: bool | None = None
    tools: tuple[str, ...] = ()


Spoken = Start | Set | Add | Remove | Clear | Require | Select | Again | Yes | No | Drop | Undo | Repair | Chat | Open
Command = Spoken | Fill | Skip
BY_NAME = {kind.__name__: kind for kind in get_args(Command)}


def to_json(command: Command) -> dict[str, Any]:
    return {"command": type(command).__name__, **plain(command)}


def from_json(stored: Mapping[str, Any]) -> Command:
    fields = {name: _typed(name, value) for name, value in stored.items() if name != "command"}
    command: Command = BY_NAME[stored["command"]](**fields)
    return command


def _typed(name: str, value: Any) -> Any:
    if name == "condition":
        return Condition(**value)
    if name in ("value", "which") and isinstance(value, Mapping):
        return Mention(**value)
    return tuple(value) if isinstance(value, list) else value
