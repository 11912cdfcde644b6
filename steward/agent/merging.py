"""Joins the model's mentions with the extractor's."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from steward.language.conditions import CONDITION
from steward.language.extractor import Message
from steward.language.mention import Mention

START, END, OLD = "start", "end", "old"


def merged(
    given: Sequence[Mention], message: Message, record_entities: Collection[str], end_asked: bool
) -> tuple[Mention, ...]:
    """The extractor's own mentions, untouched, unless the model found something else."""
    closed = [clause for clause in message.asides if clause.entity == CONDITION and clause.role != "available"]
    given = [one for one in given if not any(_within(one, clause) for clause in closed)]
    local = _with_ends_apart(message.mentions, end_asked)
    if any(one.entity == "time" and one.value.keys() & {"candidates", "invalid"} for one in local):
        given = [one for one in given if one.entity != "time"]  # only the user may settle such a date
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
