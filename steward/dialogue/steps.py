"""Fills a plan: from the several requests of one message, and then a step at a time."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from steward.dialogue.exchange import Exchange
from steward.dialogue.filling import Filling
from steward.dialogue.state import PLAN, Draft
from steward.kernel.plans import Plan, Step
from steward.kernel.task import Task
from steward.kernel.tools.outcome import Outcome
from steward.understanding.takers import identifies, takes
from steward.understanding.understanding import Understanding


class PlanFilling(Filling):
    """`draft.step` is the step that its question, options and loose values belong to."""

    def take_in(self) -> Outcome | None:
        if self.exchange.heard.goals:
            return self._from_goals()
        step = self._addressed()
        if step is None:
            return super().take_in()
        with self.within(step) as filling:
            question = filling.take_in() or filling.settle()
        self.unused += filling.unused
        return question and replace(question, step=step)

    def settle(self) -> Outcome | None:
        return None  # each step was settled as it was filled

    @contextmanager
    def within(self, step: str | None) -> Iterator[Filling]:
        draft, plan = self.draft, Plan.from_json(self.draft.task.arguments[PLAN])
        old = next((one for one in plan.steps if one.id == step), None)
        if old is None:
            yield self
            return
        part = Draft(Task(old.tool, old.arguments, tuple(old.conditions)))
        if draft.step == step:
            part.loose, part.asked, part.choice = draft.loose, draft.asked, draft.choice
        yield Filling(self.exchange, part)
        new = replace(old, arguments=part.task.arguments, conditions=part.task.conditions)
        self._keep_plan(replace(plan, steps=[new if one is old else one for one in plan.steps]), part)
        draft.step, draft.loose, draft.asked, draft.choice = step, part.loose, part.asked, part.choice

    def _from_goals(self) -> Outcome | None:
        """Only the first question is put. A later step's comes up again when that step runs."""
        steps, question = list[Step](), None
        for number, goal in enumerate(self.exchange.heard.goals, 1):
            step, part = f"{goal.intent}_{number}", Draft(Task(goal.intent))
            filling = Filling(replace(self.exchange, heard=goal), part)
            problem = filling.take_in() or filling.settle()
            self.exchange.reply = filling.exchange.reply
            if (problem or part.loose) and not self.draft.step:
                self.draft.step, self.draft.loose = step, part.loose
                question = problem and replace(problem, step=step)
            else:
                self.unused += part.loose
            self.unused += filling.unused
            handed = self._handed_on(steps[-1], goal) if steps else {}
            only_if = f"{steps[-1].id}.rows" if goal.depends or handed else None
            steps.append(Step(step, goal.intent, {**part.task.arguments, **handed}, (), only_if, part.task.conditions))
            self._keep_plan(Plan(self.exchange.heard.text, steps), part)
        return question

    def _handed_on(self, earlier: Step, goal: Understanding) -> dict[str, Any]:
        """What the step before will find, unless this request names its own."""
        giver, tool = self.exchange.tool(earlier.tool), self.exchange.tool(goal.intent)
        if not (giver.hands_on and giver.feeds(tool)) or any(identifies(tool, one) for one in goal.mentions):
            return {}
        return {giver.hands_on: {"from": f"{earlier.id}.{giver.hands_on}"}}

    def _addressed(self) -> str | None:
        """The step that was asked about, or else the last one that can take every value of the reply."""
        heard, tool = self.exchange.heard, self.exchange.tool
        if self.draft.asked:
            return self.draft.step
        steps = sorted(self.draft.steps.items(), key=lambda pair: tool(pair[1].tool).writes)
        fitting = [name for name, task in steps if all(takes(tool(task.tool), one) for one in heard.mentions)]
        return fitting[-1] if fitting and (heard.mentions or heard.conditions) else None

    def _keep_plan(self, plan: Plan, part: Draft) -> None:
        task = self.draft.task.given(**{PLAN: plan.to_json()})
        self.draft.task = task.held_for_yes() if part.task.needs_yes else task


def filling_for(exchange: Exchange, draft: Draft) -> Filling:
    return (PlanFilling if exchange.tool(draft.task.tool).relays else Filling)(exchange, draft)
