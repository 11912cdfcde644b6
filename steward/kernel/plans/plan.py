"""What a planner returns, whether it is code, a person or a model."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import MISSING, dataclass, field, fields
from typing import Any, TypeVar, get_type_hints

from pydantic import ValidationError, parse_obj_as

from steward.kernel.errors import ParameterError
from steward.kernel.io.plain import plain
from steward.kernel.task import Condition

T = TypeVar("T")


class BadPlan(ParameterError):
    """The plan cannot run as it is written. Its author can mend it."""


@dataclass(frozen=True)
class Step:
    """One tool call in a plan. An argument may be `{"from": "search.rows.0.id"}`, a path into an earlier step's result.

    `only_if` is such a path, which must lead to something true or not empty. `not <path>` is the opposite.
    """

    id: str
    tool: str
    arguments: Mapping[str, Any] = field(default_factory=dict)
    after: Sequence[str] = ()
    only_if: str | None = None
    conditions: Sequence[Condition] = ()


@dataclass(frozen=True)
class Constraint:
    kind: str
    values: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Plan:
    """A goal, with its steps and constraints.

    `terms` are the planner's own values for the wording. A yes holds only while they stay the same.
    """

    goal: str
    steps: Sequence[Step]
    constraints: Sequence[Constraint] = ()
    terms: Mapping[str, Any] = field(default_factory=dict)
    risks: Sequence[str] = ()

    def to_json(self) -> dict[str, Any]:
        return dict(plain(self))

    @classmethod
    def from_json(cls, stored: Any) -> Plan:
        given = _fields(cls, stored, "plan")
        parts = {"steps": _step, "constraints": _constraint, "risks": _text}
        lists = {name: _each(read, given.get(name, ()), name) for name, read in parts.items()}
        return cls(_text(given["goal"], "goal"), terms=_mapping(given.get("terms", {}), "terms"), **lists)


@dataclass(frozen=True)
class Written:
    """A write step, as a constraint sees it: its arguments with references filled in, and its preview's values."""

    step: str
    tool: str
    arguments: Mapping[str, Any]
    facts: Mapping[str, Any]
    result: Mapping[str, Any]
    effect: object = None


def typed_values(kind: type[T], values: Mapping[str, Any], where: str) -> T:
    """A constraint's values, as a dataclass. A misspelt name is refused, since it would protect nothing."""
    hints, typed = get_type_hints(kind), {}
    for name, value in _fields(kind, values, where).items():
        try:
            typed[name] = parse_obj_as(hints[name], value)
        except ValidationError:
            raise BadPlan("plans.bad_value", where=f"{where}.{name}", value=plain(value)) from None
    return kind(**typed)


def _step(stored: Any, where: str) -> Step:
    given = _fields(Step, stored, where)
    return Step(
        _text(given["id"], f"{where}.id"),
        _text(given["tool"], f"{where}.tool"),
        _mapping(given.get("arguments", {}), f"{where}.arguments"),
        _each(_text, given.get("after", ()), f"{where}.after"),
        _text(given["only_if"], f"{where}.only_if") if "only_if" in given else None,
        _each(_condition, given.get("conditions", ()), f"{where}.conditions"),
    )


def _condition(stored: Any, where: str) -> Condition:
    return typed_values(Condition, {"text": "", **_mapping(stored, where)}, where)


def _constraint(stored: Any, where: str) -> Constraint:
    given = _fields(Constraint, stored, where)
    return Constraint(_text(given["kind"], f"{where}.kind"), _mapping(given.get("values", {}), f"{where}.values"))


def _fields(kind: Any, stored: Any, where: str) -> dict[str, Any]:
    known = {one.name: one.default is MISSING and one.default_factory is MISSING for one in fields(kind)}
    for name in (name for name in _mapping(stored, where) if name not in known):
        raise BadPlan("plans.unknown_field", where=where, name=name, known=list(known))
    given = {name: value for name, value in stored.items() if value is not None}
    for name in (name for name, required in known.items() if required and name not in given):
        raise BadPlan("plans.missing_field", where=where, name=name)
    return given


def _each(read: Any, stored: Any, where: str) -> Any:
    if not isinstance(stored, list | tuple):
        raise BadPlan("plans.wrong_type", where=where, wanted="list")
    return tuple(read(one, f"{where}.{position}") for position, one in enumerate(stored))


def _mapping(stored: Any, where: str) -> Mapping[str, Any]:
    if not isinstance(stored, Mapping):
        raise BadPlan("plans.wrong_type", where=where, wanted="mapping")
    return stored


def _text(stored: Any, where: str) -> str:
    if not isinstance(stored, str):
        raise BadPlan("plans.wrong_type", where=where, wanted="text")
    return stored
