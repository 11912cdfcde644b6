"""A tool's declaration as the fields of a form, and as the actions on a read's rows."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import date, time
from decimal import Decimal
from enum import Enum
from typing import Any, Literal, get_args, get_origin

from steward.kernel.errors import Refusal
from steward.kernel.io.plain import plain
from steward.kernel.tools.context import Context
from steward.kernel.tools.tool import REMEMBERED, WHOLE_MESSAGE, Among, Arguments, Param, Tool
from steward.replies.wording import Wording
from steward.values.when import When

Field = dict[str, Any]
KINDS = {When: "when", date: "date", bool: "flag", int: "integer", float: "number", Decimal: "number", str: "text"}
LISTS = {list[str]: "texts", list[When]: "dates"}
COLUMN = "column."


class Form:
    """Builds the fields of a tool's web form.

    `terms` are a proposal's, as JSON, and `arguments` what it was asked with. Either may be empty.
    """

    def __init__(self, ctx: Context, wording: Wording, tool: Tool, arguments: Arguments, terms: Arguments) -> None:
        self._ctx, self._wording, self._tool, self._arguments, self._terms = ctx, wording, tool, arguments, terms

    def fields(self) -> list[Field]:
        tool = self._tool
        settled = (
            tool.form(self._terms) if tool.form else {one.name: None for one in tool.params.values() if _is_said(one)}
        )
        fields = [self._field(tool.params[name], value) for name, value in settled.items() if _kind(tool.params[name])]
        return [one for one in fields if one["choices"] or one["kind"] != "picks"]

    def _field(self, param: Param, settled: Any) -> Field:
        if isinstance(settled, Among):
            held = self._arguments.get(param.name)
            choices = {one: one for one in (*settled.values, *(held or ()))}
            return field_of(param, self._label(param), held, choices) | {"kind": "picks"}
        usual = self._terms.get(REMEMBERED, {}).get(param.preference)
        is_time = param.kind in (When, date)  # the tool may have settled what was said only roughly
        known = [settled, self._terms.get(param.name) if is_time else None, self._arguments.get(param.name), usual]
        value = next((one for one in known if one is not None), None)
        return field_of(param, self._label(param), value, self._choices(param, value)) | self._erasure(param)

    def _erasure(self, param: Param) -> Field:
        """Give the list in which to name an emptied field, since an argument that is left out changes nothing."""
        for other in self._tool.params.values():
            if other.erases and _is_list(other) and param.name in _members(get_args(other.kind)[0]):
                return {"erased_in": {"name": other.name, "value": self._arguments.get(other.name, [])}}
        return {}

    def _label(self, param: Param) -> str:
        """Return a field's label, or else its question, or else the parameter's description."""
        return self._line(f"field.{param.name}") or self._line(f"ask.{param.name}") or param.about

    def _line(self, key: str, values: Mapping[str, Any] | None = None) -> str | None:
        language, tool = self._ctx.language, self._tool
        lines = self._wording.lines_of(language, tool.skill)
        line = lines.get(f"{tool.name}.{key}", lines.get(key))
        if line is None or (values is None and "{" in line):  # it needs what only the tool can give
            return None
        return self._wording.say(language, key, values or {}, tool.name)

    def _choices(self, param: Param, held: Any) -> dict[Any, str]:
        """Return a field's choices with their labels. The held value stays, even if it is no longer on offer."""
        offered: dict[Any, Mapping[str, Any]] = {one: {} for one in _members(param.kind)}
        if param.options and _kind(param) not in LISTS.values():
            with suppress(Refusal):
                found = param.options(self._ctx, self._tool.typed(self._arguments))
                offered = {plain(one.value): one.facts for one in found}
        if offered and held is not None:
            offered.setdefault(held, {})
        return {value: self._option(param, value, facts) for value, facts in offered.items()}

    def _option(self, param: Param, value: Any, facts: Mapping[str, Any]) -> str:
        own = self._line(f"choice.{param.name}.{value}")
        key = f"option.{param.name}" if facts else "option.value"
        return own or self._wording.say(self._ctx.language, key, {"value": value, **facts}, self._tool.name)


