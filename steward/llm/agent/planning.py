"""The functions by which a model plans, and the kernel's types for what it returns."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Any

from steward.kernel.plans import Constraint, Step
from steward.kernel.tools.tool import Tool
from steward.llm.agent.declarations import fields_of, function, given
from steward.llm.errors import Malformed
from steward.llm.replies import Function
from steward.llm.schemas import Schema, checked, list_of, nullable, one_of, record, relaxed

CREATE_PLAN, OUTLINE = "create_plan", "outline"
STEP_ID = re.compile(r"[A-Za-z0-9_]{1,20}")
TEXT: Schema = {"type": "string"}
VALUE: Schema = {"anyOf": [TEXT, {"type": "number"}, {"type": "boolean"}, list_of(TEXT), {"type": "null"}]}


def create_plan(about: str, tools: Mapping[str, Tool], kinds: Mapping[str, str]) -> Function:
    """Arguments are pairs, checked in code. A schema for each tool would double the size of every request."""
    argument = record(name=TEXT, value=VALUE, from_path=nullable(TEXT))
    step = record(id=TEXT, tool=one_of(tools), arguments=list_of(argument), after=list_of(TEXT), only_if=nullable(TEXT))
    return function(CREATE_PLAN, about, constraints=_constraints(kinds), steps=list_of(step))


def outline(about: str, kinds: Mapping[str, str]) -> Function:
    return function(OUTLINE, about, constraints=_constraints(kinds), steps=list_of(TEXT))


def constraints_of(arguments: Mapping[str, Any]) -> list[Constraint]:
    return [
        Constraint(one["kind"], given({pair["name"]: pair.get("value") for pair in one["values"]}))
        for one in arguments["constraints"]
    ]


def steps_of(arguments: Mapping[str, Any], tools: Mapping[str, Tool]) -> list[Step]:
    """The engine checks the graph."""
    steps = [_step(one, tools[one["tool"]]) for one in arguments["steps"]]
    if not any(tools[step.tool].writes for step in steps):
        raise Malformed("the plan has no write; call the reads themselves")
    return steps


def _constraints(kinds: Mapping[str, str]) -> Schema:
    return list_of(record(kind=one_of(kinds), values=list_of(record(name=TEXT, value=VALUE))))


def _step(written: Mapping[str, Any], tool: Tool) -> Step:
    if not STEP_ID.fullmatch(written["id"]):
        raise Malformed("a step's id must be at most 20 letters, digits or underscores")
    pairs: Sequence[Mapping[str, Any]] = written["arguments"]
    paths = {one["name"]: {"from": one["from_path"]} for one in pairs if one.get("from_path")}
    values = given({one["name"]: one.get("value") for one in pairs if one["name"] not in paths})
    checked(values | dict.fromkeys(paths), relaxed(record(**fields_of(tool))))
    return Step(written["id"], tool.name, values | paths, tuple(written["after"]), written.get("only_if") or None)
