"""Puts values straight into the parameters that take them: times, lengths, titles, lists and marks."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime
from typing import Any, get_origin

from steward.dialogue.dates import Ambiguous, days_of
from steward.dialogue.time_lists import corrected, each_time
from steward.kernel.errors import ParameterError
from steward.kernel.tools.tool import Param, Tool
from steward.understanding.takers import END, KEPT, OLD, OPPOSITES, REPEAT, taker
from steward.values import combine
from steward.values.mention import Mention
from steward.values.when import PARTS_OF_DAY, When, as_value

MINUTES_A_DAY = 24 * 60
Value = dict[str, Any]


def assigned(tool: Tool, mentions: Sequence[Mention], asked: Param | None = None) -> list[tuple[Param, Mention]]:
    """While the user is choosing among records, a time describes one. A lone number is for what was `asked`."""
    is_lone_number = [(one.entity, one.role) for one in mentions] == [("number", None)]
    if asked and is_lone_number and not asked.role and taker(replace(tool, params={asked.name: asked}), mentions[0]):
        return [(asked, mentions[0])]
    mentions = _with_order_roles(tool, mentions)
    if asked and (asked is tool.record_param or asked.role == OLD):
        mentions = [replace(one, role=one.role or OLD) if one.entity == "time" else one for one in mentions]
    has_clock = any(one.entity == "time" and _has(one.value, "time") for one in mentions)
    pairs = [(param, one) for one in mentions if (param := taker(tool, one))]
    return [(param, one) for param, one in pairs if not (has_clock and _is_bare_hour(param, one))]


def _is_bare_hour(param: Param, mention: Mention) -> bool:
    return mention.entity == "number" and not mention.role and param.kind is When


def is_withdrawn(tool: Tool, arguments: Mapping[str, Any], mention: Mention) -> bool:
    """ "Not four, five" takes back the time that was asked for. It does not describe another record."""
    if mention.entity != "time" or mention.role != OLD:
        return False
    held = [When.of(arguments[name]) for name, one in tool.params.items() if _is_new_time(one) and name in arguments]
    said = When.of(mention.value)
    return any(
        said.day in (None, one.day) and said.clock in (None, one.clock) for one in held if said.day or said.clock
    )


def place(tool: Tool, arguments: Value, values: Sequence[tuple[Param, Mention]], today: date) -> None:
    """Changes `arguments`. An impossible or ambiguous time is raised last, so that the other values are kept."""
    given = {param.name for param, _ in values}
    for name in {name for param, _ in values for name in param.clears} - given:
        arguments.pop(name, None)
    problems: list[Exception] = []
    for param in {param.name: param for param, _ in values}.values():
        mentions = [one for taking, one in values if taking is param]
        try:
            if param.kind is When:
                _place_time(tool, param, arguments, mentions, today)
            elif param.kind is date:
                arguments[param.name] = _only_day(param, mentions, today)
            elif param.kind == list[When]:
                _place_times(tool, param, arguments, mentions, given)
            else:
                arguments[param.name] = _value(param, arguments.get(param.name), mentions)
        except (Ambiguous, ParameterError) as problem:
            problems.append(problem)
    _join_ends(tool, arguments, given)
    _unlist_removed(tool, arguments, given)
    if problems:
        raise problems[0]


def _with_order_roles(tool: Tool, mentions: Sequence[Mention]) -> list[Mention]:
    """Where the tagger gave two rivals no roles, their order does: from the one to the other."""
    if any(param.kind == list[When] and not param.role for param in tool.params.values()):
        return list(mentions)  # there, two days are two days
    roles = {(param.entity, param.role) for param in tool.params.values()}
    mentions = list(mentions)
    for entity, key in (("time", "time"), ("time", "date"), ("title", None)):
        rivals = [one for one in mentions if one.entity == entity and not one.role and (not key or key in one.value)]
        taken = {one.role for one in mentions if one.entity == entity}
        choices = ((0, OLD), (1, END)) if key == "time" else ((0, OLD),) if key else ((1, "new"),)
        for at, role in choices if len(rivals) == 2 else ():
            if (entity, role) in roles and role not in taken:
                mentions[mentions.index(rivals[at])] = replace(rivals[at], role=role)
                break
    return mentions


def _value(param: Param, held: Any, mentions: Sequence[Mention]) -> Any:
    last = mentions[-1]
    if get_origin(param.kind) is list:
        kept = [] if param.identifies and last.role != "added" else held or []
        return list(dict.fromkeys([*kept, *(one.value for one in mentions)]))
    if last.entity == "length":
        amount = last.value.get(param.unit, last.value.get("days", 0) * MINUTES_A_DAY)
        return -amount if last.role in OPPOSITES else amount
    if last.entity in ("number", "quantity", "money"):
        if len({str(one.value["amount"]) for one in mentions}) > 1 and not param.role:
            # Not as options, since "2" would then be both an amount and a place in the list.
            raise ParameterError("ambiguous", param=param.name, text=" / ".join(one.text for one in mentions))
        return last.value["amount"]
    if param.kind is bool:
        return last.value not in ("no", False)
    return mentions[0].value if param.kind is str else last.value


def _only_day(param: Param, mentions: Sequence[Mention], today: date) -> str:
    """Of two readings, one that lies in the past is no rival."""
    for mention in mentions:
        _check_valid(param, mention)
    days = sorted({day for one in mentions for day in days_of(one)})
    days = [day for day in days if day >= today.isoformat()] or days[:1]
    if len(days) > 1:
        raise Ambiguous(param.name, " / ".join(one.text for one in mentions), days)
    return days[0]


def _place_time(tool: Tool, param: Param, arguments: Value, mentions: Sequence[Mention], today: date) -> None:
    value = as_value(arguments[param.name]) if param.name in arguments else {}
    for mention in mentions:
        said = dict(mention.value)
        _check_valid(param, mention)
        rule = said.pop(REPEAT, None)
        if rule and (repeats := next((one for one in tool.params.values() if one.role == REPEAT), None)):
            arguments[repeats.name] = rule
        value = updated(value, said)
    days = list(dict.fromkeys(day for one in mentions if "from" not in one.value for day in days_of(one)))
    days = [day for day in days if day >= today.isoformat()] or days[:1]
    value.pop("candidates", None)
    if len(days) > 1:
        arguments[param.name] = {key: part for key, part in value.items() if key not in ("date", "said")}
        readings = [updated(value, {"date": day}) for day in sorted(days)]
        raise Ambiguous(param.name, " / ".join(one.text for one in mentions), readings)
    arguments[param.name] = value if "from" in value or "date" in value or not days else value | {"date": days[0]}


def _place_times(tool: Tool, param: Param, arguments: Value, mentions: Sequence[Mention], given: set[str]) -> None:
    """Times with a role add up. "Every day" and "once a week" replace a number of times a week."""
    for mention in mentions:
        _check_valid(param, mention)
    held, said = arguments.get(param.name, []), [time for one in mentions for time in each_time(one.value)]
    arguments[param.name] = [*held, *(one for one in said if one not in held)] if param.role else corrected(held, said)
    if not param.role and any("BYDAY" not in one.value.get(REPEAT, "BYDAY") for one in mentions):
        for name in {name for name, one in tool.params.items() if one.role == "weekly"} - given:
            arguments.pop(name, None)


def _check_valid(param: Param, mention: Mention) -> None:
    for point in (mention.value, mention.value.get("from", {}), mention.value.get("to", {})):
        if problem := point.get("invalid"):
            raise ParameterError(problem["reason"], param=param.name, text=mention.text, problem=problem)


def updated(held: Value, said: Mapping[str, Any]) -> Value:
    """`combine`, for a task: a range that moves keeps its length, and a week keeps an hour that is added to it."""
    if said.keys() == {"part_of_day"} and "time" in held:
        hours = range(*PARTS_OF_DAY[said["part_of_day"]])
        hour = int(held["time"][:2]) % 12
        held = held | {"bare_hour": hour in hours or hour + 12 in hours}
    value = combine(held, said)
    first, last = held.get("from", {}), held.get("to", {})
    if "time" in first and "time" in last and "time" in value and "time" in said and "bound" not in value:
        start, old_start, old_end = (
            datetime.fromisoformat(f"2000-01-01T{one['time']}") for one in (value, first, last)
        )
        return {"from": value, "to": {"time": f"{start + (old_end - old_start):%H:%M}"}}
    return value


def _join_ends(tool: Tool, arguments: Value, given: set[str]) -> None:
    """A clock time said as the end becomes part of the start's range, so that it moves with it."""
    names = {param.role: param.name for param in tool.params.values() if param.kind is When}
    if names.get(END) in arguments and names.get(None) in arguments:
        start, end = as_value(arguments[names[None]]), as_value(arguments[names[END]])
        first = start.get("from", start)
        if "time" in first and "time" in end and "period" not in start:
            is_newer = names[END] in given or "to" not in start
            joined = combine({}, {"from": first, "to": end})
            is_forward = "date" in end or joined["to"]["time"] > first["time"]
            if is_forward or not is_newer:
                arguments[names[None]] = joined if is_newer else start
                del arguments[names[END]]
            else:
                arguments[names[None]] = first


def _unlist_removed(tool: Tool, arguments: Value, given: set[str]) -> None:
    """Someone who was taken off may be added again."""
    for removed in (one for one in tool.params.values() if one.role in ("removed", KEPT) and one.name in arguments):
        lists = [one.name for one in tool.params.values() if one.entity == removed.entity and not one.identifies]
        added = [value for name in lists if name in given - {removed.name} for value in arguments[name]]
        if removed.name not in given and added:
            arguments[removed.name] = [value for value in arguments[removed.name] if value != added[-1]]


def _is_new_time(param: Param) -> bool:
    return param.kind is When and not param.identifies


def _has(value: Mapping[str, Any], key: str) -> bool:
    return key in value or key in value.get("from", {})
