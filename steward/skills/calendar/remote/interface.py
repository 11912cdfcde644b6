"""What every calendar account can do, whoever runs it. Events cross this line as iCalendar objects."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Protocol

Known = Callable[[], Mapping[str, str | None]]  # the ETag of each event in our copy, by its href without escapes
BusyTimes = dict[str, list[tuple[datetime, datetime]]]


@dataclass(frozen=True)
class Found:
    """One of an account's calendars."""

    url: str
    name: str
    named: bool  # the address that the user gave is this calendar's
    read_only: bool
    transparent: bool
    shared: bool = False


@dataclass(frozen=True)
class Listing:
    calendars: list[Found]  # the best one for new events comes first
    addresses: list[str]
    notifies: bool


@dataclass(frozen=True)
class Stored:
    """An event, or a series with its exceptions, as the server holds it.

    A server that has no place for some of our text brings `merged`, which gives the new text of our copy from its old.
    If it has a `problem`, it could not be put as iCalendar, and `ical` is only its title.
    """

    href: str
    etag: str | None
    ical: str
    merged: Callable[[str], str] | None = None
    problem: str = ""


@dataclass(frozen=True)
class Changes:
    """What changed in a calendar since a token.

    If it `is_whole`, every event was looked at. `traits` are columns of `Calendar`.
    """

    token: str | None
    traits: Mapping[str, Any]
    stored: Iterable[Sequence[Stored]] = ()
    removed: Collection[str] = field(default_factory=set)
    is_whole: bool = False


@dataclass(frozen=True)
class Write:
    """One write to an account. It creates if `is_new`, and deletes if `ical` is None.

    Every attempt at one write has the same `key`, in hex.
    """

    key: str
    is_new: bool
    href: str
    etag: str | None
    before: str | None
    ical: str | None


@dataclass(frozen=True)
class Written:
    """The result of a write.

    `stored` is None if the event is gone. Its text is ours if the server holds the same, for the sake of undo.
    """

    stored: Stored | None


class CalendarAccount(Protocol):
    """An account, opened at one of its calendars. Each method raises RemoteError: NotDone if nothing was changed."""

    def listing(self) -> Listing: ...

    def traits(self) -> Mapping[str, Any]:
        """Whose the calendar is, and who may write to it. It is the cheapest proof that the account works."""

    def changes(self, token: str | None, known: Known, now: datetime) -> Changes:
        """Return what changed since the token.

        With none, or one that the server has forgotten, that is all that differs from what is known.
        """

    def write(self, write: Write) -> Written:
        """Create, change or delete an event. Raise StaleData if it is not at the write's ETag."""

    def look(self, write: Write) -> Written | None:
        """Whether an attempt whose answer was lost arrived. None allows another."""

    def busy(self, addresses: Sequence[str], start: datetime, end: datetime) -> BusyTimes:
        """Return the busy times of those addresses that the server lets the user see."""

    def obstacle(self, before: str | None, after: str | None) -> str | None:
        """The line of wording that says why the server could not hold this change. It asks the server nothing."""

    def close(self) -> None: ...


class MakesCalendars(CalendarAccount, Protocol):
    """An account that can add and delete a calendar, so that the contract can be tried in one of its own."""

    def add_calendar(self, name: str) -> str:
        """Returns its `url`."""

    def delete_calendar(self) -> None: ...
