"""What a new task takes over from the one that was just discussed."""

from __future__ import annotations

from typing import Any

from steward.dialogue.filling import Filling
from steward.dialogue.parts import Part
from steward.dialogue.state import Frame, State, World
from steward.kernel.modes import Effect
from steward.kernel.task import Doubt, Task
from steward.kernel.tools.tool import Tool
from steward.understanding.binding import bind
from steward.values.merging import REPEAT, days_of
from steward.values.when import When


def for_write(tool: Tool, part: Part, state: State, world: World) -> Task:
    """What is taken over is a guess, and so a doubt. "It", just after a write, is none."""
    if not (earlier := state.form or state.focus):
        return Task(tool.name)
    last, held = world.tools[earlier.task.tool], earlier.task.arguments
    if earlier.suggested and earlier.suggested.tool == tool.name and not part.values:
        return earlier.suggested
    if picked := _picked(tool, part, earlier, world):
        return Task(tool.name, picked, doubts=() if tool.effect is Effect.NOTE else (Doubt.GUESSED,))
    if state.form and last.effect is Effect.NOTE and last.skill == tool.skill and not part.values:
        # "Send it", of a note that still waits for its yes
        return Task(tool.name, {name: held[name] for name in tool.params if name in held}).doubted(Doubt.GUESSED)
    day = {} if last.writes else _day_in_view(tool, part, earlier, world)
    follows, record = last.leads_to == tool.name and bool(day), tool.record_param
    inherited = {
        name: held.get(name)
        for name, param in tool.params.items()
        if param.names_record or (not last.writes and (param.required or not part.values or follows))
        if not (param.names_record and (_names_another(tool, part) or _is_closed(tool, name, earlier, world)))
        if not param.identifies or not (part.values or (record and record.name in held))
    }
    task = Task(tool.name).given(**inherited | day)
    just_written = last.writes and tool.amends and earlier.shown_at == world.version
    return task.doubted(Doubt.GUESSED) if task.arguments and not just_written else task


def for_read(tool: Tool, part: Part, state: State, world: World) -> Task:
    """A read is about the task in hand, or the last thing discussed, unless it says otherwise."""
    if not (earlier := state.form or state.focus):
        return Task(tool.name)
    if picked := _picked(tool, part, earlier, world):
        return Task(tool.name, picked)
    needs = {name for name, param in tool.params.items() if param.required or param.names_record}
    known = Filling(earlier, world).known() if state.form else earlier.task.arguments
    if not needs & known.keys():
        is_timed = any(one.entity == "time" for one in part.values)
        return Task(tool.name, _day_in_view(tool, part, earlier, world) if is_timed else {})
    dates = {name for name, param in tool.params.items() if param.entity == "time"}
    carried = needs | (dates & earlier.task.arguments.keys())
    return Task(tool.name, {name: value for name, value in known.items() if name in carried})


def _day_in_view(tool: Tool, part: Part, earlier: Frame, world: World) -> dict[str, Any]:
    """After a list of tomorrow's records, "at three" is tomorrow. A record that is named may be on any day."""
    last = world.tools[earlier.task.tool]
    param = next((one for one in tool.params.values() if one.kind is When and (one.required or one.identifies)), None)
    source = next((one for one in last.params.values() if one.kind is When), None)
    if param is None or source is None:
        return {}
    values = bind(tool, part.values)
    times = [one for taking, one in values if taking is param]
    if any(days_of(one) or REPEAT in one.value for one in times):
        return {}
    if param.identifies and not times and any(taking.identifies for taking, _ in values):
        return {}
    held = earlier.task.arguments.get(source.name, {} if last.leads_to == tool.name else None)
    return {} if held is None else {param.name: held}


def _picked(tool: Tool, part: Part, earlier: Frame, world: World) -> dict[str, Any]:
    """ "Cancel the second one", after a list."""
    listing = world.tools[earlier.task.tool]
    shared = (one for one in tool.params.values() if one.names_record and one == listing.record_param)
    record = next(shared, tool.record_param)  # a tool may take two kinds of record
    if not (record and part.place and 0 < part.place <= len(earlier.listed)) or tool.skill != listing.skill:
        return {}
    is_the_list = not tool.writes and record.name in earlier.task.arguments  # as in "the second page"
    if is_the_list or _names_another(tool, part):
        return {}
    return {record.name: earlier.listed[part.place - 1]} | _day_in_view(tool, part, earlier, world)


def _names_another(tool: Tool, part: Part) -> bool:
    by_id = any(tool.record_param and one.entity == tool.record_param.entity for one in part.values)
    return by_id or any(param.identifies for param, _ in bind(tool, part.values))


def _is_closed(tool: Tool, name: str, earlier: Frame, world: World) -> bool:
    """A record that was just cancelled is not the one that is meant."""
    held = earlier.task.arguments.get(name) if tool.params[name].options else None
    return held is not None and held not in [one.value for one in world.records[tool.name]]
