"""Which skills a project has: those of ours whose data it holds, and its own under `skills/`."""

from __future__ import annotations

import sys
import traceback
from collections.abc import Iterable, Sequence
from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from steward.kernel.errors import SetupError
from steward.kernel.skill import Skill
from steward.kernel.tools.tool import Tool
from steward.kernel.undo.tool import with_undo
from steward.skills import SKILLS
from steward.skills.memory import with_memory

OWN, CORE, MEMORY = "skills", "core", "memory"
BUILT_IN = {skill.name: skill for skill in SKILLS}


@cache
def skills_of(project: Path) -> tuple[Skill, ...]:
    ours = [name for name in BUILT_IN if (project / "data" / name / "wording").is_dir()]
    skills = (*own_skills(project), *(BUILT_IN[name] for name in ours if name not in (MEMORY, CORE)))
    return with_undo(*with_memory(*skills) if MEMORY in ours else skills)


def own_skills(project: Path) -> list[Skill]:
    """Load the skills under the project's `skills/`.

    A module or package whose name begins with an underscore is skipped.
    """
    names = [module.name for module in iter_modules([str(project / OWN)]) if not module.name.startswith("_")]
    if names and str(project) not in sys.path:
        sys.path.insert(0, str(project))
    return [_loaded(project, name) for name in names]


def migrations_of(skills: Sequence[Skill]) -> list[Path]:
    """Return the skills' migration folders, and always the built-in ones', so that any database of ours opens."""
    return list(dict.fromkeys(skill.migrations for skill in (*SKILLS, *skills) if skill.migrations))


def absent_entities(tools: Iterable[Tool]) -> set[str]:
    """Return the built-in skills' entities that none of these tools takes.

    One skill's examples may mark another's, as memory's mark a room type.
    """

    def taken(some: Iterable[Tool]) -> set[str]:
        return {param.entity for tool in some for param in tool.params.values()}

    return taken(tool for skill in SKILLS for tool in skill.tools.values()) - taken(tools)


def _loaded(project: Path, name: str) -> Skill:
    if name in BUILT_IN:
        raise SetupError(f"{OWN}/{name} has the name of one of Steward's own skills. Rename it.")
    try:
        module = import_module(f"{OWN}.{name}")
    except Exception as error:
        raise SetupError(f"{_place_of(error, project) or f'{OWN}/{name}'}: {type(error).__name__}: {error}") from error
    skill = next((one for one in vars(module).values() if isinstance(one, Skill) and one.name == name), None)
    if skill is None:
        raise SetupError(f'{OWN}/{name} holds no Skill("{name}"). If it is a helper, name it _{name}.')
    return skill


def _place_of(error: Exception, project: Path) -> str | None:
    """The last line of the project's own code that ran."""
    frames = [one for one in traceback.extract_tb(error.__traceback__) if one.filename.startswith(str(project / OWN))]
    return f"{Path(frames[-1].filename).relative_to(project)}, line {frames[-1].lineno}" if frames else None
