"""What became of a conversation."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import comb
from typing import Any, Literal

from steward.devtools.evaluation.conversations.files import Case
from steward.devtools.evaluation.conversations.records import RowChange, is_bookkeeping
from steward.devtools.evaluation.conversations.script import NO_TOOL, ScriptStep
from steward.devtools.evaluation.conversations.values import shown

Layer = Literal["intent", "entity", "state", "plan", "tool", "script"]  # the last is the file's own fault
CALLS = ("read", "propose", "commit", "resume")


@dataclass(frozen=True)
class Played:
    """One step. Only a turn has a reply and a trace."""

    step: ScriptStep
    text: str
    reply: Mapping[str, Any] = field(default_factory=dict)
    trace: Sequence[Mapping[str, Any]] = ()
    changes: Sequence[RowChange] = ()
    sent: bool = False  # it committed something for another system

    @property
    def status(self) -> str:
        return str(self.reply["status"])

    @property
    def said(self) -> str:
        return "\n".join(message.get("text", "") for message in self.reply["messages"])

    @property
    def written(self) -> list[RowChange]:
        return [one for one in self.changes if not is_bookkeeping(one.table)]

    @property
    def task(self) -> Mapping[str, Any]:
        return self.reply.get("task") or {"tool": NO_TOOL, "params": {}, "missing": [], "conditions": []}

    @property
    def heard(self) -> Mapping[str, Any]:
        return next((step for step in self.trace if step["step"] == "understand"), {})

    @property
    def intent(self) -> str:
        return str(self.heard.get("intent"))

    @property
    def mentions(self) -> list[Mapping[str, Any]]:
        return [*self.heard.get("mentions", ()), *self.heard.get("asides", ())]

    @property
    def called(self) -> list[str]:
        return [step["tool"] for step in self.trace if step["step"] in CALLS]

    @property
    def plan(self) -> list[str]:
        """The tools of the plan that was last previewed."""
        graphs = [step["graph"] for step in self.trace if "graph" in step]
        return [node["tool"] for node in graphs[-1]] if graphs else []

    @property
    def error(self) -> str | None:
        return next((str(step["error"]) for step in reversed(self.trace) if step.get("error")), None)

    @property
    def reading(self) -> str:
        """What was understood, and what was done about it, in one line."""
        values = ", ".join(f"{one['entity']}: {one['text']}" for one in self.mentions)
        heard = f"{self.intent} ({self.heard.get('confidence', 0):.2f})" + (f" {{{values}}}" if values else "")
        task = [f"{self.task['tool']} {shown(self.plan or self.task['params'])}"] if self.reply.get("task") else []
        return " → ".join([heard, *task, self.status])


@dataclass(frozen=True)
class Failure:
    layer: Layer
    place: str
    problems: Sequence[str]
    because: str

    def __str__(self) -> str:
        return f"[{self.layer}] {self.place}: {'; '.join(self.problems)}"


@dataclass(frozen=True)
class Run:
    """One play of a conversation. It stops at its first failure, since what follows would only repeat it."""

    played: Sequence[Played]
    failure: Failure | None
    seconds: float

    @property
    def turns(self) -> list[Played]:
        return [one for one in self.played if one.step.is_turn]

    def explained(self) -> str:
        lines = []
        for one in self.played:
            reply = [f"  {one.reading}", *(f"< {line}" for line in one.said.splitlines())] if one.step.is_turn else []
            lines += [f"> {one.text}" if one.step.is_turn else f"({one.text})", *reply]
        return "\n".join([str(self.failure), self.failure.because, *lines] if self.failure else lines)


@dataclass(frozen=True)
class Result:
    case: Case
    runs: Sequence[Run]

    @property
    def passes(self) -> int:
        return sum(run.failure is None for run in self.runs)

    @property
    def passed(self) -> bool:
        return self.passes == len(self.runs)

    @property
    def telling(self) -> Run:
        """The run to show in a report: the first that failed, or else the first."""
        return next((run for run in self.runs if run.failure), self.runs[0])


def pass_k(results: Sequence[Result]) -> dict[int, float]:
    """The chance that k runs of a conversation all pass: C(passes, k) / C(runs, k), averaged over conversations."""
    return {
        k: sum(comb(one.passes, k) / comb(len(one.runs), k) for one in results) / len(results)
        for k in range(1, min(len(one.runs) for one in results) + 1)
    }
