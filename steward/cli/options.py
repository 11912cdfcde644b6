"""Flags that stand for settings. They go through the environment, which is where Rasa's components read them."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import Any

import click

from steward.kernel.accounts.turns import DEMO_USER
from steward.settings import RECOGNIZERS


def _setting(variable: str) -> Callable[[click.Context, click.Parameter, str | None], None]:
    def export(_context: click.Context, _option: click.Parameter, value: str | None) -> None:
        if value is not None:
            if not value.strip():  # such as a shell variable that is not set, which must not mean the default
                raise click.BadParameter("it must not be empty")
            os.environ[variable] = value

    return export


def _option(flag: str, variable: str, about: str, **more: Any) -> Callable[[Any], Any]:
    return click.option(flag, expose_value=False, callback=_setting(variable), help=f"{about} Sets {variable}.", **more)


def _name(_context: click.Context, _option: click.Parameter, name: str) -> str:
    if not name.strip():
        raise click.BadParameter("it must not be empty")
    return name.strip()


user_option = click.option("--user", default=DEMO_USER, show_default=True, callback=_name, help="Whose data.")
database_option = _option("--db", "STEWARD_DB", "The database.", metavar="PATH_OR_URL")
recognizer_option = _option(
    "--recognizer", "STEWARD_RECOGNIZER", "In place of the one in config.yml.", type=click.Choice(RECOGNIZERS)
)
