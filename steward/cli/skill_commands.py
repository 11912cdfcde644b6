"""Puts the commands that skills declare among Steward's own."""

from __future__ import annotations

import os
from collections.abc import Iterable
from contextlib import suppress
from copy import copy
from functools import cache, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from steward.cli.mistakes import OneLineErrorGroup
from steward.cli.needs import require_skill
from steward.kernel.errors import SetupError

if TYPE_CHECKING:
    from steward.kernel.skill import Skill
    from steward.sdk.commands import Host


class WithSkills(OneLineErrorGroup):
    """A group that also has what skills declare under its `words`.

    A project's own skills are loaded only for a name that is not Steward's, so a broken one stops no other command.
    """

    def __init__(self, *arguments: Any, words: tuple[str, ...] = (), **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.words = words

    def list_commands(self, ctx: click.Context) -> list[str]:
        names = self.our_names()
        with suppress(SetupError):
            names += sorted(self._declared(project_skills()).keys() - names)
        return names

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return self.our_command(cmd_name) or self._command(cmd_name, project_skills())

    def our_names(self) -> list[str]:
        return sorted([*self.commands, *self._declared(_built_in_skills())])

    def our_command(self, name: str) -> click.Command | None:
        return self.commands.get(name) or self._command(name, _built_in_skills())

    def _command(self, name: str, skills: Iterable[Skill]) -> click.Command | None:
        skill = self._declared(skills).get(name)
        return _command_of(skill, " ".join([*self.words, name])) if skill else None

    def _declared(self, skills: Iterable[Skill]) -> dict[str, Skill]:
        """Map the name of each of this group's commands to the skill that declares it."""
        paths = ((skill, path.split(" ")) for skill in skills for path in skill.commands)
        return {path[-1]: skill for skill, path in paths if tuple(path[:-1]) == self.words}


def refuse_unreachable(root: click.Command) -> None:
    """Raise if a command of the project's own cannot be run, as its name is taken or its group takes none."""
    context = click.Context(root)
    for skill in project_skills():
        for path in skill.commands:
            found: click.Command | None = root
            for word in path.split(" "):
                found = found.get_command(context, word) if isinstance(found, WithSkills) else None
            if found is not _command_of(skill, path):
                raise SetupError(
                    f"The {skill.name} skill cannot have the command `steward {path}`. "
                    "Give it one word that no other command has, or put `demo` before such a word."
                )


def open_host() -> Host:
    """What `steward.sdk.commands.current_host()` returns."""
    from steward.assistant import current
    from steward.sdk.commands import Host

    assistant = current()
    return Host(
        assistant.database,
        assistant.executor.jobs.workshop,
        assistant.settings.timezone,
        assistant.settings.now,
        lambda key, **values: assistant.wording.say("en", key, values),
        assistant.make_personal,
    )


def _command_of(skill: Skill, path: str) -> click.Command:
    from steward.kernel.skill import imported

    try:
        command = imported(skill.commands[path])
    except (ImportError, AttributeError, ValueError) as error:
        raise SetupError(f"The {skill.name} skill's command `steward {path}` cannot be loaded: {error}.") from error
    if not isinstance(command, click.Command):
        raise SetupError(f"The {skill.name} skill's command `steward {path}` lacks `@click.command()`.")
    return _mounted(command, skill.name)


@cache
def _mounted(command: click.Command, skill: str) -> click.Command:
    """Copy a command so that it says so in a project that lacks its skill. Its help is there all the same."""
    if isinstance(command, click.Group):
        group = OneLineErrorGroup()
        vars(group).update(vars(command), commands={n: _mounted(one, skill) for n, one in command.commands.items()})
        return group

    @wraps(callback := command.callback or (lambda: None))
    def checked(*arguments: Any, **options: Any) -> Any:
        require_skill(skill)
        return callback(*arguments, **options)

    mounted = copy(command)
    mounted.callback = checked
    return mounted


def _built_in_skills() -> Iterable[Skill]:
    from steward.project.skills import BUILT_IN

    return BUILT_IN.values()


def project_skills() -> Iterable[Skill]:
    """Load the project's own skills without reading the settings, which would make a data folder for `--help`."""
    from steward.project.skills import own_skills
    from steward.project.template import locate_project

    named = os.environ.get("STEWARD_PROJECT")
    return own_skills(locate_project(Path(named).expanduser().absolute() if named else None))