def field_of(param: Param, label: str, value: Any, choices: Mapping[Any, str]) -> Field:
    return {
        "label": label,
        "kind": "choice" if choices else _kind(param),
        "value": _written(param, value),
        "choices": [{"value": value, "label": name} for value, name in choices.items()],
        **{name: getattr(param, name) for name in ("name", "entity", "role", "unit", "required", "clears")},
    }


def column_labels(wording: Wording, language: str, tools: Mapping[str, Tool]) -> dict[str, dict[str, str]]:
    """For each read, the lines `column.<field>` of its skill, which head a table of its rows."""

    def labels(read: Tool) -> dict[str, str]:
        keys = (key.removeprefix(f"{read.name}.") for key in wording.lines_of(language, read.skill))
        own = (key for key in keys if key.startswith(COLUMN))
        return {key.removeprefix(COLUMN): wording.say(language, key, {}, read.name) for key in own}

    return {name: found for name, tool in tools.items() if not tool.writes and (found := labels(tool))}


def row_actions(tools: Mapping[str, Tool]) -> dict[str, list[Field]]:
    """For each read, the writes that its rows can start. `takes` gives the row's field for each parameter."""
    found = {name: list(_actions(tool, tools)) for name, tool in tools.items() if not tool.writes}
    found |= {name: found.get(tool.sequel_to, []) for name, tool in tools.items() if tool.sequel_to}
    return {name: actions for name, actions in found.items() if actions}


def _actions(read: Tool, tools: Mapping[str, Tool]) -> Iterator[Field]:
    writes = [tool for tool in tools.values() if tool.writes and not tool.plans and tool.skill == read.skill]
    kinds = {tool.record_param.entity for tool in writes if tool.record_param and (tool.ends or tool.amends)}
    entity = read.lists or (read.record_param and read.record_param.entity) or (len(kinds) == 1 and kinds.pop())
    for tool in writes:
        takers = [one for one in tool.params.values() if one.entity == entity and not one.role]
        if any(one.names_record for one in takers):
            param = max(takers, key=_is_list)
            takes_several = _is_list(param) or (param is tool.record_param and not tool.amends)
            is_whole = tool.missing({param.name: None}) == []  # or else each record would be asked about in turn
            yield {"tool": tool.name, "takes": {param.name: "id"}, "several": takes_several and is_whole}
        elif tool.name == read.leads_to and (needed := tool.missing({})):
            yield {"tool": tool.name, "takes": {name: name for name in needed}, "several": False}


def _is_list(param: Param) -> bool:
    return get_origin(param.kind) is list


def _is_said(param: Param) -> bool:
    """Whether users know its values, as they do not know ids."""
    is_hidden = param.names_record or param.entity.endswith("_id") or param.entity == WHOLE_MESSAGE
    return bool(param.options) or not is_hidden


def _kind(param: Param) -> str | None:
    return "choice" if _members(param.kind) else KINDS.get(param.kind) or LISTS.get(param.kind)


def _members(kind: Any) -> list[Any]:
    if isinstance(kind, type) and not get_origin(kind) and issubclass(kind, Enum):
        return [one.value for one in kind]
    return list(get_args(kind)) if get_origin(kind) is Literal else []


def _written(param: Param, value: Any) -> Any:
    """A time as ISO 8601, with the day or the clock time alone if that is all it has, and any end after a slash."""
    if value is None or param.kind not in (When, list[When]):
        return value
    if param.kind is not When:
        return [plain(day) for one in value if (day := When.of(one).day)]
    when = When.of(value)
    start, end = _moment(when.day, when.clock), _moment(when.last_day, when.until)
    return f"{start}/{end}" if start and end else start or None


def _moment(day: date | None, clock: time | None) -> str:
    return "T".join(filter(None, [plain(day), clock.strftime("%H:%M") if clock else None]))
