"""Whether two events with one UID are the same event. Some programs give every event the same UID."""

from __future__ import annotations

from datetime import datetime
from hashlib import sha256
from typing import NamedTuple

from steward.skills.calendar.ical.entries import person_of
from steward.skills.calendar.ical.revisions import revision_of
from steward.skills.calendar.ical.series import series_of
from steward.skills.calendar.ical.text import Component
from steward.skills.calendar.ical.times import Clocks, time_of

TWIN = "~steward-"  # in the UID that the second of two unrelated events is given


class Identity(NamedTuple):
    """The details by which two events with one UID are compared.

    `start` is None if it cannot be told, as for some instances of a series.
    """

    title: str
    start: int | datetime | None
    organizer: str | None
    created: str
    sequence: int

    @classmethod
    def of(cls, event: Component, clocks: Clocks) -> Identity:
        try:
            at = None if event.get("RECURRENCE-ID") else time_of(event.get("DTSTART"), clocks)
        except ValueError:
            at = None
        start = None if at is None else at.clock.instant(at.wall) if at.clock.zone else at.wall
        organizer = person_of(line).address if (line := event.get("ORGANIZER")) else None
        return cls(event.text("SUMMARY"), start, organizer, event.text("CREATED"), revision_of(event)[0])

    @classmethod
    def of_object(cls, ical: str) -> Identity:
        series = series_of(ical)
        return cls.of(series.master_event or series.calendar.parts("VEVENT")[0], series.clocks)

    @property
    def digest(self) -> str:
        return sha256(f"{self.title}\n{self.start}\n{self.organizer}".encode()).hexdigest()[:12]

    def twin_uid(self, uid: str) -> str:
        """Return a UID for an event that shares one with another. It is the same at each import."""
        return f"{written_uid(uid)}{TWIN}{self.digest}"

    def has_other_organizer(self, other: Identity) -> bool:
        return bool(self.organizer and other.organizer and self.organizer != other.organizer)

    def distance(self, other: Identity) -> int:
        return (self.title != other.title) + (self.start != other.start) + self.has_other_organizer(other)

    def is_same(self, other: Identity) -> bool:
        """Whether two events with one UID are versions of one.

        A revision may change both title and start, but then it has another SEQUENCE or the same CREATED.
        """
        if self.start is None or other.start is None or self.distance(other) < 2:
            return True
        is_revision = self.sequence != other.sequence or (self.created and self.created == other.created)
        return bool(is_revision) and not self.has_other_organizer(other)


def written_uid(uid: str) -> str:
    return uid.partition(TWIN)[0]
