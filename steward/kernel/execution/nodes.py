"""What became of each step, and what that amounts to for the user."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from enum import Enum
from typing import Any

from steward.kernel.interfaces.documents import Passage
from steward.kernel.task import Condition, Task


class StepState(str, Enum):
    COMPLETED = "completed"  # a read
    SKIPPED = "skipped"
    WAITING = "requires_business_validation"
    COMMITTED = "committed"


@dataclass(frozen=True)
class Node:
    """The state and result of one step.

    `facts` are what the tool's own wording takes: a read's values, or a write's preview.
    """

    id: str
    tool: str
    state: StepState
    writes: bool
    plans: bool  # its facts are a plan's, with steps of their own
    conditions: Sequence[Condition] = ()
    unchecked: Sequence[Condition] = ()
    arguments: Mapping[str, Any] = field(default_factory=dict)
    facts: Mapping[str, Any] = field(default_factory=dict)
    result: Mapping[str, Any] = field(default_factory=dict)
    rows: Sequence[Mapping[str, Any]] = ()
    sources: Sequence[Passage] = ()
    after_writes: bool = False  # a read that saw the plan's writes, which until the commit is only a forecast
    why: Mapping[str, Any] = field(default_factory=dict)  # it was skipped: a `kind`, and what that names
    named: str | None = None

    def as_values(self) -> dict[str, Any]:
        return {one.name: getattr(self, one.name) for one in fields(self)} | {
            "state": self.state.value,
            "foreseen": self.after_writes,
        }


def committed(values: Mapping[str, Any]) -> dict[str, Any]:
    """Return a plan's values with its waiting writes marked as committed."""
    steps = [
        step
        | {"state": StepState.COMMITTED.value, "facts": committed(step["facts"]) if step["plans"] else step["facts"]}
        if step["state"] == StepState.WAITING
        else step | {"foreseen": False}
        for step in values["steps"]
    ]
    return {**values, "steps": steps}


class StepRefused(Exception):
    """One step's own refusal. `task` is that step's, with its references filled in.

    It `is_open` if whoever wrote the plan can answer by changing that step.
    """

    def __init__(self, step: str, task: Task, refusal: Exception, *, is_open: bool) -> None:
        super().__init__(f"{step}: {refusal!r}")
        self.step, self.task, self.refusal, self.is_open = step, task, refusal, is_open
