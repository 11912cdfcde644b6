"""The guards around every call of a tool, whether it is alone or a step of a plan."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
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

    def preview(self, ctx: Context, task: Task) -> Preview:
        preview = self.call(ctx, task, Preview)
        if preview.owners - {ctx.user}:
            raise PermissionError(f"{task.tool} would change a record that is not the user's")
        return preview

    def call(self, ctx: Context, task: Task, returns: type[T]) -> T:
        result = self.run(ctx, lambda: self.tools[task.tool].call(ctx, task.arguments))
        if not isinstance(result, returns):
            raise TypeError(f"{task.tool} gave {type(result).__name__}, not {returns.__name__}")
        return result

    def run(self, ctx: Context, work: Callable[[], T]) -> T:
        with only_reading(ctx.db):
            return within(self.seconds, ctx.db, work)
