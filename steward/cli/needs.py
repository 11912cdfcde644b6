"""What a command says in a project that lacks the skill that it needs."""

from __future__ import annotations

from steward.kernel.errors import SetupError


def require_skill(name: str) -> None:
    if cause := lack_of(name):
        raise SetupError(cause)


def lack_of(name: str) -> str | None:
    """The line to say, if the project lacks that skill."""
    from steward.project.skills import skills_of
    from steward.settings import Settings

    project = Settings.from_environment().project
    if any(skill.name == name for skill in skills_of(project)):
        return None
    return f"This project has no {name} skill. `steward init {project} --skills {name}` adds it."


def lack_of_feature(feature: str) -> str | None:
    """The line to say, if none of the project's skills uses that feature of a sign-in."""
    from steward.project.skills import BUILT_IN, skills_of
    from steward.settings import Settings

    if any(feature in skill.sign_ins for skill in skills_of(Settings.from_environment().project)):
        return None
    return lack_of(next(skill.name for skill in BUILT_IN.values() if feature in skill.sign_ins))
