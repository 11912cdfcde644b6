"""Who a name means, and whether we can see their busy times."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from steward.kernel.accounts.users import ADDRESSES, colleagues, preference
from steward.kernel.tools.context import Context
from steward.skills.calendar.occurrence import Person


class Directory:
    """The other users of this Steward, by name and by address."""

    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._users: dict[str, str] | None = None

    def user_of(self, person: Person) -> str | None:
        if self._users is None:
            others = colleagues(self._ctx.db, self._ctx.user)
            self._users = {key.casefold(): user for user in others for key in (user, *self._addresses(user))}
        return self._users.get((person.address or "").casefold()) or self._users.get(person.name.casefold())

    def person(self, said: str) -> Person:
        """No address is ever guessed: it was typed, or it is that user's own."""
        typed = Person(said, said.lower() if "@" in said.strip("@") else None)
        user = self.user_of(typed)
        return Person(user, typed.address or next(iter(self._addresses(user)), None)) if user else typed

    def after_changes(self, present: Sequence[Person], added: Iterable[str], removed: Iterable[str]) -> list[Person]:
        new = [self.person(name) for name in added if not any(is_called(one, name) for one in present)]
        return [one for one in dict.fromkeys([*present, *new]) if not any(is_called(one, name) for name in removed)]

    def unknown(self, people: Iterable[Person]) -> list[str]:
        return [one.name for one in people if not self.user_of(one)]

    def _addresses(self, user: str) -> Sequence[str]:
        return list(preference(self._ctx.db, user, ADDRESSES, ()))


def is_called(person: Person, said: str) -> bool:
    """By full name, by part of it, or by address."""
    said, name, address = said.casefold(), person.name.casefold(), (person.address or "").casefold()
    parts = [*name.replace(",", " ").split(), *address.partition("@")[0].split(".")]
    return said in (name, address, *parts) or (not said.isascii() and len(said) > 1 and said in name)
