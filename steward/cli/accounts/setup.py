"""`steward setup`: a personal database, and its user's settings."""

from __future__ import annotations

import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any
from zoneinfo import available_timezones

import click
from sqlalchemy import select

from steward.assistant import Assistant, Kind
from steward.cli.accounts.connect import connect
from steward.cli.accounts.signing_in import application_id
from steward.cli.needs import lack_of, lack_of_feature
from steward.cli.skill_commands import project_skills
from steward.kernel.accounts import users
from steward.kernel.accounts.turns import DEMO_USER
from steward.kernel.db.tables import Preference
from steward.kernel.errors import SetupError
from steward.kernel.flags import database_option, user_option
from steward.kernel.interfaces.setup import Finish, Interview, SetupStep
from steward.kernel.oauth.grants import CALENDAR, FEATURES, GOOGLE, SEND
from steward.kernel.skill import Skill, imported
from steward.project.skills import BUILT_IN, own_skills
from steward.settings import Settings


class _Interview(Interview):
    def ask_sign_in(self, provider: str) -> Finish:
        if provider == GOOGLE:
            file = self.ask_file("google", "The JSON file of your OAuth client (see docs/users/accounts.md)")
            client = {"client_file": str(file)}
        else:
            question = "Your application id (see docs/users/accounts.md)"
            client = {"client_id": self.ask("microsoft", question, application_id)}
        with_mail = not lack_of_feature(SEND) and self.agrees("Also send mail from that account, and read the replies?")
        self.features = FEATURES if with_mail else (CALENDAR,)
        return self.later(connect, provider=provider, only=self.features, **client)

    def lack_of(self, skill: str) -> str | None:
        return lack_of(skill)


class _WithOwnFlags(click.Command):
    """A command that also takes the setup flags of the project's own skills."""

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        with suppress(SetupError):  # running the command reports a skill that cannot be loaded
            return [*_flags(project_skills()), *super().get_params(ctx)]
        return super().get_params(ctx)


def _steps(skills: Iterable[Skill]) -> list[SetupStep]:
    return [imported(skill.setup) for skill in skills if skill.setup]


def _flags(skills: Iterable[Skill]) -> list[click.Option]:
    return [flag for step in _steps(skills) for flag in step.flags]


@click.command(cls=_WithOwnFlags, params=_flags(BUILT_IN.values()))
@click.option("--timezone", metavar="ZONE", help="Such as Asia/Shanghai. Default: this machine's.")
@click.option("--google", metavar="PATH", help="Sign in to Google, with this JSON of your OAuth client.")
@click.option("--microsoft", metavar="ID", help="Sign in to Microsoft, with this application (client) id.")
@user_option
@click.option("--erase-demo", is_flag=True, help="If --db or STEWARD_DB names a demo, erase it and use it.")
@click.option("--yes", "-y", is_flag=True, help="Ask nothing, and keep the default for what no flag gives.")
@database_option
def setup(user: str, erase_demo: bool, yes: bool, **given: str | None) -> None:
    """Make a personal database, with no demo data and every mock skill off, or edit its settings.

    \b
    Examples:
      steward setup
      steward setup --yes --timezone Europe/Paris --hours 08:00-16:00
    """
    flags, settings = {name: text for name, text in given.items() if text is not None}, Settings.from_environment()
    is_named = bool(os.environ.get("STEWARD_DB", "").strip())
    if not (is_named or _is_personal(settings)):
        settings = replace(settings, database=str(settings.personal_database))
    # A new file is made last, so that an interrupted interview leaves `steward chat` as it was.
    is_new = "://" not in settings.database and not Path(settings.database).expanduser().exists()
    assistant = None if is_new else Assistant(settings, when_new=Kind.PERSONAL)
    is_demo = assistant is not None and assistant.is_demo()
    interview = _Interview(user, flags, yes, _stored(assistant, user) if assistant and not is_demo else {})
    if is_demo and not (erase_demo or interview.agrees(f"{settings.database} is a demo. Erase all that is in it?")):
        raise SetupError("That database is a demo, and was left as it is. Name a new one, or pass --erase-demo.")

    usual = interview.stored.get(users.TIMEZONE, settings.timezone)
    timezone = interview.ask("timezone", "Time zone", zone, usual)
    interview.choose(users.TIMEZONE, timezone, timezone)
    finishes = [step.ask(interview) for step in _steps([*BUILT_IN.values(), *own_skills(settings.project)])]

    assistant = assistant or Assistant(settings, when_new=Kind.PERSONAL)
    if is_demo:
        assistant.reset_demo(Kind.PERSONAL)
    with assistant.database.write() as db:
        users.add_user(db, user)
        for name, value in interview.chosen.items():
            if value is None:
                users.forget_preference(db, user, name)
            else:
                users.set_preference(db, user, name, value)
    click.echo(f"Saved in {assistant.database}: {', '.join(interview.summary)}.")
    if not is_named and is_new and settings.demo_database.exists():
        click.echo(f"The demo, with anything that you added to it, stays in {settings.demo_database}.")
    for finish in filter(None, finishes):
        finish()
    options = (f" --db {assistant.database}" if is_named else "") + ("" if user == DEMO_USER else f" --user {user}")
    click.echo(f"`steward chat{options}` opens it.")


def zone(text: str) -> str:
    """Return the time zone with that name, in any case, or with that city."""
    wanted, names = text.replace(" ", "_").lower(), sorted(available_timezones() - {"localtime"})
    found = [name for name in names if name.lower() == wanted]
    found = found or [name for name in names if name.lower().endswith(f"/{wanted}") and not name.startswith("Etc/")]
    if not found:
        raise SetupError(f"{text!r} is no time zone. Give one such as Asia/Shanghai or Europe/London.")
    return found[0]


def _is_personal(settings: Settings) -> bool:
    """Whether the database in use is personal already, as an import makes it. A new file would then hide it."""
    return Path(settings.database).exists() and not Assistant(settings, when_new=Kind.PERSONAL).is_demo()


def _stored(assistant: Assistant, user: str) -> dict[str, Any]:
    """Return the user's preferences by name."""
    with assistant.database.read() as db:
        return {row.name: row.value for row in db.scalars(select(Preference).filter_by(owner=user))}
