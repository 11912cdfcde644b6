"""Builds the memory skill from the preferences that the other skills declare."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial, update_wrapper

from steward.sdk import Context, ParameterError, Remembered, Skill, users
from steward.skills.memory import habits, params, tools
from steward.skills.memory.catalogue import Catalogue
from steward.skills.memory.zones import zone_called


def with_memory(*skills: Skill) -> tuple[Skill, ...]:
    """Return those skills, and one that serves their preferences."""
    own = [
        Remembered(users.TIMEZONE, params.Zone, _zone, implied_by="country"),
        Remembered(users.LANGUAGE, params.Language, _language),
    ]
    memory = Skill("memory", preferences=own)
    catalogue = Catalogue([*skills, memory])
    memory.suggest = partial(habits.worth_offering, catalogue)
    memory.declare(_given(tools.remember, catalogue), params.to_remember(catalogue), note=True)
    memory.declare(_given(tools.recall, catalogue), params.to_recall(catalogue), note=False)
    memory.declare(_given(tools.forget, catalogue), params.to_forget(catalogue), note=True)
    return (*skills, memory)


def _given(tool: Callable[..., object], catalogue: Catalogue) -> Callable[..., object]:
    """Return the tool with the catalogue as its first argument, under its own name and docstring."""
    return update_wrapper(partial(tool, catalogue), tool)


def _zone(_ctx: Context, said: str) -> str:
    if zone := zone_called(said):
        return zone
    raise ParameterError("unknown_zone", said=said)


def _language(_ctx: Context, said: str) -> str:
    if said not in users.LANGUAGES:
        raise ParameterError("unknown_language", said=said)
    return said
