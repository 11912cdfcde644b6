"""A mistyped user would otherwise look like one who has nothing."""

from __future__ import annotations

from steward.assistant import current
from steward.kernel.accounts import users
from steward.kernel.accounts.turns import DEMO_USER
from steward.kernel.errors import SetupError


def require_user(user: str) -> None:
    with current().database.read() as db:
        if user != DEMO_USER and user not in users.user_names(db):
            raise SetupError(f"There is no user called {user}.")
