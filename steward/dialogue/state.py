"""The conversation in progress, as it is kept in Rasa's slots."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from steward.kernel.option import Option
from steward.kernel.plain import plain
from steward.kernel.task import Condition, Task
from steward.kernel.tools.tool import Tool
from steward.understanding import intents
from steward.understanding.understanding import Situation, Understanding
from steward.values.mention import Mention

REQUESTED_SLOT, DECISION = "requested_slot", "decision"
PLAN = "plan"  # the argument that holds a ready-made plan
TASK_SLOTS = ("task", "step", "conditions", "needs_yes", "loose_values", "options", "proposal", DECISION)
SLOTS = (*TASK_SLOTS, "focus", "unsure", "inquiry", "language")


@dataclass(frozen=True)
class Offer:
    """Numbered options, or a proposal and the amounts that it shows. `shown_at` is a conversation version."""

    id: str
    shown_at: int
    options: tuple[Option, ...] = ()
    labels: tuple[str, ...] = ()
    amounts: tuple[str, ...] = ()

    @classmethod
    def from_json(cls, stored: Mapping[str, Any] | None) -> Offer | None:
        if not stored:
            return None
        options = tuple(Option(**one) for one in stored["options"])
        return cls(stored["id"], stored["shown_at"], options, tuple(stored["labels"]), tuple(stored["amounts"]))


@dataclass
class Draft:
    """A task being filled in. `loose` holds values that cannot be placed yet, such as "3 nights" with no check-in.

    Of one that is finished, `listed` are the ids of the rows that it showed, and `shown_at` is a conversation version.
    """

    task: Task
    loose: list[Mention] = field(default_factory=list)
    asked: str | None = None
    choice: Offer | None = None
    listed: Sequence[str] = ()
    shown_at: int | None = None
    suggested: Task | None = None  # what a yes in the next turn starts
    step: str | None = None

    @property
    def steps(self) -> dict[str, Task]:
        """Of a plan, by id."""
        steps = self.task.arguments[PLAN]["steps"] if self.task.tool == intents.PLAN and self.task.arguments else ()
        return {one["id"]: Task(one["tool"], one["arguments"]) for one in steps}


@dataclass(frozen=True)
class Inquiry:
    """A request that the agent loop worked on, which the next message may take up. The model may have `asked` back."""

    goal: str
    conditions: tuple[Condition, ...]
    shown_at: int
    asked: bool


@dataclass
class State:
    """`form` is the write in progress, and `focus` the last read or finished write, which "it" refers to.

    `decision` passes from a form's validator to `action_finish`: yes, auto, no or ended.
    """

    form: Draft | None = None
    proposal: Offer | None = None
    decision: str | None = None
    focus: Draft | None = None
    unsure: tuple[Understanding, Offer] | None = None
    language: str | None = None
    inquiry: Inquiry | None = None

    @classmethod
    def from_slots(cls, slots: Mapping[str, Any], tools: Mapping[str, Tool]) -> State:
        state = cls(language=slots.get("language"))
        if tool := tools.get(slots.get("task") or ""):
            arguments = {name: slots[name] for name in tool.params if slots.get(name) is not None}
            conditions = tuple(Condition(**one) for one in slots.get("conditions") or ())
            task = Task(tool.name, arguments, conditions, bool(slots.get("needs_yes")))
            asked = None if slots.get(REQUESTED_SLOT) == DECISION else slots.get(REQUESTED_SLOT)
            state.form = Draft(task, _mentions(slots.get("loose_values")), asked, Offer.from_json(slots.get("options")))
            state.form.step = slots.get("step")
            state.proposal, state.decision = Offer.from_json(slots.get("proposal")), slots.get(DECISION)
        if (focus := slots.get("focus")) and focus["task"]["tool"] in tools:
            choice = Offer.from_json(focus["choice"])
            state.focus = Draft(Task.from_json(focus["task"]), _mentions(focus["loose"]), focus["asked"], choice)
            state.focus.listed, state.focus.shown_at = focus.get("listed", ()), focus.get("shown_at")
            if suggested := focus.get("suggested"):
                state.focus.suggested = Task(suggested["tool"], suggested["arguments"])
        if (unsure := slots.get("unsure")) and (offer := Offer.from_json(unsure[1])):
            state.unsure = Understanding.from_json(unsure[0]), offer
        if inquiry := slots.get("inquiry"):
            conditions = tuple(Condition(**one) for one in inquiry["conditions"])
            state.inquiry = Inquiry(**inquiry | {"conditions": conditions})
        return state

    def to_slots(self, tools: Mapping[str, Tool]) -> dict[str, Any]:
        """Every slot of ours, so that nothing of an ended task lingers."""
        slots: dict[str, Any] = dict.fromkeys([*parameter_slots(tools), *SLOTS, REQUESTED_SLOT])
        if form := self.form:
            slots |= {"task": form.task.tool, "step": form.step, **form.task.arguments}
            slots |= {"conditions": form.task.conditions or None, "needs_yes": form.task.needs_yes or None}
            slots |= {"loose_values": form.loose or None, "options": form.choice, "proposal": self.proposal}
            slots |= {DECISION: self.decision, REQUESTED_SLOT: None if self.decision else form.asked or DECISION}
        if self.focus:
            slots["focus"] = plain(self.focus) | {"task": self.focus.task.to_json()}
        return dict(plain(slots | {"unsure": self.unsure, "inquiry": self.inquiry, "language": self.language}))

    def situation(self, now: datetime, history: tuple[tuple[str, str], ...] = ()) -> Situation:
        draft = self.form or self.focus
        offer = self.unsure[1] if self.unsure else draft.choice if draft else None
        situation = Situation(now, proposed=bool(self.proposal), language=self.language, history=history)
        if offer:
            situation = replace(situation, options=offer.labels, offer=offer.id)
        steps = self.form.steps if self.form else {}
        asked_in = self.form.step if self.form and self.form.asked else None
        return replace(
            situation,
            steps=tuple(task for name, task in steps.items() if asked_in in (None, name)),
            task=self.form.task if self.form else None,
            asked=draft.asked if draft else None,
            focus=self.focus.task if self.focus else None,
            suggested=self.focus.suggested if self.focus else None,
            unsure=self.unsure[0] if self.unsure else None,
        )


def parameter_slots(tools: Mapping[str, Tool]) -> list[str]:
    return list(dict.fromkeys(name for tool in tools.values() if tool.writes for name in tool.params))


def _mentions(stored: list[dict[str, Any]] | None) -> list[Mention]:
    return [Mention(**one) for one in stored or ()]
