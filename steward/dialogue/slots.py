"""The state as Rasa's slots: one for each parameter of a write, and a few of our own."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from steward.dialogue.state import Frame, Inquiry, Offer, State
from steward.kernel.io.plain import plain
from steward.kernel.option import Option
from steward.kernel.task import Condition, Doubt, Task
from steward.kernel.tools.tool import Tool
from steward.understanding.situation import Unsure
from steward.values.mention import Mention

REQUESTED_SLOT, DECISION = "requested_slot", "decision"
TASK_SLOTS = ("task", "step", "conditions", "doubts", "loose_values", "options", "listed", "proposal", DECISION)
SLOTS = (*TASK_SLOTS, "aside", "focus", "unsure", "inquiry", "language")


def parameter_slots(tools: Mapping[str, Tool]) -> list[str]:
    return list(dict.fromkeys(name for tool in tools.values() if tool.writes for name in tool.params))


def state_of(slots: Mapping[str, Any], tools: Mapping[str, Tool]) -> State:
    aside = [_frame(one) for one in slots.get("aside") or () if one["task"]["tool"] in tools]
    state = State(language=slots.get("language"), aside=aside)
    if tool := tools.get(slots.get("task") or ""):
        arguments = {name: slots[name] for name in tool.params if slots.get(name) is not None}
        doubts = [Doubt.INTERRUPTED] if slots.get("doubts") is None else slots["doubts"]  # unknown is not none
        task = Task(tool.name, arguments, _conditions(slots.get("conditions")), tuple(map(Doubt, doubts)))
        asked = None if slots.get(REQUESTED_SLOT) == DECISION else slots.get(REQUESTED_SLOT)
        loose, choice = _mentions(slots.get("loose_values")), _offer(slots.get("options"))
        state.form = Frame(task, loose, asked, choice, step=slots.get("step"))
        state.form.listed_for, rows = slots.get("listed") or (None, ())
        state.form.listed = _options(rows)
        state.proposal, state.decision = _offer(slots.get("proposal")), slots.get(DECISION)
    if (focus := slots.get("focus")) and focus["task"]["tool"] in tools:
        state.focus = _frame(focus)
    if (unsure := slots.get("unsure")) and (offer := _offer(unsure[1])):
        state.unsure = Unsure.from_json(unsure[0]), offer
    if inquiry := slots.get("inquiry"):
        state.inquiry = Inquiry(**inquiry | {"conditions": _conditions(inquiry["conditions"])})
    return state


def slots_of(state: State, tools: Mapping[str, Tool]) -> dict[str, Any]:
    """Return the state as a value for every slot of ours, so that nothing of an ended task lingers."""
    slots: dict[str, Any] = dict.fromkeys([*parameter_slots(tools), *SLOTS, REQUESTED_SLOT])
    if form := state.form:
        slots |= {"task": form.task.tool, "step": form.step, **form.task.arguments}
        slots |= {"conditions": form.task.conditions or None, "doubts": form.task.doubts}
        slots |= {"loose_values": form.loose or None, "options": form.choice, "proposal": state.proposal}
        slots |= {"listed": (form.listed_for, form.listed) if form.listed else None}
        slots |= {DECISION: state.decision, REQUESTED_SLOT: None if state.decision else form.asked or DECISION}
    slots |= {"focus": state.focus and _stored(state.focus), "aside": list(map(_stored, state.aside)) or None}
    return dict(plain(slots | {"unsure": state.unsure, "inquiry": state.inquiry, "language": state.language}))


def _stored(frame: Frame) -> dict[str, Any]:
    return dict(plain(frame)) | {"task": frame.task.to_json()}


def _frame(stored: Mapping[str, Any]) -> Frame:
    frame = Frame(Task.from_json(stored["task"]), _mentions(stored["loose"]), stored["asked"], _offer(stored["choice"]))
    frame.listed, frame.listed_for = _options(stored.get("listed", ())), stored.get("listed_for")
    frame.shown_at, frame.step = stored.get("shown_at"), stored.get("step")
    frame.suggested, frame.made = _task(stored.get("suggested")), _task(stored.get("made"))
    frame.people = stored.get("people", ())
    return frame


def _task(stored: Mapping[str, Any] | None) -> Task | None:
    return Task(stored["tool"], stored["arguments"], _conditions(stored.get("conditions"))) if stored else None


def _options(stored: Sequence[Any]) -> tuple[Option, ...]:
    """Read stored options. Trackers from release e236c44 hold only the ids of rows."""
    return tuple(Option(**one) if isinstance(one, Mapping) else Option(one) for one in stored)


def _offer(stored: Mapping[str, Any] | None) -> Offer | None:
    if not stored:
        return None
    options = _options(stored["options"])
    return Offer(stored["id"], stored["shown_at"], options, tuple(stored["labels"]), tuple(stored["amounts"]))


def _conditions(stored: list[dict[str, Any]] | None) -> tuple[Condition, ...]:
    return tuple(Condition(**one) for one in stored or ())


def _mentions(stored: list[dict[str, Any]] | None) -> list[Mention]:
    return [Mention(**one) for one in stored or ()]
