from __future__ import annotations

from datetime import datetime
from typing import Any, TypedDict

from sqlalchemy import JSON, BigInteger, Boolean, Column, Index, Integer, String, Text, false

from steward.sdk import Instant, Record
from steward.sdk.storage import business_time

LOCAL, CALDAV, FEED = "local", "caldav", "feed"
NEVER = 2**62


def _now(statement: Any) -> int:
    return int(business_time(statement).timestamp())


def _first_look(statement: Any) -> int:
    """Return when to look first for a new event's alarms. No alarm counts that rang before its event was stored."""
    row, now = statement.get_current_parameters(), _now(statement)
    return max(now, int(row["reach_start"])) if row["has_alarms"] and row["reach_end"] > now else NEVER


class _AtAServer(TypedDict, total=False):
    href: str


class Unreadable(_AtAServer):
    """An event that could not be read whole. It is `placed` if all the time that it takes is blocked nonetheless."""

    uid: str
    title: str
    placed: bool


class Calendar(Record):
    """A remote source of events. Events with no `calendar_id` live in this database alone.

    New events go to the one that `takes_writes`, or else stay local.
    """

    __tablename__ = "calendars"
    name: str = Column(String, nullable=False)
    kind: str = Column(String, nullable=False)
    url: str = Column(String, nullable=False)
    username: str | None = Column(String)
    password_variable: str | None = Column(String)  # the name of an environment variable, never the password
    sign_in: str | None = Column(String)  # in its place, at Google or Microsoft. Then `url` is the calendar's id there.
    takes_writes: bool = Column(Boolean, nullable=False)
    notifies: bool = Column(Boolean, nullable=False)  # the server mails attendees
    sync_token: str | None = Column(String)
    synced_at: datetime | None = Column(Instant)
    error: str | None = Column(String)  # why the last refresh failed
    shared: bool = Column(Boolean, nullable=False, server_default=false())  # someone else owns it
    read_only: bool = Column(Boolean, nullable=False, server_default=false())
    transparent: bool = Column(Boolean, nullable=False, server_default=false())  # its events block no time
    addresses: list[str] | None = Column(JSON(none_as_null=True))  # the account's, or the feed owner's, once known
    unreadable: list[Unreadable] | None = Column(JSON(none_as_null=True))

    @property
    def is_foreign(self) -> bool:
        """Whether its events are someone else's. Putting one's new events in a shared calendar makes it one's own."""
        return self.shared and not self.takes_writes


class Event(Record):
    """One iCalendar object: all the VEVENTs that share a UID, and their zones. `ical` is the truth."""

    __tablename__ = "calendar_events"
    test_view = f"{__package__}.store.view:EVENTS"
    __table_args__ = (
        Index("ix_calendar_events_time", "owner", "bin", "reach_end", "reach_start"),
        Index("ix_calendar_events_uid", "owner", "uid"),
        Index("ix_calendar_events_href", "owner", "href"),
        Index("ix_calendar_events_alarm", "owner", "look_at"),
    )
    calendar_id: str | None = Column(String)
    uid: str = Column(String, nullable=False)
    ical: str = Column(Text, nullable=False)
    href: str | None = Column(String)
    etag: str | None = Column(String)
    source: str | None = Column(String)  # the exported calendar that it was imported from; see store/sources.py
    # Derived by store/rows.py. The reach, in seconds since 1970, covers every occurrence and alarm in any zone.
    reach_start: int = Column(BigInteger, nullable=False)
    reach_end: int = Column(BigInteger, nullable=False)
    bin: int = Column(Integer, nullable=False)
    has_alarms: bool = Column(Boolean, nullable=False)
    single: dict[str, Any] | None = Column(JSON(none_as_null=True))  # an event that does not repeat, parsed
    guests: list[list[str]] | None = Column(JSON)  # for the index of store/guests.py
    # For reminders.py, in seconds too. Alarms after the earlier of these are undelivered. A change asks for a look.
    look_at: int = Column(BigInteger, default=_first_look, onupdate=_now)
    quiet_until: int = Column(BigInteger, default=_first_look)
