"""Which of a tool's parameters a value is for, by what they declare. Nothing else decides that."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from steward.kernel.tools.tool import ANY_NAME, Param, Tool
from steward.understanding.conditions import is_foreign
from steward.values.mention import Mention
from steward.values.merging import OPPOSITES
from steward.values.when import When

OLD, NEW, END, KEPT, ADDED, REMOVED = "old", "new", "end", "kept", "added", "removed"
EITHER = "either"  # the role of a value in a change that is the new one, unless it describes the record
ANCHOR = "anchor"  # the role of a record that a time is counted from, and the entity that says on which side
STAND_INS = (None, "start", NEW, ADDED, EITHER)  # roles that a parameter with no role of its own takes
AMOUNTS = {"number": ("quantity", "money"), "quantity": ("number",)}  # what else an amount may be given for
HOURS = {str(hour) for hour in range(1, 25)}


def bind(tool: Tool, mentions: Sequence[Mention], asked: Param | None = None) -> list[tuple[Param, Mention]]:
    """Pair each value with its parameter.

    While the user is choosing among records, a time describes one. A lone number is for what was `asked`.
    """
    is_lone_number = [(one.entity, one.role) for one in mentions] == [("number", None)]
    if (
        asked
        and is_lone_number
        and not asked.role
        and param_for(replace(tool, params={asked.name: asked}), mentions[0])
    ):
        return [(asked, mentions[0])]
    if asked and (asked is tool.record_param or asked.role == OLD):
        mentions = [replace(one, role=one.role or OLD) if one.entity == "time" else one for one in mentions]
    has_clock = any(one.entity == "time" and "time" in one.value.get("from", one.value) for one in mentions)
    pairs = [(param, one) for one in mentions if (param := param_for(tool, one))]
    return [(param, one) for param, one in pairs if not (has_clock and _is_bare_hour(param, one))]


def takes(tool: Tool, mention: Mention) -> bool:
    entity = "time" if mention.entity == "length" else mention.entity
    plain = any(param.entity == entity for param in tool.params.values() if not is_direct(param))
    return plain or param_for(tool, mention) is not None


def is_direct(param: Param) -> bool:
    """Whether a value goes straight in. A range's dates and plain names wait, to be weighed together."""
    if param.kind is date:
        return param.role in (None, NEW)
    return param.kind is not str or param.identifies or param.verbatim or bool(param.role)


def param_for(tool: Tool, mention: Mention) -> Param | None:
    """The direct parameter for a value. A bare number may be an hour. None takes a sum in another currency."""
    if mention.entity == "money" and is_foreign(mention):
        return None
    role = OPPOSITES.get(mention.role or "", mention.role)
    is_hour = mention.entity == "number" and role in (None, OLD, END, ANCHOR) and mention.value["amount"] in HOURS
    is_name = isinstance(mention.value, str) and not mention.is_fixed
    direct = [one for one in tool.params.values() if is_direct(one) and (one.kind is not date or _is_day(mention))]
    params = [one for one in direct if one.entity == mention.entity]
    params = params or [one for one in direct if one.entity == ANY_NAME and is_name]
    params = params or [one for one in direct if one.entity in AMOUNTS.get(mention.entity, ()) and not one.role]
    params = [one for one in params if one.entity != "quantity" or one.unit in (None, mention.value.get("unit"))]
    if is_hour and not any(one.role == role for one in params):
        params = [one for one in direct if one.kind is When]
    if mention.entity == "length" and role is None:
        params = [one for one in params if one.unit in mention.value]
    if mention.negated or role == KEPT:  # what is to be left alone must never become what is acted on
        return next((one for one in params if one.role == KEPT), None)
    stands_in = [one for one in params if one.role is None and (role in STAND_INS or one.identifies)]
    stands_in += [one for one in params if one.role == NEW and role in STAND_INS]
    return next((one for one in params if one.role == role), next(iter(stands_in), None))


def _is_day(mention: Mention) -> bool:
    """Whether the value names a day, which "next week" and "at three" do not."""
    if mention.entity != "time" or "period" in mention.value:
        return False
    return bool(mention.value.get("from", mention.value).keys() & {"date", "candidates", "invalid"})


def identifies(tool: Tool, mention: Mention) -> bool:
    param = param_for(tool, mention)
    return bool(param and param.identifies and mention.role != NEW)


def is_exception(tool: Tool, mention: Mention) -> bool:
    param = param_for(tool, mention)
    return mention.negated or mention.role == KEPT or bool(param and param.spares)


def is_withdrawn(tool: Tool, arguments: Mapping[str, Any], mention: Mention) -> bool:
    """Whether an old time only takes back the one asked for, as in "not four, five", and describes no record."""
    if mention.entity != "time" or mention.role != OLD:
        return False
    names = [name for name, one in tool.params.items() if one.kind is When and not one.identifies and name in arguments]
    said, held = When.of(mention.value), [When.of(arguments[name]) for name in names]
    return bool(said.day or said.clock) and any(
        said.day in (None, one.day) and said.clock in (None, one.clock) for one in held
    )


def _is_bare_hour(param: Param, mention: Mention) -> bool:
    return mention.entity == "number" and not mention.role and param.kind is When
