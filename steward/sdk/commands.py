"""For a skill's own `steward` commands, which are click commands in `Skill(commands={...})`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime

import click

from steward.kernel.accounts.turns import DEMO_USER
from steward.kernel.accounts.users import user_names
from steward.kernel.background.jobs import Workshop
from steward.kernel.db.database import Database
from steward.kernel.errors import SetupError
from steward.kernel.flags import database_option, user_option
from steward.kernel.interfaces.setup import Finish, Interview, SetupStep
from steward.values.text import quoted

__all__ = [
    "FIRST_ROWS",
    "Finish",
    "Host",
    "Interview",
    "SetupStep",
    "current_host",
    "database_option",
    "leave_demo",
    "require_user",
    "show_first",
    "user_option",
]

FIRST_ROWS = 3
CLEARED = (
    "The demo's fictional events, leads, posts and address are cleared. What you made or edited stays.\n"
    "This database is now personal, so the web page needs the link that `steward serve` prints."
)


@dataclass(frozen=True)
class Host:
    """The Steward that a command works on."""

    database: Database
    workshop: Workshop
    timezone: str  # the default one
    now: Callable[[], datetime]
    word: Callable[..., str]  # fills in a line of the English wording, as `Context.word` does
    make_personal: Callable[[], bool]  # clears a demo's samples; True if it was one


def current_host() -> Host:
    """Return the running command's Steward. The first call opens and migrates the database, so check input before."""
    opened: Host = click.get_current_context().find_root().obj()
    return opened


def require_user(user: str) -> None:
    """Refuse a user who does not exist, since a mistyped name would look like someone who has nothing."""
    with current_host().database.read() as db:
        if user != DEMO_USER and user not in user_names(db):
            raise SetupError(f"There is no user called {user}.")


def leave_demo() -> None:
    """Make a demo database personal, and say so. Every command that brings in real data calls this."""
    if current_host().make_personal():
        click.echo(CLEARED)


def show_first(kind: str, names: Sequence[str]) -> None:
    """Print the start of what an import has read, in which a wrong encoding or column shows at once."""
    if names:
        click.echo(f"First {kind}: {', '.join(map(quoted, names))}.")
