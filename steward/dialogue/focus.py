"""What a new task takes over from the one that was just discussed."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from steward.dialogue.dates import days_of
from steward.dialogue.exchange import Exchange
from steward.dialogue.filling import Filling
from steward.dialogue.placing import assigned
from steward.dialogue.state import Draft
from steward.kernel.modes import Effect
from steward.kernel.task import Task
from steward.kernel.tools.tool import Tool
from steward.values import find_position
from steward.values.when import When


def for_write(exchange: Exchange, tool: Tool, earlier: Draft) -> Task:
    """What is taken over is a guess, and waits for a yes. "It", just after a write, is none."""
    heard, last, held = exchange.heard, exchange.tool(earlier.task.tool), earlier.task.arguments
    if earlier.suggested and earlier.suggested.tool == tool.name and not heard.mentions:
        return earlier.suggested
    if picked := _picked(exchange, tool, earlier):
        return Task(tool.name, picked, needs_yes=tool.effect is not Effect.NOTE)
    if (
        earlier is exchange.state.form
        and last.effect is Effect.NOTE
        and last.skill == tool.skill
        and not heard.mentions
    ):
        # "Send it", of a draft that still waits for its yes
        return Task(tool.name, {name: held[name] for name in tool.params if name in held}, needs_yes=True)
    named = {one.entity for one in heard.mentions}
    day = {} if last.writes else _day_in_view(exchange, tool, earlier)
    follows = last.leads_to == tool.name and bool(day)
    inherited = {
        name: held.get(name)
        for name, param in tool.params.items()
        if param.names_record or (not last.writes and (param.required or not named or follows))
        if not (param.names_record and (_names_another(exchange, tool) or _is_closed(exchange, tool, name, earlier)))
        if not param.identifies or (not named and held.get(_record(tool)) is None)
    }
    task = Task(tool.name).given(**inherited | day)
    just_written = last.writes and tool.amends and earlier.shown_at == exchange.turn.version
    return replace(task, needs_yes=bool(task.arguments) and not just_written)


def for_read(exchange: Exchange, tool: Tool) -> Draft:
    """A read is about the task in hand, or the last thing discussed, unless it says otherwise."""
    state = exchange.state
    earlier = state.form or state.focus
    if earlier is None:
        return Draft(Task(tool.name))
    if picked := _picked(exchange, tool, earlier):
        return Draft(Task(tool.name, picked))
    needs = {name for name, param in tool.params.items() if param.required or param.names_record}
    known = Filling(exchange, earlier).known() if state.form else earlier.task.arguments
    if not needs & known.keys():
        is_timed = any(one.entity == "time" for one in exchange.heard.mentions)
        return Draft(Task(tool.name, _day_in_view(exchange, tool, earlier) if is_timed else {}))
    dates = {name for name, param in tool.params.items() if param.entity == "time"}
    carried = needs | (dates & earlier.task.arguments.keys())
    return Draft(Task(tool.name, {name: value for name, value in known.items() if name in carried}))


def _day_in_view(exchange: Exchange, tool: Tool, earlier: Draft) -> dict[str, Any]:
    """After tomorrow's agenda, "at three" is tomorrow. An event that is named may be on any day."""
    param = next((one for one in tool.params.values() if one.kind is When and (one.required or one.identifies)), None)
    sources = [one for one in exchange.tool(earlier.task.tool).params.values() if one.kind is When]
    if param is None or not sources:
        return {}
    values = assigned(tool, exchange.heard.mentions)
    times = [one for taking, one in values if taking is param]
    if any(days_of(one) or "repeat" in one.value for one in times):
        return {}
    if param.identifies and not times and any(taking.identifies for taking, _ in values):
        return {}
    goes_on = exchange.tool(earlier.task.tool).leads_to == tool.name
    held = earlier.task.arguments.get(sources[0].name, {} if goes_on else None)
    return {} if held is None else {param.name: held}


def _picked(exchange: Exchange, tool: Tool, earlier: Draft) -> dict[str, Any]:
    """ "Cancel the second one", after a list. The position is then no longer a value of the message."""
    heard, listing = exchange.heard, exchange.tool(earlier.task.tool)
    shared = (one for one in tool.params.values() if one.names_record and one == listing.record_param)
    record = next(shared, tool.record_param)  # a tool may take two kinds of record
    position = find_position(heard.text) if record and len(earlier.listed) > 1 else None
    if not (record and position and 0 < abs(position.value) <= len(earlier.listed)):
        return {}
    if not tool.writes and record.name in earlier.task.arguments:  # the record is the list, as in "the second page"
        return {}
    others = tuple(one for one in heard.mentions if not one.overlaps(position))
    rivals = [one for one in heard.mentions if one.overlaps(position) and one.entity in ("time", "length")]
    rivals += [one for param, one in assigned(tool, heard.mentions) if param.verbatim and one.overlaps(position)]
    key = earlier.listed[position.value - (position.value > 0)]
    same_skill = tool.skill == exchange.tool(earlier.task.tool).skill
    if rivals or not same_skill or _names_another(replace(exchange, heard=replace(heard, mentions=others)), tool):
        return {}
    exchange.heard = replace(heard, mentions=others)
    return {record.name: key} | _day_in_view(exchange, tool, earlier)


def _record(tool: Tool) -> str:
    return tool.record_param.name if tool.record_param else ""


def _names_another(exchange: Exchange, tool: Tool) -> bool:
    mentions, record = exchange.heard.mentions, tool.record_param
    by_id = any(record and one.entity == record.entity for one in mentions)
    return by_id or any(param.identifies for param, _ in assigned(tool, mentions))


def _is_closed(exchange: Exchange, tool: Tool, name: str, earlier: Draft) -> bool:
    """A booking that was just cancelled is not the one that "my booking" means."""
    if name not in earlier.task.arguments or not tool.params[name].options:
        return False
    offered = exchange.assistant.executor.options(exchange.turn, Task(tool.name), name)
    return earlier.task.arguments[name] not in [option.value for option in offered]
