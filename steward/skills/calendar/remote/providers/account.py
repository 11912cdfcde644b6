"""What Google and Graph share: a series is a master and its exceptions, each an event with its own id and ETag.

A write compares the wanted text with what the provider holds, and patches only the fields that differ. So whatever
Steward does not use survives, and a write of several requests that broke off can be taken up again.
"""

from __future__ import annotations

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

from steward.sdk import StaleData
from steward.sdk.accounts import Api, Json
from steward.sdk.network import NotDone, RemoteError
from steward.skills.calendar.ical.series import Series, series_of
from steward.skills.calendar.ical.text import Component, calendar_of
from steward.skills.calendar.remote.interface import Stored, Write, Written
from steward.skills.calendar.remote.providers import fields
from steward.skills.calendar.remote.providers.fields import Fields
from steward.skills.calendar.remote.providers.rendering import with_ours, with_theirs

BATCH = 100
RESTORED = "restored"  # in the place of the fields' names, for an occurrence that was cancelled
UNREADABLE = (ValueError, LookupError, TypeError, OverflowError)


@dataclass(frozen=True)
class Held:
    """An event as the provider gives it. `marks` has something for each exception that changes when it does."""

    event: Json
    title: str
    etag: str
    exceptions: Sequence[Json] = ()
    marks: Sequence[str] = ()

    @property
    def version(self) -> str:
        digest = hashlib.sha256(" ".join(sorted(self.marks)).encode()).hexdigest()[:16]
        return f"{self.etag} {digest}" if self.marks else self.etag


class _Progress:
    """Whether any request of a write may have changed something."""

    is_begun = False

    @contextmanager
    def step(self) -> Iterator[None]:
        before, self.is_begun = self.is_begun, True
        try:
            yield
        except NotDone:
            self.is_begun = before
            raise


