"""A project's own skill adds `steward` commands, and its part of `steward doctor`."""

import subprocess
import sys

import pytest

from tests.cli.conftest import lunch, new_project  # noqa: F401

SKILL = "skills/lunch/__init__.py"
COMMANDS = '''
import click
from sqlalchemy import select

from skills.lunch import PRICES, Order
from steward.sdk import SetupError, users
from steward.sdk.commands import SetupStep, database_option, current_host, require_user, user_option
from steward.sdk.health import failed, off


@click.group()
def kitchen():
    """Run the kitchen."""


@kitchen.command()
@click.argument("size")
@user_option
@database_option
def treat(size, user):
    """Give a user a free lunch today."""
    if size not in PRICES:
        raise SetupError(f"There is no {size} lunch.")
    with current_host().database.write() as db:
        users.add_user(db, user)
        db.add(Order(id=size, owner=user, size=size, day=current_host().now().date(), price=0))


@click.command()
@user_option
def eaten(user):
    """List a user's lunches."""
    require_user(user)
    with current_host().database.read() as db:
        click.echo(", ".join(db.scalars(select(Order.size).filter_by(owner=user))))


def stove(checkup):
    rows = checkup.rows(select(Order.owner))
    yield failed(f"{rows[0].owner} is waiting. Light it.") if rows else off("Nothing is ordered.")


def ask_size(interview):
    size = interview.ask("size", "Your usual lunch", str, interview.stored.get("lunch_size", "small"))
    interview.choose("lunch_size", size, f"{size} lunches")
    return interview.later(treat, size=size) if "size" in interview.given else None


SETUP = SetupStep([click.Option(["--size"], help="Your usual lunch.")], ask_size)
'''
DECLARED = """
skill.commands = {"kitchen": "skills.lunch.commands:kitchen", "demo eaten": "skills.lunch.commands:eaten"}
skill.setup = "skills.lunch.commands:SETUP"
skill.health_checks = {"Stove": "skills.lunch.commands:stove", "Oven": lambda checkup: 1 / 0}
"""


@pytest.fixture
def project(lunch):  # noqa: F811
    lunch.edit("skills/lunch/commands.py", None, COMMANDS)
    lunch.edit(SKILL, None, DECLARED)
    return lunch


def test_its_commands_are_listed_and_work_on_the_projects_database(project):
    assert "Run the kitchen." in project.run("--help")[1] and "eaten" in project.run("demo", "-h")[1]
    assert project.run("demo", "eaten", "--user", "ann") == (1, "Error: There is no user called ann.\n")
    assert project.run("kitchen", "treat", "large", "--user", "ann") == (0, "")
    assert project.run("demo", "eaten", "--user", "ann") == (0, "large\n")
    assert project.run("check")[0] == 0


def test_its_step_of_setup_has_a_flag_a_stored_answer_and_a_last_action(project):
    assert "Your usual lunch." in project.run("setup", "--help")[1]
    assert "large lunches." in project.run("setup", "--size", "large")[1]
    assert "large lunches." in project.run("setup", "--yes")[1]
    assert project.run("demo", "eaten") == (0, "large\n")


def test_a_mistake_with_its_commands_gets_one_line(project):
    assert project.run("kitchen", "treat", "huge") == (1, "Error: There is no huge lunch.\n")
    assert "Did you mean 'kitchen'?" in project.run("kichen")[1]
    assert "Did you mean 'treat'?" in project.run("kitchen", "traet")[1]


def test_the_doctor_runs_its_checks_and_outlives_one_that_crashes(project):
    def report():
        return {line.split()[1]: " ".join(line.split()) for line in project.run("doctor")[1].splitlines()}

    first = report()
    assert first["Stove"] == "off Stove Nothing is ordered." and not project.database.exists()
    assert first["Oven"].startswith("FAIL Oven It could not be checked (ZeroDivisionError")
    project.run("kitchen", "treat", "small")
    assert report()["Stove"] == "FAIL Stove demo is waiting. Light it."


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"kitchen":', '"serve":', "cannot have the command `steward serve`"),
        ('"demo eaten":', '"token eaten":', "cannot have the command `steward token eaten`"),
        ("commands:kitchen", "commands:pantry", "`steward kitchen` cannot be loaded"),
        ("commands:kitchen", "commands:stove", "`steward kitchen` lacks `@click.command()`"),
    ],
)
def test_check_names_a_command_that_cannot_be_run(project, old, new, said):
    project.edit(SKILL, old, new)
    status, output = project.run("check")
    assert status == 1 and said in output
    assert project.run("--help")[0] == 0


def test_a_broken_skill_leaves_the_help_and_is_named_when_its_command_is_run(project):
    project.edit(SKILL, None, "1 / 0\n")
    status, output = project.run("--help")
    assert status == 0 and "calendar" in output
    assert "ZeroDivisionError" in project.run("kitchen")[1]


def test_loading_the_skills_imports_none_of_their_commands_or_checks():
    code = "import sys, steward.skills; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    ours = [name for name in loaded if name.startswith("steward.skills.")]
    assert ours and [name for name in ours if {"commands", "health"} & set(name.split("."))] == []
