"""Fills a plan: from the several requests of one message, and then a step at a time."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from steward.dialogue.filling import Filling
from steward.dialogue.parts import Part
from steward.dialogue.state import PLAN, Frame, World
from steward.kernel.plans import Plan, Step
from steward.kernel.task import Doubt, Task
from steward.kernel.tools.outcome import Outcome
from steward.understanding.binding import identifies, takes
from steward.understanding.commands import Start


class PlanFilling(Filling):
    def take_in(self, part: Part) -> Outcome | None:
        if (step := self._addressed(part)) is None:
            return super().take_in(part)
        with within(self.frame, step) as frame:
            question = self._fill(frame, part)
        return question and replace(question, step=step)

    def settle(self) -> Outcome | None:
        return None  # each step was settled as it was filled

    def begin(self, parts: Sequence[Part]) -> Outcome | None:
        """Only the first question is put. A later step's comes up again when that step runs."""
        steps, question = list[Step](), None
        starts = [(part.act, part) for part in parts if isinstance(part.act, Start)]
        for number, (start, part) in enumerate(starts, 1):
            step, frame = f"{start.tool}_{number}", Frame(Task(start.tool))
            problem = self._fill(frame, part)
            if (problem or frame.loose) and not self.frame.step:
                self.frame.step, self.frame.loose = step, frame.loose
                question = problem and replace(problem, step=step)
            else:
                self.unused += frame.loose
            handed = self._handed_on(steps[-1], start, part) if steps else {}
            only_if = f"{steps[-1].id}.rows" if steps and (start.depends or handed) else None
            steps.append(Step(step, start.tool, {**frame.task.arguments, **handed}, (), only_if, frame.task.conditions))
            _keep(self.frame, Plan(" ".join(one.words for one, _ in starts), steps), frame)
        if len({bool(part.conditions) for start, part in starts if self.world.tools[start.tool].writes}) > 1:
            self.frame.task = self.frame.task.doubted(Doubt.POSSIBLE_CONDITION)  # one write's may be meant for all
        return question

    def _fill(self, frame: Frame, part: Part) -> Outcome | None:
        filling = Filling(frame, self.world)
        question = filling.take_in(part)
        self.unused += filling.unused
        self.remarks += filling.remarks
        return question

    def _handed_on(self, earlier: Step, start: Start, part: Part) -> dict[str, Any]:
        """What the step before will find, unless this request names its own."""
        giver, tool = self.world.tools[earlier.tool], self.world.tools[start.tool]
        if not (giver.hands_on and giver.feeds(tool)) or any(identifies(tool, one) for one in part.values):
            return {}
        return {giver.hands_on: {"from": f"{earlier.id}.{giver.hands_on}"}}

    def _addressed(self, part: Part) -> str | None:
        """The step that was asked about, or else the last one that can take every value of the reply."""
        if self.frame.asked:
            return self.frame.step
        tools = self.world.tools
        steps = sorted(self.frame.steps.items(), key=lambda pair: tools[pair[1].tool].writes)
        fitting = [name for name, task in steps if all(takes(tools[task.tool], one) for one in part.values)]
        return fitting[-1] if fitting and (part.values or part.conditions) else None


def filling_for(frame: Frame, world: World) -> Filling:
    return (PlanFilling if world.tools[frame.task.tool].relays else Filling)(frame, world)


@contextmanager
def within(whole: Frame, step: str | None) -> Iterator[Frame]:
    """One step of a plan, as a frame of its own that is written back. Any other frame is itself."""
    if step not in whole.steps:
        yield whole
        return
    plan = Plan.from_json(whole.task.arguments[PLAN])
    old = next(one for one in plan.steps if one.id == step)
    frame = Frame(Task(old.tool, old.arguments, tuple(old.conditions)))
    if whole.step == step:
        frame.loose, frame.asked, frame.choice = whole.loose, whole.asked, whole.choice
    yield frame
    new = replace(old, arguments=frame.task.arguments, conditions=frame.task.conditions)
    _keep(whole, replace(plan, steps=[new if one is old else one for one in plan.steps]), frame)
    whole.step, whole.loose, whole.asked, whole.choice = step, frame.loose, frame.asked, frame.choice


def _keep(whole: Frame, plan: Plan, step: Frame) -> None:
    whole.task = whole.task.given(**{PLAN: plan.to_json()}).doubted(*step.task.doubts)
