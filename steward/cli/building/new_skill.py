"""`steward new-skill`."""

from __future__ import annotations

from importlib import invalidate_caches

import click

from steward.devtools.scaffolding.new_skill import files_of_new_skill
from steward.devtools.scaffolding.sync import out_of_step, write
from steward.project.skills import skills_of
from steward.project.template import require_own_project
from steward.settings import Settings

NEXT = """
Next:
  steward train
  steward eval conversations tests/conversations/{name}.yml
  steward chat"""


@click.command("new-skill")
@click.argument("name")
@click.option("--zh", "chinese", metavar="WORD", help="What NAME is in Chinese, for the examples and the wording.")
def new_skill(name: str, chinese: str | None) -> None:
    """Add a small working skill to this project, with examples, wording and a conversation test.

    It takes orders of NAME, with the tools list_NAME and order_NAME. For example: steward new-skill lunch --zh 午餐
    """
    project = require_own_project(Settings.from_environment().project)
    files = files_of_new_skill(project, name, chinese)
    write(files)
    invalidate_caches()
    skills_of.cache_clear()
    write(out_of_step(project, skills_of(project)))
    click.echo("\n".join(f"Wrote {file.relative_to(project)}" for file in files))
    click.echo(NEXT.format(name=name))
