"""Paths into the results of earlier steps, such as `search.rows.0.id`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import is_dataclass
from typing import Any

from steward.kernel.io.plain import plain
from steward.kernel.plans.plan import BadPlan, Step

NOT = "not "
Results = Mapping[str, Mapping[str, Any]]  # by the step's id


class NothingThere(Exception):
    """The path is sound, but leads past the end of a list or to no value."""

    def __init__(self, path: str) -> None:
        super().__init__(path)
        self.path = path


def source_of(path: str) -> str:
    return path.removeprefix(NOT).partition(".")[0]


def needs(step: Step) -> list[str]:
    """The ids of the steps that it depends on."""
    paths = [] if step.only_if is None else [step.only_if]
    _replaced(dict(step.arguments).values(), paths.append)
    return list(dict.fromkeys([*step.after, *map(source_of, paths)]))


def arguments_of(step: Step, results: Results) -> dict[str, Any]:
    values = _replaced(step.arguments.values(), lambda path: plain(_at(step, path, results)))
    return {name: value for name, value in zip(step.arguments, values, strict=True) if value is not None}


def is_wanted(step: Step, results: Results) -> bool:
    if step.only_if is None:
        return True
    try:
        found = bool(_at(step, step.only_if.removeprefix(NOT), results))
    except NothingThere:
        found = False
    return found != step.only_if.startswith(NOT)


def _replaced(values: Any, follow: Callable[[str], Any]) -> list[Any]:
    """Replace each `{"from": path}` in the values by `follow(path)`.

    A span of time has a `from` too, but that is never text.
    """

    def visit(value: Any) -> Any:
        if not isinstance(value, Mapping):
            return _replaced(value, follow) if isinstance(value, list | tuple) else value
        if len(value) == 1 and isinstance(value.get("from"), str):
            return follow(value["from"])
        return {name: visit(part) for name, part in value.items()}

    return [visit(value) for value in values]


def _at(step: Step, path: str, results: Results) -> Any:
    value: Any = results
    for part in path.split("."):
        value = vars(value) if is_dataclass(value) else value
        if isinstance(value, list | tuple) and part.removeprefix("-").isdecimal():
            value = value[int(part)] if -len(value) <= int(part) < len(value) else None
        elif isinstance(value, Mapping) and part in value:
            value = value[part]
        else:
            known = list(value) if isinstance(value, Mapping) else []
            raise BadPlan("plans.dangling_path", id=step.id, path=path, name=part, known=known)
        if value is None:
            raise NothingThere(path)
    return value
