"""The guards around every call of a tool, whether it is alone or a step of a plan."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from steward.kernel.changes import Preview
from steward.kernel.db.read_only import only_reading
from steward.kernel.task import Task
from steward.kernel.tools.context import Context
from steward.kernel.tools.deadline import within
from steward.kernel.tools.tool import Tool

T = TypeVar("T")


@dataclass(frozen=True)
class Caller:
    tools: Mapping[str, Tool]
    seconds: float
    undoing: Collection[str] = ()  # the skills with a rule of their own for taking a change back

    def preview(self, ctx: Context, task: Task) -> Preview:
        preview = self.call(ctx, task, Preview)
        if preview.owners - {ctx.user}:
            raise PermissionError(f"{task.tool} would change a record that is not the user's")
        goes_beyond_rows = preview.cost or preview.sends
        is_final = preview.final or (goes_beyond_rows and self.tools[task.tool].skill not in (*self.undoing, "core"))
        return replace(preview, final=True) if is_final else preview

    def call(self, ctx: Context, task: Task, returns: type[T]) -> T:
        result = self.run(ctx, lambda: self.tools[task.tool].call(ctx, task.arguments))
        if not isinstance(result, returns):
            raise TypeError(f"{task.tool} gave {type(result).__name__}, not {returns.__name__}")
        return result

    def run(self, ctx: Context, work: Callable[[], T]) -> T:
        with only_reading(ctx.db):
            return within(self.seconds, ctx.db, work)
