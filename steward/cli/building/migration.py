"""`steward migration`."""

from __future__ import annotations

import click

from steward.kernel.errors import SetupError
from steward.project.skills import BUILT_IN, skills_of
from steward.project.template import require_own_project
from steward.settings import Settings


@click.command()
@click.argument("name", metavar="SKILL")
@click.option("--message", "-m", metavar="TEXT", help="What it is for. Default: its first step.")
def migration(name: str, message: str | None) -> None:
    """Write the next migration for a skill of your own, after a change to its tables.

    It compares the tables with what the skill's migrations make, and touches no database of yours. Steward applies
    the migration when it next opens one.

    \b
    Example:
      steward migration lunch -m "Keep a note for the kitchen"
    """
    from steward.devtools.migrations.writing import next_migration

    project = require_own_project(Settings.from_environment().project)
    skills = skills_of(project)
    own = {skill.name: skill for skill in skills if skill.name not in BUILT_IN}
    if name not in own:
        yours = f"Yours are: {', '.join(own)}." if own else "Make one with `steward new-skill NAME`."
        raise SetupError(f"{name} is not a skill of your own. {yours}")
    made = next_migration(project, skills, own[name], message and message.strip())
    if made is None:
        click.echo(f"The migrations of {name} already make its tables, so nothing was written.")
        return
    made.file.parent.mkdir(parents=True, exist_ok=True)
    made.file.write_text(made.source, encoding="utf-8")
    click.echo(f"Wrote {made.file.relative_to(project) if made.file.is_relative_to(project) else made.file}, to:")
    click.echo("\n".join(f"  {step}" for step in made.steps))
    for warning in made.warnings:
        click.secho(f"Warning: {warning}", fg="yellow", err=True)
    click.echo("Read it now: the next command that opens the database applies it.")
