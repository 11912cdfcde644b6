"""A calendar to try things in, with a copy that is kept up to date as Steward's is."""

from __future__ import annotations

import uuid
from datetime import datetime, timedelta
from urllib.parse import unquote, urlsplit
from zoneinfo import ZoneInfo

from steward.sdk.accounts import expect
from steward.skills.calendar.editing import events
from steward.skills.calendar.editing.events import Details, Scope
from steward.skills.calendar.ical.expansion import occurrences_of
from steward.skills.calendar.occurrence import Occurrence
from steward.skills.calendar.remote.interface import CalendarAccount, Stored, Write

ZONE = ZoneInfo("Europe/London")


class ScratchCalendar:
    """A test calendar, and our copy of it.

    Its events begin on `monday`, about two weeks before the clocks next change, so that a series crosses that.
    """

    def __init__(self, account: CalendarAccount, url: str, now: datetime) -> None:
        self.account, self.url, self.now = account, url, now
        self.token: str | None = None
        self.copy: dict[str, Stored] = {}
        days = (datetime(now.year + years, month, 11, 10, tzinfo=ZONE) for years in (0, 1) for month in (3, 10))
        first = next(day for day in days if day > now)  # Graph reports changes only up to a year ahead
        self.monday = first + timedelta(days=-first.weekday() % 7)

    def sync(self) -> set[str]:
        """Returns the hrefs that came or went."""
        changes = self.account.changes(self.token, lambda: {key: one.etag for key, one in self.copy.items()}, self.now)
        stored = {unquote(one.href): one for batch in changes.stored for one in batch}
        gone = self.copy.keys() & changes.removed
        self.copy = {key: one for key, one in self.copy.items() if key not in gone} | stored
        self.token = changes.token
        return {*gone, *stored}

    def creation(self, details: Details) -> Write:
        key = uuid.uuid4().hex
        return Write(key, True, f"{urlsplit(self.url).path}{key}.ics", None, None, events.created(details, self.now))

    def change(self, stored: Stored, ical: str | None) -> Write:
        return Write(uuid.uuid4().hex, False, stored.href, stored.etag, stored.ical, ical)

    def edit(self, stored: Stored, details: Details, scope: Scope = "this", position: int = 0) -> Write:
        occurrence = self.occurrences(stored.ical)[position]
        return self.change(stored, events.edited(stored.ical, occurrence, scope, details, self.now)[0])

    def removal(self, stored: Stored, scope: Scope = "series", position: int = 0) -> Write:
        return self.change(
            stored, events.removed(stored.ical, self.occurrences(stored.ical)[position], scope, self.now)
        )

    def written(self, write: Write) -> Stored:
        """Writes, and returns the event as a sync brings it, once that has proved to say what was written."""
        stored = self.account.write(write).stored
        assert stored and write.ical, "the event is gone"
        self.sync()
        expect(unquote(stored.href) in self.copy, True, "whether a sync brings the event")
        synced = self.copy[unquote(stored.href)]
        expect(self._seen(synced.ical), self._seen(write.ical), "the occurrences")
        return synced

    def occurrences(self, ical: str) -> list[Occurrence]:
        return occurrences_of(ical, "event", self.monday - timedelta(days=7), self.monday + timedelta(days=400), ZONE)

    def _seen(self, ical: str) -> list[tuple[object, ...]]:
        return [
            (one.title, one.location, one.start.isoformat(), one.end.isoformat(), one.all_day, one.busy, one.alarms)
            for one in self.occurrences(ical)
        ]
