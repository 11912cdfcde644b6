"""All that a tool is given besides its arguments."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, tzinfo
from functools import lru_cache
from pathlib import Path
from typing import Any, Protocol, TypeVar

from sqlalchemy import bindparam, inspect, select
from sqlalchemy.orm import Session

from steward.kernel.accounts.users import new_preference, preference
from steward.kernel.changes import Change, Delete, Insert, Update, address
from steward.kernel.db.postgres import hold_table
from steward.kernel.db.tables import Preference, Record
from steward.kernel.errors import NotFound
from steward.kernel.interfaces.documents import Embed, Search, no_encoder
from steward.kernel.interfaces.mail import Author, Message, Posting
from steward.kernel.people import AddressBook, Gathering, Person, Section, Source
from steward.kernel.task import Condition

R = TypeVar("R", bound=Record)
Dossier = Callable[["Context", Person], Section | None]  # None if there is nothing to tell
Gatherings = Callable[["Context", str | None, Any], Sequence[Gathering]]  # by a title, a `When`, or both


class Mailer(Protocol):
    """Lets other skills' writes send mail. Like them, it only reads and returns changes."""

    def author(self, ctx: Context) -> Author | None:
        """Return whom the user's mail is from, or None if it has nowhere to go."""

    def post(self, ctx: Context, messages: Sequence[Message]) -> Posting:
        """The changes that send these messages, once the write that returns them is committed."""


@dataclass(frozen=True)
class Context:
    """What a tool knows besides its arguments.

    `user` comes from the channel, and `now` is in the conversation's zone. `word` fills in a line of wording.
    """

    db: Session
    user: str
    now: datetime
    search: Search
    language: str = "en"
    conditions: tuple[Condition, ...] = ()
    word: Callable[..., str] = lambda key, **values: key
    versions: dict[str, int] = field(default_factory=dict)
    embed: Embed = no_encoder
    data: Path = Path("data")  # the project's folder of that name
    unstored: Mapping[str, Any] = field(default_factory=dict)  # by address, what a plan's earlier reads have left
    conversation: str = ""
    mailer: Mailer | None = None  # None if no skill sends mail
    people_sources: Sequence[Source] = ()  # every skill's, as are the next two
    dossiers: Sequence[Dossier] = ()
    gatherings: Sequence[Gatherings] = ()

    @property
    def people(self) -> AddressBook:
        return AddressBook(self.db, self.user, self.people_sources)

    @property
    def today(self) -> date:
        return self.now.date()

    @property
    def zone(self) -> tzinfo:
        assert self.now.tzinfo
        return self.now.tzinfo

    def preference(self, name: str, default: Any = None) -> Any:
        return preference(self.db, self.user, name, default)

    def preferences(self) -> dict[str, Any]:
        """Return all that are stored for the user, by name."""
        return {row.name: row.value for row in self.all_own(Preference)}

    def remember(self, name: str, value: Any) -> list[Change]:
        """Return the changes that store a preference, for a write's preview. None forgets it."""
        row = self.db.scalar(select(Preference).filter_by(owner=self.user, name=name))
        if value is None:
            return [Delete(row)] if row else []
        return [Update(row, value=value) if row else Insert(new_preference(self.user, name, value))]

    def own(self, kind: type[R], key: str) -> R:
        """Return one of the user's records, or raise NotFound.

        A proposal that read it holds only while its version does.
        """
        row: R | None = self.unstored.get(f"{kind.__tablename__}/{key}")
        if row is not None and row.owner == self.user:
            return row
        row = self.db.get(kind, key)
        if row is None or row.owner != self.user:
            raise NotFound(kind.__tablename__, key, foreign=row is not None)
        self.versions[address(row)] = row.version
        return row

    def rely_on_others(self, kind: type[Record]) -> None:
        """Call before reading other users' records of that kind. Commits that do so take turns.

        A commit holds only its own user's lock, so two users could otherwise each miss what the other is writing.
        """
        if self.db.connection().get_execution_options().get("keeps"):
            hold_table(self.db, kind.__tablename__)

    def all_own(self, kind: type[R], *order_by: Any) -> list[R]:
        return list(self.db.scalars(_all_own(inspect(kind), order_by), {"user": self.user}))


@lru_cache(maxsize=256)
def _all_own(mapper: Any, order_by: tuple[Any, ...]) -> Any:
    return select(mapper).filter_by(owner=bindparam("user")).order_by(*order_by, mapper.class_.id)
