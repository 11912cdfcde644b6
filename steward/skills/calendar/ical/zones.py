"""What a TZID means, within one object."""

from __future__ import annotations

import re
from bisect import bisect_right
from datetime import datetime, timedelta, timezone, tzinfo
from functools import cache, lru_cache
from zoneinfo import ZoneInfo, available_timezones

from icalendar import vUTCOffset
from icalendar.timezone.windows_to_olson import WINDOWS_TO_OLSON

from steward.skills.calendar.ical.rules import FIRST_WALL, LAST_WALL, Rule, later, parts_of
from steward.skills.calendar.ical.text import Component, parse
from steward.skills.calendar.ical.times import TIMES, Clock, read_wall, tzid_and_values

LABEL = re.compile(r"\(?(?:UTC|GMT) ?([+-])(\d\d?)[:.]?(\d\d)?\)?(.*)|\((?:UTC|GMT)\)(.*)", re.IGNORECASE)
MOST_OBSERVANCES_KEPT = 8


class Zones:
    """Resolves the TZIDs of one object.

    A name that the world agrees on beats the file's definition, which is often cut short or out of date.
    """

    def __init__(self, calendar: Component) -> None:
        self.definitions = {part.text("TZID"): part for part in calendar.parts("VTIMEZONE")}

    def clock(self, tzid: str) -> Clock:
        """Return the clock that a TZID names. It is floating if nothing says what the name means."""
        if self.is_custom(tzid):
            return Clock(_defined(str(self.definitions[tzid])), tzid)
        return Clock(named(tzid) or _labelled(tzid), tzid)

    def guess(self, tzid: str) -> str | None:
        """What to tell the user, if the name's meaning is not certain."""
        if tzid in self.definitions or named(tzid):
            return None
        zone = _labelled(tzid) or "the zone of whoever views it"
        return f'The time zone "{tzid}" is not defined in the file. It was read as {zone}.'

    def worth_keeping(self, tzid: str) -> Component | None:
        """Return a zone's definition, unless it is long and the zone is known.

        Thunderbird writes a zone's whole history, which would be stored again with every event.
        """
        definition = self.definitions.get(tzid)
        is_long = definition and len(definition.children) > MOST_OBSERVANCES_KEPT
        return None if is_long and not self.is_custom(tzid) else definition

    def is_custom(self, tzid: str) -> bool:
        """Whether the file's own definition of a zone is to be used.

        A file that defines a short name such as EST may mean it to have summer time.
        """
        return tzid in self.definitions and not (named(tzid) and ("/" in tzid or tzid in WINDOWS_TO_OLSON))


@lru_cache(maxsize=1024)
def named(tzid: str) -> ZoneInfo | None:
    """Find a time zone by IANA name, with or without a vendor's prefix, or by Windows name."""
    steps = WINDOWS_TO_OLSON.get(tzid, tzid).lower().replace(" ", "_").split("/")
    names = (_iana_names().get("/".join(steps[-length:])) for length in (3, 2, 1))
    return next((ZoneInfo(name) for name in names if name), None)


def tzids_in(*events: Component) -> list[str]:
    tzids = (tzid_and_values(line)[0] for event in events for line in event.all(*TIMES))
    return list(dict.fromkeys(filter(None, tzids)))


@cache
def _iana_names() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones() - {"localtime"}}


@lru_cache(maxsize=1024)
def _labelled(tzid: str) -> tzinfo | None:
    """Find the zone for one of Outlook's labels, such as `(UTC+10:00) Canberra, Melbourne, Sydney`.

    It is a named place that has that offset, or else the offset itself.
    """
    if not (label := LABEL.fullmatch(tzid)):
        return named(tzid.replace("-", "/"))
    offset = timedelta(hours=int(label[2] or 0), minutes=int(label[3] or 0)) * (-1 if label[1] == "-" else 1)
    places = [place.strip() for place in re.split(r"[,;()]", label[4] or label[5] or "") if place.strip()]
    for place in places:
        city = "/" + place.lower().replace(" ", "_")
        names = [place.replace(" Time", " Standard Time"), f"{place} Standard Time"]
        for zone in filter(None, map(named, names + sorted(name for name in _iana_names() if name.endswith(city)))):
            if offset == min(datetime(2020, month, 1, tzinfo=zone).utcoffset() or timedelta(0) for month in (1, 7)):
                return zone
    return timezone(offset) if abs(offset) <= timedelta(hours=14) else None


@lru_cache(maxsize=256)
def _defined(text: str) -> tzinfo:
    definition = parse(f"BEGIN:VCALENDAR\r\n{text}END:VCALENDAR").children[0]
    try:
        return DefinedZone(definition)
    except ValueError as error:
        raise ValueError(f"its time zone {definition.text('TZID')} is broken: {error}") from error


class Observance:
    """Summer time or winter time, and the wall times at which it begins."""

    def __init__(self, part: Component) -> None:
        self.before, self.after = (vUTCOffset.from_ical(part.text(name)) for name in ("TZOFFSETFROM", "TZOFFSETTO"))
        self.start = read_wall(part.text("DTSTART"))
        self.dates = [self.start, *(read_wall(one) for line in part.all("RDATE") for one in line.value.split(","))]
        self.rule = None
        if parts := parts_of(part.text("RRULE")):
            until = later(read_wall(parts["UNTIL"]), max(self.before, timedelta(0))) if "UNTIL" in parts else None
            self.rule = Rule(parts, self.start, until)
            if self.rule.frequency != "YEARLY" or self.rule.is_too_dense:
                raise ValueError("its clocks do not change yearly")

    def onsets(self, year: int) -> list[datetime]:
        """Return enough of the times at which this observance begins to tell the offset throughout a year."""
        if self.rule is None:
            return self.dates
        first, last = FIRST_WALL.replace(year=max(year - 1, 1)), LAST_WALL.replace(year=min(year + 1, 9999))
        return [*self.dates, self.rule.last_until(first) or self.start, *self.rule.between(first, last)]


class DefinedZone(tzinfo):
    """A VTIMEZONE. dateutil's walks from 1601 for each time, and reads a skipped hour against RFC 5545."""

    def __init__(self, definition: Component) -> None:
        self._observances = [Observance(part) for part in definition.children if part.name in ("STANDARD", "DAYLIGHT")]
        self._years: dict[int, list[tuple[datetime, timedelta, timedelta]]] = {}
        if not self._observances:
            raise ValueError("it gives no offset")

    def utcoffset(self, time: datetime | None) -> timedelta | None:
        if time is None:
            return None
        changes, side = self._changes(time.year), min if time.fold else max
        passed = bisect_right(changes, time.replace(tzinfo=None), key=lambda one: later(one[0], side(one[1:])))
        return changes[passed - 1][2] if passed else changes[0][1]

    def fromutc(self, time: datetime) -> datetime:
        changes, utc = self._changes(time.year), time.replace(tzinfo=None)
        if not (passed := bisect_right(changes, utc, key=lambda one: one[0])):
            return time + changes[0][1]
        at, before, after = changes[passed - 1]
        return (time + after).replace(fold=int(utc - at < before - after))

    def dst(self, time: datetime | None) -> None:
        return None

    def tzname(self, time: datetime | None) -> None:
        return None

    def _changes(self, year: int) -> list[tuple[datetime, timedelta, timedelta]]:
        """Return the changes of clocks around a year: when in UTC, from which offset, and to which."""
        if year not in self._years:
            self._years[year] = sorted(
                {
                    (later(at, -one.before), one.before, one.after)
                    for one in self._observances
                    for at in one.onsets(year)
                }
            )
        return self._years[year]
