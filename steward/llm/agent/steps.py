"""The one loop of every strategy and sub-agent: ask the model, do what it calls, and tell it the result."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from steward.kernel.plans import Constraint, Step
from steward.kernel.tools.outcome import Outcome, Status
from steward.llm.agent import planning
from steward.llm.agent.briefing import Briefing, Role
from steward.llm.agent.budget import Meter
from steward.llm.agent.declarations import RUN_PLAN, STATEMENT, given
from steward.llm.agent.prose import prose_of
from steward.llm.agent.request import Ending, Stopped
from steward.llm.agent.results import as_json, is_parameter_error, shown
from steward.llm.agent.workspace import Bench
from steward.llm.client import CORRECTIONS
from steward.llm.errors import Malformed
from steward.llm.replies import Call

MOST_CALLS, MOST_OUTLINED = 20, 6
NOT_RUN = as_json({"error": "not run, because it came with reads; call it once you have seen their results"})
Results = dict[str, str]  # by the call's id


@dataclass
class Loop:
    """One agent's work. `notes` go into its input, and a planner leaves its `outline` here."""

    meter: Meter
    briefing: Briefing
    bench: Bench
    role: Role
    notes: Mapping[str, Any] = field(default_factory=dict)
    is_last: bool = True  # no step follows, so a form may take over
    outline: Sequence[str] = ()
    _transcript: list[dict[str, Any]] = field(default_factory=list)
    _made: set[str] = field(default_factory=set)
    _mistakes: int = 0

    def run(self) -> Ending | None:
        """None once a planner has made its outline."""
        while not self.outline:
            if self._mistakes > CORRECTIONS:
                return Stopped("malformed")
            messages = [*self.briefing.messages(self.role, self.notes), *self._transcript]
            try:
                calls = self.meter.ask(self.role, messages, self.briefing.functions(self.role))
                result = self._take(calls)
            except Malformed as fault:
                self._mistakes += 1
                self._transcript += [
                    {"role": "assistant", "content": "(a reply that could not be used)"},
                    {"role": "user", "content": f"That reply is malformed: {fault}. Call a function again."},
                ]
                continue
            if not isinstance(result, dict):
                return result
            self._transcript += _exchanged(calls, result)
        return None

    def _take(self, calls: Sequence[Call]) -> Ending | Results:
        """Reads come first, then writes. Words that came beside either were written too early, and are dropped."""
        if not 0 < len(calls) <= MOST_CALLS:
            raise Malformed(f"it must call from 1 to {MOST_CALLS} functions, and text alone reaches nobody")
        tools = self.bench.tools
        self.bench.state(all(call.arguments[STATEMENT] for call in calls))
        reads = [call for call in calls if call.name in tools and not tools[call.name].writes]
        writes = [call for call in calls if call.name in tools or call.name == planning.CREATE_PLAN]
        for call in reads or writes:
            signature = as_json([call.name, sorted(given(call.arguments).items())])
            if signature in self._made:
                return Stopped("repeated")
            self._made.add(signature)
        if reads:
            return self._read(reads)
        if writes:
            outcome = self.bench.propose(*self._as_plan(writes, tools))
            return outcome if self._ends(outcome) else self._told({call.id: outcome for call in writes})
        if calls[0].name == planning.OUTLINE:
            return self._note_outline(calls[0].arguments)
        return prose_of(calls[0])

    def _read(self, calls: Sequence[Call]) -> Ending | Results:
        outcomes = {}
        for call in calls:
            self.meter.check_time()
            outcome = outcomes[call.id] = self.bench.read(call.name, given(call.arguments))
            if outcome.status in (Status.FAILED, Status.DENIED):
                return outcome
        return self._told(outcomes)

    def _as_plan(self, calls: Sequence[Call], tools: Mapping[str, Any]) -> tuple[list[Step], list[Constraint]]:
        steps: list[Step] = []
        constraints: list[Constraint] = []
        for call in calls:
            if call.name == planning.CREATE_PLAN:
                steps += planning.steps_of(call.arguments, tools)
                constraints += planning.constraints_of(call.arguments)
            else:
                steps.append(self.bench.step(call.name, given(call.arguments), steps))
        return steps, constraints

    def _ends(self, outcome: Outcome) -> bool:
        """A value that one write lacks is the form's to ask for, with its options."""
        is_single = outcome.task is not None and outcome.task.tool != RUN_PLAN
        lacks_value = bool(outcome.asks) and outcome.say.startswith("ask.") and is_single and self.is_last
        return lacks_value or outcome.status in (Status.CONFIRM, Status.FAILED, Status.DENIED)

    def _told(self, outcomes: Mapping[str, Outcome]) -> Results:
        self._mistakes += any(map(is_parameter_error, outcomes.values()))
        return {call_id: shown(outcome) for call_id, outcome in outcomes.items()}

    def _note_outline(self, arguments: Mapping[str, Any]) -> Results:
        if not 0 < len(arguments["steps"]) <= MOST_OUTLINED:
            raise Malformed(f"an outline has from 1 to {MOST_OUTLINED} steps")
        self.bench.bind(planning.constraints_of(arguments))
        self.outline = arguments["steps"]
        return {}


def _exchanged(calls: Sequence[Call], results: Results) -> list[dict[str, Any]]:
    made = [
        {"id": one.id, "type": "function", "function": {"name": one.name, "arguments": as_json(one.arguments)}}
        for one in calls
    ]
    answers = [{"role": "tool", "tool_call_id": one.id, "content": results.get(one.id, NOT_RUN)} for one in calls]
    return [{"role": "assistant", "content": "", "tool_calls": made}, *answers]
