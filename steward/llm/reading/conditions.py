"""Adds the conditions that only the model found. It can neither drop nor loosen one."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from steward.kernel.task import Condition, Task
from steward.llm.errors import Malformed
from steward.llm.reading.quotes import quoted
from steward.understanding.conditions import CONDITION, as_condition
from steward.understanding.reading import Request
from steward.values.mention import Mention


def with_condition(heard: Request, given: Mapping[str, str], pending: Task | None) -> Request:
    earlier = pending.conditions if pending else ()
    place = quoted(given["quote"], heard.text)
    if place is None:
        if given["quote"] in [one.text for one in earlier]:
            return heard
        raise Malformed("a condition's quote is not in the message")
    clause = replace(place, entity=CONDITION, value=place.text, role=given["kind"])
    if any(_is_same(clause, known) for known in heard.asides):
        return heard
    if clause.role == "available":
        return replace(heard, conditions=(*heard.conditions, as_condition(clause.text, "available", ())))
    amounts = [one for one in heard.mentions if one.entity in ("money", "number") and one.overlaps(clause)]
    ceiling = as_condition(clause.text, given["kind"], amounts) if amounts else None
    if ceiling is None or ceiling.fact in [one.fact for one in earlier]:  # it would take the earlier one's place
        ceiling = Condition(clause.text)
    return replace(
        heard,
        conditions=(*heard.conditions, ceiling),
        mentions=tuple(one for one in heard.mentions if one not in amounts),
        asides=(*heard.asides, clause, *amounts),
    )


def _is_same(clause: Mention, known: Mention) -> bool:
    """A known clause covers the model's if it holds all its words, or some of them and means the same."""
    if known.entity != CONDITION or known.role == "available" or not clause.overlaps(known):
        return False
    return clause.role == known.role or (known.start <= clause.start and clause.end <= known.end)
