"""Whether Steward can run here: each part is tried for real, and nothing is created, migrated or sent to anyone."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from importlib import import_module
from typing import Any

from steward.kernel.errors import SetupError
from steward.kernel.interfaces.health import Result, State, failed
from steward.telemetry.redaction import SecretRedactor

__all__ = ["Result", "State", "examine"]

BY_A_SKILL = "skills:built_in"
# Imported one by one, so that a broken package fails only the parts that need it.
ON_SETTINGS = {
    "Project": "project:files",
    "Model": "project:model",
    "Encoders": "project:encoders",
    "Database": "database:database",
    "Redis": "services:redis",
    "LLM": "llm:llm",
    "CalDAV": BY_A_SKILL,
    "Sign-ins": "sign_ins:sign_ins",
    "SMTP": BY_A_SKILL,
    "IMAP": BY_A_SKILL,
}


def examine() -> Iterator[tuple[str, Result]]:
    """Check each part in turn, and yield its name with what was found. The project's own skills come last."""
    yield from _part("Python", _imported("installation:python"))
    yield from _part("Packages", _imported("installation:packages"))
    usable: list[object] = []
    yield from _part("Settings", _imported("settings:settings"), usable.append)
    if not usable:
        return
    for name, check in ON_SETTINGS.items():
        yield from _part(name, _imported(check), *[name] * (check == BY_A_SKILL), *usable)
    try:
        own = _imported("skills:own_checks")(*usable)
    except Exception:  # a package is broken, which the parts above have reported
        return
    for name, check in own:
        yield from _part(name, _imported("skills:run"), check, *usable)


def _imported(path: str) -> Callable[..., Any]:
    """Return a function that imports the named one only when it is called."""
    module, name = path.split(":")
    return lambda *given: getattr(import_module(f"{__name__}.{module}"), name)(*given)


def _part(name: str, check: Callable[..., Iterable[Result]], *given: object) -> Iterator[tuple[str, Result]]:
    for result in _results(check, given):
        yield name, replace(result, text=SecretRedactor(os.environ).message(" ".join(result.text.split())))


def _results(check: Callable[..., Iterable[Result]], given: Iterable[object]) -> Iterator[Result]:
    try:
        yield from check(*given)
    except SetupError as error:
        yield failed(str(error))
    except Exception as error:
        yield failed(f"It could not be checked ({type(error).__name__}: {error}). Mend what fails above first.")
