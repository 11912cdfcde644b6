"""How what is said about an event joins what was said before."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from steward.sdk import Arguments, Param
from steward.sdk.values import CLOCK_KEYS, REPEAT, Mention, as_change, as_value, combine, merge_when

OCCASION = "occasion"  # the role of a title that only marks its day, as a birthday does


def merge_title(param: Param, _held: Arguments, said: Sequence[Mention], _: date) -> Arguments:
    """Merge a title.

    The reader tells an occasion by its title, so the title's role sets `occasion`. Renaming leaves that as it is.
    """
    title = said[0]
    return {param.name: title.value} | ({} if title.role == "new" else {OCCASION: title.role == OCCASION or None})


def merge_time(param: Param, held: Arguments, said: Sequence[Mention], today: date) -> Arguments:
    """Merge a time into `start` or `end`. "Every Monday at nine" gives the repeat as well."""
    said = [as_change(as_value(held.get(param.name, {})), one, today, ("week", "month")) for one in said]
    rules = [one.value[REPEAT] for one in said if REPEAT in one.value]
    said = list(map(_from_then_on, said)) if rules or "repeat" in held else said
    changes = dict(merge_when(param, held, said, today))
    if rules:
        changes["repeat"] = rules[-1]
    if any("time" in one.value.get("to", {}) for one in said):  # "two to three" leaves nothing to find
        changes["find_time"] = None
    return changes | dict(_joined({**held, **changes}, end_is_new=param.name == "end"))


def merge_side(param: Param, held: Arguments, said: Sequence[Mention], _: date) -> Arguments:
    """Merge "before" or "after".

    "After the review" takes the place of the hour. The day stays, to find the review by.
    """
    start = as_value(held.get("start", {}))
    start = start if "period" in start else start.get("from", start)
    return {param.name: said[-1].value, "start": {key: start[key] for key in start if key not in CLOCK_KEYS}}


def merge_nudges(param: Param, held: Arguments, said: Sequence[Mention], _: date) -> Arguments:
    return {param.name: held.get(param.name, 0) + (1 if said[-1].value == "later" else -1)}


def _from_then_on(time: Mention) -> Mention:
    """Turn a period in which a series starts into its first day. Any other period is also where the series ends."""
    return replace(time, value=time.value["from"]) if time.role == "start" and "period" in time.value else time


def _joined(arguments: Arguments, *, end_is_new: bool) -> Arguments:
    """Join a clock time said as the end to the start's range, so that it moves with the start."""
    start, end = (as_value(arguments.get(name, {})) for name in ("start", "end"))
    first = start.get("from", start)
    if "time" not in first or "time" not in end or "period" in start:
        return {}
    if not end_is_new and "to" in start:
        return {"end": None}
    joined = combine({}, {"from": first, "to": end})
    is_forward = "date" in end or joined["to"]["time"] > first["time"]
    return {"start": joined, "end": None} if is_forward else {"start": first}
