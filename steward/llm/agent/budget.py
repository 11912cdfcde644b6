"""One turn's budgets of steps, tokens and time, which all its agents share."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from time import monotonic

from steward.kernel.accounts.turns import Turn
from steward.llm.client import Budget, Client, Messages
from steward.llm.errors import NoAnswer
from steward.llm.replies import Call, Function


class Spent(Exception):
    """A budget has run out. The argument names it."""


class Meter:
    def __init__(self, client: Client, turn: Turn) -> None:
        self._client, self._turn, self._limits = client, turn, client.settings.agent
        self.budget = Budget(monotonic() + self._limits.seconds)
        self.steps = 0

    def ask(self, role: str, messages: Messages, functions: Sequence[Function]) -> list[Call]:
        """One step of the trace. It holds none of the model's words."""
        if self.steps >= self._limits.steps:
            raise Spent("steps")
        if self.budget.prompt_tokens + self.budget.completion_tokens >= self._limits.tokens:
            raise Spent("tokens")
        self.check_time()
        self.steps += 1
        before = self.budget.spent
        with self._turn.step("model", role=role) as step:
            try:
                calls = self._client.offer(messages, functions, self.budget).calls
                step["calls"] = [call.name for call in calls]
            except NoAnswer as failure:
                step["error"] = str(failure)
                self.check_time()
                raise
            finally:
                step |= {name: count - before[name] for name, count in self.budget.spent.items()}
        # Some servers give no ids, or the same one to every call.
        return [replace(call, id=f"call{self.steps:03}{at:02}") for at, call in enumerate(calls)]

    def check_time(self) -> None:
        if self.budget.seconds_left <= 0:
            raise Spent("time")
