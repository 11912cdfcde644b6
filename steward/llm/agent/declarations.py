"""Tools as a model is shown them, from their declarations."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date
from decimal import Decimal
from typing import Any, Literal, get_args, get_origin

from steward.kernel.modes import Mode, Verdict, permits
from steward.kernel.tools.tool import Param, Tool
from steward.llm.replies import Function
from steward.llm.schemas import Schema, list_of, loose_record, one_of
from steward.understanding import intents
from steward.values.when import When

RUN_PLAN = intents.PLAN  # a model reaches it through `create_plan`
STATEMENT = "request_changes_anything"
TYPES = {str: "string", bool: "boolean", int: "integer", float: "number", Decimal: "string", date: "string"}
FORMATS = {date: " (YYYY-MM-DD)", When: " (ISO 8601)", Decimal: " (a decimal number)"}
YES_NO = {"yes": True, "no": False}
CORRECTIONS = ("later", "longer", "removed")


def allowed(tools: Mapping[str, Tool], mode: Mode) -> dict[str, Tool]:
    """Return the tools that the mode does not deny, and whose required values a model can give."""
    return {
        name: tool
        for name, tool in tools.items()
        if permits(mode, tool.effect) is not Verdict.DENY
        and not tool.relays
        and all(_schema(tool.params[needed].kind) for needed in tool.missing({}))
    }


def function(name: str, description: str, optional: Mapping[str, Schema] | None = None, **fields: Schema) -> Function:
    """Build a function's schema, with the field in which every call states whether the request changes anything."""
    return Function(name, description, loose_record({STATEMENT: {"type": "boolean"}, **fields}, optional or {}))


def function_of(tool: Tool) -> Function:
    """Describe a tool as a function. Even a required value may be left out, since the form can ask the user for it."""
    return function(tool.name, f"[{'write' if tool.writes else 'read'}] {tool.description}", fields_of(tool))


def fields_of(tool: Tool) -> dict[str, Schema]:
    return {
        name: (one_of(YES_NO) if _takes_no(tool, param) else schema)
        | {"description": param.about + FORMATS.get(param.kind, "")}
        for name, param in tool.params.items()
        if (schema := _schema(param.kind)) and not _is_hidden(tool, param)
    }


def given(tool: Tool, arguments: Mapping[str, Any]) -> dict[str, Any]:
    """A model's checked arguments, as the tool takes them."""
    return {
        name: YES_NO[value] if _takes_no(tool, tool.params[name]) else value
        for name, value in arguments.items()
        if name != STATEMENT
    }


def _takes_no(tool: Tool, param: Param) -> bool:
    """Whether a flag is given as yes or no, so that it can be turned off.

    Otherwise `false` means that nothing was said.
    """
    return param.kind is bool and (param.required or param.takes_no or (tool.writes and not param.identifies))


def _is_hidden(tool: Tool, param: Param) -> bool:
    """Whether the parameter is hidden from the model.

    That is one that is declared so, or that corrects something which does not exist yet.
    """
    return param.user_only or (param.role in CORRECTIONS and not (tool.amends or tool.plans))


def _schema(kind: Any) -> Schema | None:
    if get_origin(kind) is Literal:
        return one_of(get_args(kind))
    if get_origin(kind) is list:
        items = _schema(get_args(kind)[0])
        return list_of(items) if items else None
    name = "string" if kind is When else TYPES.get(kind)
    return {"type": name} if name else None
