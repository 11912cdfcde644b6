"""The health checks that skills declare."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial

from steward.devtools.doctor.database import stored
from steward.kernel.errors import SetupError
from steward.kernel.interfaces.health import Checkup, HealthCheck, Result
from steward.kernel.skill import Skill, imported
from steward.project.skills import BUILT_IN, own_skills
from steward.settings import Settings


def built_in(name: str, settings: Settings) -> Iterable[Result]:
    """Run one of our skills' checks, in any project: a database may hold accounts of a skill that the project lacks."""
    checks = {part: check for skill in BUILT_IN.values() for part, check in skill.health_checks.items()}
    return run(checks[name], settings)


def own_checks(settings: Settings) -> list[tuple[str, HealthCheck | str]]:
    return [pair for skill in loadable_skills(settings) for pair in skill.health_checks.items()]


def loadable_skills(settings: Settings) -> list[Skill]:
    """Return the project's own skills. There are none if one fails to load, which `Project` reports."""
    try:
        return own_skills(settings.project)
    except SetupError:
        return []


def run(check: HealthCheck | str, settings: Settings) -> Iterable[Result]:
    return imported(check)(Checkup(partial(stored, settings), settings.data))
