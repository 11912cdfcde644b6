"""What a new task takes over from the one that was just discussed."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from typing import Any, get_origin

from steward.dialogue.filling import Filling
from steward.dialogue.parts import Part
from steward.dialogue.pronouns import PERSON, discussed
from steward.dialogue.selection import dates_in
from steward.dialogue.state import Frame, State, World
from steward.kernel.modes import Effect
from steward.kernel.people import DISCUSSED
from steward.kernel.task import Doubt, Task
from steward.kernel.tools.tool import Tool
from steward.understanding import intents
from steward.understanding.binding import ADDED, ANCHOR, END, OLD, bind, identifies, is_exception
from steward.values.mention import Mention
from steward.values.merging import REPEAT, counted_from, days_of
from steward.values.when import When


def started(tool: Tool, part: Part, state: State, world: World) -> tuple[Frame, Part]:
    """Start a task with what it inherits from the last.

    Return its frame, which has the rows on the screen, and the part with its times counted from the day in view.
    """
    if not (earlier := state.form or state.focus):
        return Frame(Task(tool.name)), part
    if part.again and not tool.record_param:  # "the same for Oslo" has no record that Oslo could describe
        values = [replace(one, role=None) if one.role == OLD and not one.negated else one for one in part.values]
        part = replace(part, values=values)
    task = (
        _for_write(tool, part, earlier, state, world) if tool.writes else _for_read(tool, part, earlier, state, world)
    )
    task = _about_the_same_people(tool, part, task, state)
    frame = Frame(task.given(**anchored(tool, part, earlier.task.arguments)))
    last = world.tools[earlier.task.tool]
    listed_for = _listed_for(tool, last, earlier)
    # After a write, some rows may be gone. Their places still hold.
    is_in_view = part.has_places if last.writes else listed_for or last.leads_to == tool.name
    if last.skill == tool.skill and is_in_view:
        frame.listed, frame.listed_for = earlier.listed, listed_for
    return frame, part if tool.amends else _dated(tool, part, frame.task, earlier, world)


def anchored(tool: Tool, part: Part, records: Mapping[str, Any]) -> dict[str, Any]:
    """Return the arguments by which "right after that" counts from the record under discussion.

    `records` has ids by entity.
    """
    if {one.entity for one in part.values if ANCHOR in (one.entity, one.role)} != {ANCHOR}:
        return {}
    return {name: records.get(one.entity) for name, one in tool.params.items() if one.role == ANCHOR}


def _about_the_same_people(tool: Tool, part: Part, task: Task, state: State) -> Task:
    """Give the task the people under discussion, as for "let her know", if it has no record and names nobody."""
    has_record = any(one.names_record and name in task.arguments for name, one in tool.params.items())
    names_someone = any(one.entity == PERSON and one.role in (None, ADDED) for one in part.values)
    if DISCUSSED not in tool.params or has_record or names_someone or not (people := discussed(state)):
        return task
    return task.given(**{DISCUSSED: people}).doubted(*[Doubt.GUESSED] * tool.writes)


def _for_write(tool: Tool, part: Part, earlier: Frame, state: State, world: World) -> Task:
    """Return a write's task with what it inherits. That counts as a guess, except for "it" just after a write."""
    last, held = world.tools[earlier.task.tool], earlier.task.arguments
    is_just_done = bool(earlier.made) and earlier.shown_at == world.version
    if tool.name == intents.UNDO:
        return Task(tool.name, doubts=() if is_just_done else (Doubt.GUESSED,))
    if earlier.suggested and earlier.suggested.tool == tool.name and not part.values:
        return earlier.suggested
    if part.again and (model := earlier.made or earlier.task).tool in (tool.name, *_leading_to(tool, world)):
        return _repeated(tool, part, model)
    if last is tool and not (state.form or earlier.made or _names_another(tool, part)):  # it came to nothing
        # Its conditions hold for another try, but not for a request that says it over again.
        tries_other = part.values and not (part.conditions or any(one.value in held.values() for one in part.values))
        return Task(tool.name, held, earlier.task.conditions if tries_other else ()).doubted(Doubt.GUESSED)
    if state.form and last.effect is Effect.NOTE and last.skill == tool.skill and not part.values:
        # "Send it", of a note that still waits for its yes
        return Task(tool.name, {name: held[name] for name in tool.params if name in held}).doubted(Doubt.GUESSED)
    day = {} if last.writes else _day_in_view(tool, part, earlier, world)
    if part.places and _listed_for(tool, last, earlier):
        return Task(tool.name, day)
    follows = last.leads_to == tool.name and (bool(day) or not _names_another(tool, part))
    record, replaced = tool.record_param, _replaced_lists(tool, part)
    inherited = {
        name: held.get(name)
        for name, param in tool.params.items()
        if param.names_record or (not last.writes and (param.required or not part.values or follows))
        if not (param.names_record and (_names_another(tool, part) or _is_closed(tool, name, earlier, world)))
        if name not in replaced and (not param.identifies or not (part.values or (record and record.name in held)))
    }
    task = Task(tool.name).given(**inherited | day)
    return task.doubted(Doubt.GUESSED) if task.arguments and not (is_just_done and tool.amends) else task