class ProviderAccount(ABC):
    """The base of the calendar accounts at Google and Microsoft.

    `own` are the account's addresses. In a `shared` calendar, what the provider calls "self" is someone else.
    """

    def __init__(self, api: Api, own: Sequence[str], shared: bool) -> None:
        self._api, self._own, self._me = api, own, None if shared else own[0]

    @abstractmethod
    def _load(self, event_id: str) -> Held | None: ...

    @abstractmethod
    def _created(self, key: str) -> Held | None:
        """What an earlier attempt with this key made."""

    @abstractmethod
    def _components(self, held: Held) -> list[Component]: ...

    @abstractmethod
    def _fitted(self, wanted: Fields) -> Fields:
        """Return the fields as the provider would give them back."""

    @abstractmethod
    def _instance(self, held: Held, series: Series, instant: int) -> Json | None:
        """The occurrence that was planned for that instant. None if it has changed since `held` was read."""

    @abstractmethod
    def _insert(self, key: str, wanted: Fields, series: Series) -> str:
        """Returns the new event's id."""

    @abstractmethod
    def _update(self, event: Json, wanted: Fields, names: set[str], series: Series) -> None:
        """Sets the named fields, if the event is still at its ETag."""

    @abstractmethod
    def _delete(self, event: Json) -> None: ...

    def close(self) -> None:  # noqa: B027
        """Do nothing: the connection is the sign-in's, and stays open for the next use."""

    def obstacle(self, before: str | None, after: str | None) -> str | None:
        master = series_of(after).master_event if after and not before else None
        is_others = master and fields.organizer_of(master) not in (None, *self._own)
        return "cannot_copy_invitation" if is_others else None  # the copy would invite everyone in the user's name

    def write(self, write: Write) -> Written:
        progress = _Progress()
        try:
            held = self._write(write, progress)
        except (RemoteError, StaleData) as error:
            if progress.is_begun:
                raise RemoteError(f"The change may be made, or part of it. {error}") from None
            is_gone = isinstance(error, NotDone) and error.status in (404, 410) and not write.is_new
            if isinstance(error, StaleData) or is_gone or (isinstance(error, NotDone) and error.status in (409, 412)):
                raise StaleData(write.href) from None
            raise NotDone.of(error) from None
        return self._written(held, write.ical) if held and write.ical else Written(None)

    def look(self, write: Write) -> Written | None:
        held = self._created(write.key) if write.is_new else self._load(write.href)
        if held is None:
            is_meant = write.ical is None or (
                not write.is_new and self._master(series_of(write.ical)).answer == "DECLINED"
            )
            return Written(None) if is_meant else None  # Outlook removes what is declined
        if write.ical is None or held.version == write.etag:
            return None
        theirs = series_of(self._text(held))
        if self._is_same(theirs, series_of(write.ical)) or (write.is_new and not self._is_on_the_way(theirs, write)):
            return self._written(held, write.ical)
        if self._is_on_the_way(theirs, write):
            return None
        raise RemoteError("The event has been edited since, so it cannot show whether our change came first.")

    def _write(self, write: Write, progress: _Progress) -> Held | None:
        """Apply a write, and return the event as it then is.

        The master goes first, since changing it may reset the exceptions.
        """
        held = self._created(write.key) if write.is_new else self._load(write.href)
        if not write.is_new and (held is None or not (held.version == write.etag or self._is_half_done(held, write))):
            raise StaleData(write.href)
        if write.ical is None:
            assert held
            with progress.step():
                self._delete(held.event)
            return None
        wanted = self._master(ours := series_of(write.ical))
        if held is None:
            with progress.step():
                event_id = self._insert(write.key, wanted, ours)
            if (held := self._load(event_id)) is None:
                raise RemoteError("The new event is not to be seen yet.")
        elif names := wanted.differences(self._master(self._series(held))):
            with progress.step():
                self._update(held.event, wanted, names, ours)
            held = self._load(held.event["id"])
        if held and (instants := self._differing(theirs := self._series(held), ours)):
            for instant in instants:
                self._write_instance(held, theirs, ours, instant, progress)
            held = self._load(held.event["id"])
        return held

    def _write_instance(self, held: Held, theirs: Series, ours: Series, instant: int, progress: _Progress) -> None:
        present, wanted = self._at(theirs, instant), self._at(ours, instant)
        if (event := self._instance(held, theirs, instant)) is None:
            raise StaleData(held.event["id"])
        with progress.step():
            if wanted is None:
                self._delete(event)
            else:
                self._update(event, wanted, wanted.differences(present) if present else {RESTORED}, ours)

    def _batches(self, events: Iterable[Held]) -> Iterator[list[Stored]]:
        stored = map(self._stored, events)
        return iter(lambda: list(islice(stored, BATCH)), [])

    def _stored(self, held: Held) -> Stored:
        try:
            text = self._text(held)
        except UNREADABLE as error:
            cause = str(error) if isinstance(error, ValueError) else "a field is missing or malformed"
            return Stored(held.event["id"], None, held.title or "(no title)", problem=cause)
        return Stored(held.event["id"], held.version, text, partial(self._merged, text))

    def _written(self, held: Held, ours: str) -> Written:
        return Written(replace(self._stored(held), ical=self._merged(self._text(held), ours)))

    def _merged(self, theirs: str, ours: str) -> str:
        """Return the text to store for an event: the provider's, joined with ours.

        Our text stands while it says the same, since undo checks that an event is as it was left.
        """
        try:
            new, old = series_of(text := with_ours(theirs, ours)), series_of(ours)
            cancelled = {bool(one.master and one.master.facts["cancelled"]) for one in (new, old)}
            kept = with_theirs(ours, new)
            is_same = self._is_same(new, old) and fields.answers_in(new) == fields.answers_in(series_of(kept))
        except UNREADABLE:
            return theirs
        return kept if is_same and len(cancelled) == 1 else text

    def _text(self, held: Held) -> str:
        return str(calendar_of(self._components(held)))

    def _series(self, held: Held) -> Series:
        try:
            return series_of(self._text(held))
        except UNREADABLE:  # it could be read when the change was proposed
            raise StaleData(held.event["id"]) from None

    def _master(self, series: Series) -> Fields:
        return self._fitted(fields.of_master(series, self._own))

    def _at(self, series: Series, instant: int) -> Fields | None:
        found = fields.of_instance(series, instant, self._own)
        return found and self._fitted(found)

    def _differing(self, theirs: Series, ours: Series) -> list[int]:
        instants = sorted(fields.exceptions_of(theirs) | fields.exceptions_of(ours))
        return [instant for instant in instants if self._at(theirs, instant) != self._at(ours, instant)]

    def _is_same(self, theirs: Series, ours: Series) -> bool:
        return self._master(theirs) == self._master(ours) and not self._differing(theirs, ours)

    def _is_on_the_way(self, theirs: Series, write: Write) -> bool:
        """Whether each part of it is as it was before the write, or as the write would leave it."""
        ends = [series_of(text) for text in (write.before, write.ical) if text]
        return self._master(theirs) in map(self._master, ends) and all(
            self._at(theirs, instant) in (self._at(end, instant) for end in ends)
            for instant in fields.exceptions_of(theirs)
        )

    def _is_half_done(self, held: Held, write: Write) -> bool:
        if not (write.before and write.ical):
            return False
        theirs = self._series(held)
        return self._is_on_the_way(theirs, write) and not self._is_same(theirs, series_of(write.before))
