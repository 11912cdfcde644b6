"""A task while one part of a message is being worked into it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from steward.dialogue.state import Frame, World
from steward.kernel.io.plain import plain
from steward.kernel.option import Option
from steward.kernel.tools.outcome import Outcome, Status
from steward.kernel.tools.tool import Param
from steward.understanding.binding import END
from steward.values.mention import Mention


class Draft:
    """Holds the `frame` that is being changed.

    `unused` gathers the values that found no place, and `remarks` what is to be said.
    """

    def __init__(self, frame: Frame, world: World) -> None:
        self.frame, self.world = frame, world
        self.tool = world.tools[frame.task.tool]
        self.unused: list[Mention] = []
        self.remarks: list[Outcome] = []

    @property
    def records(self) -> Sequence[Option]:
        return self.world.records[self.tool.name]

    def held(self, param: Param | None) -> list[Any]:
        """The ids that the task has for a parameter that names records."""
        value = self.frame.task.arguments.get(param.name, []) if param else []
        return value if isinstance(value, list) else [value]

    def give(self, arguments: Mapping[str, Any]) -> None:
        self.frame.task = self.frame.task.given(**plain(arguments))

    def drop_loose(self, param: Param) -> None:
        slot = END if param.role == END else param.entity
        self.frame.loose = [one for one in self.frame.loose if slot_of(one) != slot]

    def question(self, key: str, name: str, options: Sequence[Option], **values: Any) -> Outcome:
        return Outcome(Status.CLARIFY, key, values, self.frame.task, asks=name, options=options)


def slot_of(mention: Mention) -> str:
    """Return the key under which loose values compete for one parameter."""
    return END if mention.role == END or mention.entity == "length" else mention.entity
