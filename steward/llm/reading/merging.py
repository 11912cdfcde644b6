"""Joins the model's mentions with the local reading's."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any, get_origin

from steward.kernel.tools.tool import Tool
from steward.understanding.binding import param_for, takes
from steward.understanding.conditions import CONDITION
from steward.understanding.reading import Request
from steward.values.mention import Mention

START, END, OLD = "start", "end", "old"


def merged(
    given: Sequence[Mention], message: Request, record_entities: Collection[str], end_asked: bool
) -> tuple[Mention, ...]:
    """For a tool of plain days and names: the local reading's own mentions, unless the model found something else."""
    local = _with_ends_apart(message.mentions, end_asked)
    given = _admissible(given, message, local)
    if all(_meaning(one) in map(_meaning, local) for one in given):
        return message.mentions

    def is_replaced(mine: Mention) -> bool:
        shares_words = sum(mine.overlaps(other) for other in local) > 1  # one end of a range
        return any(
            (_slot(mine) == _slot(one) and mine.entity not in record_entities)
            or (mine.overlaps(one) and not shares_words and _is_rival(mine, one))
            for one in given
        )

    kept = [one for one in local if not is_replaced(one)]
    distinct = {repr(_meaning(one)): one for one in given}.values()
    return tuple(sorted([*distinct, *kept], key=lambda one: one.start))


def added(given: Sequence[Mention], message: Request, tool: Tool) -> tuple[Mention, ...]:
    """For any other tool, whose times and marks say more than a model's fields can. The model only fills gaps."""
    mentions = list(message.mentions)
    for one in _admissible(given, message, _with_ends_apart(mentions, False)):
        if takes(tool, one) and not any(one.overlaps(other) or _competes(tool, one, other) for other in mentions):
            mentions.append(one)
    return tuple(sorted(mentions, key=lambda one: one.start))


def _admissible(given: Sequence[Mention], message: Request, local: Sequence[Mention]) -> list[Mention]:
    """Nothing from inside a condition, and no date where only the user may settle one."""
    closed = [clause for clause in message.asides if clause.entity == CONDITION and clause.role != "available"]
    given = [one for one in given if not any(_within(one, clause) for clause in closed)]
    is_open = any(one.entity == "time" and one.value.keys() & {"candidates", "invalid"} for one in local)
    return [one for one in given if not (is_open and one.entity == "time")]


def _competes(tool: Tool, given: Mention, other: Mention) -> bool:
    """Whether it would take the other's place. A day and a clock time complete each other, and a list gathers."""
    param = param_for(tool, given)
    if given.entity != other.entity or param is not param_for(tool, other):
        return False
    if given.entity == "time":
        parts = [one.value.keys() & {"date", "time", "from"} for one in (given, other)]
        return bool(parts[0] & parts[1]) or "from" in parts[0] | parts[1]
    return given.value == other.value or not (param and get_origin(param.kind) is list)


def _with_ends_apart(mentions: Sequence[Mention], end_asked: bool) -> list[Mention]:
    """Each date on its own, with the role that a form would give it."""
    points: list[Mention] = []
    for one in mentions:
        is_range = one.entity == "time" and "from" in one.value and one.value.get("period", "weekend") == "weekend"
        if is_range and one.role != OLD:
            points += [
                replace(one, value=one.value.get(key, {}), role=role) for key, role in (("from", START), ("to", END))
            ]
        else:
            points.append(one)
    days = [one for one in points if one.entity == "time" and "date" in one.value and one.role != OLD]
    order = (END,) if end_asked and len(days) == 1 else (START, END)
    free = [role for role in order if role not in {day.role for day in days}]
    return [replace(one, role=free.pop(0)) if one in days and not one.role and free else one for one in points]


def _meaning(mention: Mention) -> tuple[str, Any, str | None]:
    value = mention.value.get("date", mention.value) if mention.entity == "time" else mention.value
    return mention.entity, value, mention.role


def _slot(mention: Mention) -> tuple[str, str | None]:
    """A plain length says where the end is."""
    return ("time", END) if mention.entity == "length" and not mention.role else (mention.entity, mention.role)


def _is_rival(mine: Mention, given: Mention) -> bool:
    """Two readings of the same words. A quote that is too wide takes no other value with it."""
    return mine.entity == given.entity or {mine.entity, given.entity} <= {"time", "length", "number"}


def _within(inner: Mention, outer: Mention) -> bool:
    return outer.start <= inner.start and inner.end <= outer.end
