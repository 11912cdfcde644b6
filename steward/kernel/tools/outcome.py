"""What happened. Every reply is worded from one of these, so nothing says "done" without a commit."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import Any

from steward.kernel.interfaces.documents import Passage
from steward.kernel.option import Option
from steward.kernel.task import Task


class Status(str, Enum):
    ANSWERED = "answered"
    CLARIFY = "clarify"
    CONFIRM = "confirm"
    DONE = "done"
    PARTIAL = "partial"
    UNKNOWN = "unknown"
    DECLINED = "declined"
    CONDITION_FALSE = "condition_false"
    CONFLICT = "conflict"
    NOT_FOUND = "not_found"
    REJECTED = "rejected"
    DENIED = "denied"
    OUT_OF_SCOPE = "out_of_scope"
    HANDOFF = "handoff"
    FAILED = "failed"


@dataclass(frozen=True)
class Outcome:
    """The result of a call, before it is worded.

    `say` names a line of wording, which `values` fill. A remark with no status leaves that to what follows.
    """

    status: Status | None
    say: str
    values: Mapping[str, Any] = field(default_factory=dict)
    task: Task | None = None
    rows: Sequence[Mapping[str, Any]] = ()
    sources: Sequence[Passage] = ()
    subject: Mapping[str, Any] = field(default_factory=dict)
    asks: str | None = None  # the parameter that this asks for
    refuses: str | None = None  # the parameter whose value must be replaced
    options: Sequence[Option] = ()
    offer: str | None = None  # the id of the proposal, or of the options, that buttons name
    waits: bool = True  # False for a proposal that the mode lets run unasked
    step: str | None = None  # the id of the plan's step that refuses or asks; `task` is then that step's
    listed: Sequence[Mapping[str, Any]] = ()  # a write's rows
    subject_of: str | None = None  # after a plan, the tool whose `subject` this is
    remainder: Task | None = None  # after a batch that did not all go, the task for what failed
    reasons: Sequence[str] = ()  # why a proposal waits: its risks, and "mode" if it would without them
    corrections: Sequence[Mapping[str, Any]] | None = None  # of a proposal that corrects another, what differs
    undoable: bool = False  # of a commit


ReplyFor = Callable[[Outcome], Mapping[str, Any]]
