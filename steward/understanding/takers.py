"""Which of a tool's parameters a value is for, by what they declare."""

from __future__ import annotations

from datetime import date

from steward.kernel.tools.tool import Param, Tool
from steward.values.mention import Mention
from steward.values.when import When

OLD, END, REPEAT, KEPT = "old", "end", "repeat", "kept"
OPPOSITES = {"earlier": "later", "shorter": "longer"}  # roles that give a negative value
STAND_INS = (None, "start", "new", "added")  # roles that a parameter with no role of its own takes
AMOUNTS = {"number": ("quantity", "money"), "quantity": ("number",)}  # what else an amount may be given for
HOURS = {str(hour) for hour in range(1, 25)}


def takes(tool: Tool, mention: Mention) -> bool:
    entity = "time" if mention.entity == "length" else mention.entity
    plain = any(param.entity == entity for param in tool.params.values() if not is_direct(param))
    return plain or taker(tool, mention) is not None


def is_direct(param: Param) -> bool:
    """Whether a value goes straight in. A span's dates and plain names wait as loose values, to be weighed together."""
    if param.kind is date:
        return param.role is None
    return param.kind is not str or param.identifies or param.verbatim or bool(param.role)


def taker(tool: Tool, mention: Mention) -> Param | None:
    """The direct parameter for a value. A bare number may be an hour."""
    role = OPPOSITES.get(mention.role or "", mention.role)
    is_hour = mention.entity == "number" and role in (None, OLD, END) and mention.value["amount"] in HOURS
    direct = [one for one in tool.params.values() if is_direct(one) and (one.kind is not date or _is_day(mention))]
    params = [one for one in direct if one.entity == mention.entity]
    params = params or [one for one in direct if one.entity in AMOUNTS.get(mention.entity, ()) and not one.role]
    if is_hour and not any(one.role == role for one in params):
        params = [one for one in direct if one.kind is When]
    if mention.entity == "length" and role is None:
        params = [one for one in params if one.unit in mention.value]
    if mention.negated:
        return None
    if role == KEPT:  # what is to be left alone must never become what is acted on
        return next((one for one in params if one.role == KEPT), None)
    stands_in = [one for one in params if one.role is None and (role in STAND_INS or one.identifies)]
    return next((one for one in params if one.role == role), next(iter(stands_in), None))


def _is_day(mention: Mention) -> bool:
    """ "Next week" and "at three" name none."""
    if mention.entity != "time" or "period" in mention.value:
        return False
    return bool(mention.value.get("from", mention.value).keys() & {"date", "candidates", "invalid"})


def identifies(tool: Tool, mention: Mention) -> bool:
    param = taker(tool, mention)
    return bool(param and param.identifies and mention.role != "new")
