"""Tools as a model is shown them, from their declarations."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date
from decimal import Decimal
from typing import Any, Literal, get_args, get_origin

from steward.kernel.modes import Mode, Verdict, permits
from steward.kernel.tools.tool import Param, Tool
from steward.llm.replies import Function
from steward.llm.schemas import Schema, list_of, nullable, one_of, record
from steward.values.when import When

RUN_PLAN = "run_plan"  # a model reaches it through `create_plan`
STATEMENT = "request_changes_anything"
TYPES = {str: "string", bool: "boolean", int: "integer", float: "number", Decimal: "string", date: "string"}
FORMATS = {date: " (YYYY-MM-DD)", When: " (ISO 8601)", Decimal: " (a decimal number)"}
CORRECTIONS = ("later", "longer", "removed")


def allowed(tools: Mapping[str, Tool], mode: Mode) -> dict[str, Tool]:
    """Those that the mode does not deny, and whose required values a model can give."""
    return {
        name: tool
        for name, tool in tools.items()
        if permits(mode, tool.effect) is not Verdict.DENY
        and not tool.relays
        and all(_schema(tool.params[needed].kind) for needed in tool.missing({}))
    }


def function(name: str, description: str, **fields: Schema) -> Function:
    """Whatever a model calls first, it thereby states whether the request changes anything."""
    return Function(name, description, record(**{STATEMENT: {"type": "boolean"}}, **fields))


def function_of(tool: Tool) -> Function:
    return function(tool.name, f"[{'write' if tool.writes else 'read'}] {tool.description}", **fields_of(tool))


def fields_of(tool: Tool) -> dict[str, Schema]:
    """Even a required value may be null, since the form can ask the user for it."""
    return {
        name: nullable(schema) | {"description": param.about + FORMATS.get(param.kind, "")}
        for name, param in tool.params.items()
        if (schema := _schema(param.kind)) and not _is_for_form(tool, param)
    }


def given(arguments: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in arguments.items() if name != STATEMENT and value not in (None, "", [])}


def _is_for_form(tool: Tool, param: Param) -> bool:
    """Only a user can insist on a clash, or correct something that does not exist yet."""
    return param.entity == "insist" or (param.role in CORRECTIONS and not (tool.amends or tool.plans))


def _schema(kind: Any) -> Schema | None:
    if get_origin(kind) is Literal:
        return one_of(get_args(kind))
    if get_origin(kind) is list:
        items = _schema(get_args(kind)[0])
        return list_of(items) if items else None
    name = "string" if kind is When else TYPES.get(kind)
    return {"type": name} if name else None