def _repeated(tool: Tool, part: Part, model: Task) -> Task:
    """Return a copy of an earlier task without its record, or with only its time and its required values."""
    assert part.again
    kept = [
        name
        for name, param in tool.params.items()
        if name in model.arguments.keys() - _replaced_lists(tool, part)
        if not (
            param.names_record or any(one.names_record and one.entity == param.entity for one in tool.params.values())
        )
        if part.again.only in (None, param.entity) or param.required
    ]
    conditions = () if part.again.only else model.conditions
    return Task(tool.name, {name: model.arguments[name] for name in kept}, conditions, (Doubt.GUESSED,))


def _for_read(tool: Tool, part: Part, earlier: Frame, state: State, world: World) -> Task:
    """Return a read's task, about the task in hand or the last thing discussed, unless it says otherwise."""
    if part.places and _listed_for(tool, world.tools[earlier.task.tool], earlier):
        return Task(tool.name)
    if earlier.task.tool == tool.name and _only_refines(tool, part):
        return Task(tool.name, earlier.task.arguments)
    needs = {name for name, param in tool.params.items() if param.required or param.names_record}
    needs = {name for name in needs if tool.params[name].carries or part.kind == intents.ASK_TERMS}
    known = Filling(earlier, world).known() if state.form else earlier.task.arguments
    known = {name: value for name, value in known.items() if not (name in needs and isinstance(value, list))}
    if not needs & known.keys():
        is_timed = any(one.entity in ("time", ANCHOR) for one in part.values)
        return Task(tool.name, _day_in_view(tool, part, earlier, world) if is_timed else {})
    dates = {name for name, param in tool.params.items() if param.entity == "time"}
    carried = needs | (dates & earlier.task.arguments.keys())
    return Task(tool.name, {name: value for name, value in known.items() if name in carried})


def _only_refines(tool: Tool, part: Part) -> bool:
    """Whether it adds to the last read or takes from it, and describes nothing anew."""
    changes = [one for one in part.values if one.role == ADDED or is_exception(tool, one)]
    return bool(changes) and not any(one.is_text for one in part.values if one not in changes)


def _day_in_view(tool: Tool, part: Part, earlier: Frame, world: World) -> dict[str, Any]:
    """Return the day that a task inherits: after a list of tomorrow's records, "at three" is tomorrow.

    A record that is named may be on any day.
    """
    last = world.tools[earlier.task.tool]
    param = next((one for one in tool.params.values() if one.kind is When and (one.required or one.identifies)), None)
    source = next((one for one in last.params.values() if one.kind is When and one.role != ANCHOR), None)
    if param is None or source is None:
        return {}
    values = bind(tool, part.values)
    times = [one for taking, one in values if taking is param]
    if any((days_of(one) and not When.of(one.value).in_any_month) or REPEAT in one.value for one in times):
        return {}
    if param.identifies and not times and any(taking.identifies for taking, _ in values):
        return {}
    held = earlier.task.arguments.get(source.name, {} if last.leads_to == tool.name else None)
    return {} if held is None else {param.name: held}


def _dated(tool: Tool, part: Part, task: Task, earlier: Frame, world: World) -> Part:
    """Resolve "that evening" and "the same day" against the earlier task's day, even in another skill."""
    if any(tool.params[name].entity == "time" and value for name, value in task.arguments.items()):
        return part
    if not (day := _day_of(earlier, world)):
        return part
    values = [counted_from(day.isoformat(), one) if _is_relative(one) else one for one in part.values]
    if part.again and not any(one.entity == "time" and days_of(one) for one in values):
        values.insert(0, Mention("time", {"date": day.isoformat()}))
    return replace(part, values=values)


def _day_of(frame: Frame, world: World) -> date | None:
    """Return the first day of a task, or of the one record that it is about."""
    task = frame.made or frame.task
    params = world.tools[task.tool].params
    said = [
        When.of(task.arguments[name]).day
        for name in params
        if name in task.arguments and params[name].kind in (When, date)
    ]
    shown = dates_in(frame.listed[0].facts) if len(frame.listed) == 1 and not frame.made else []
    return next(filter(None, [*shown[:1], *said]), None)


def _is_relative(mention: Mention) -> bool:
    return mention.entity == "time" and "offset_days" in mention.value and mention.role != END


def _listed_for(tool: Tool, listing: Tool, earlier: Frame) -> str | None:
    """The tool's parameter for the ids of the rows that were listed."""
    if listing.skill != tool.skill or not earlier.listed or earlier.listed[0].value is None:
        return None
    if listing.writes:
        record = listing.params.get(earlier.listed_for or "")
        entity = record and record.entity
    else:
        record = listing.record_param or tool.record_param
        entity = listing.lists or (record and record.entity)
    return next((name for name, one in tool.params.items() if one.names_record and one.entity == entity), None)


def _leading_to(tool: Tool, world: World) -> list[str]:
    return [name for name, one in world.tools.items() if one.leads_to == tool.name]


def _replaced_lists(tool: Tool, part: Part) -> set[str]:
    """Return the list parameters that the part gives anew.

    "With Sam" names who is in the new task, and adds nobody to those in the old one.
    """
    return {param.name for param, one in bind(tool, part.values) if get_origin(param.kind) is list and not one.role}


def _names_another(tool: Tool, part: Part) -> bool:
    by_id = any(tool.record_param and one.entity == tool.record_param.entity for one in part.values)
    return by_id or any(identifies(tool, one) for one in part.values)


def _is_closed(tool: Tool, name: str, earlier: Frame, world: World) -> bool:
    """Whether the earlier task's record is no longer on offer to this tool, as after a cancellation."""
    held = earlier.task.arguments.get(name) if tool.params[name].options else None
    return held is not None and held not in [one.value for one in world.records[tool.name]]
