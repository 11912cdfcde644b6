"""Writing VTIMEZONEs, which other programs may need for every TZID.

`icalendar.Timezone.from_tzinfo` is not used: it starts summer time an hour late.
"""

from __future__ import annotations

from bisect import bisect_left
from datetime import datetime, timedelta, timezone, tzinfo
from functools import lru_cache

from icalendar import vUTCOffset

from steward.skills.calendar.ical.text import Component, Line
from steward.skills.calendar.ical.times import UTC, compact, read_wall, shown, tzid_and_values
from steward.skills.calendar.ical.zones import Zones, named, tzids_in

YEARS_AHEAD = 30
WEEK = 7 * 86_400


def define_zones(calendar: Component) -> None:
    """Adds a definition for each named zone that has none."""
    events, defined = calendar.parts("VEVENT"), Zones(calendar).definitions
    starts = (value for event in events for line in event.all("DTSTART") for value in tzid_and_values(line)[1][:1])
    years = [min(max(read_wall(start).year, 1971), 2100) for start in starts] or [1971]
    for tzid in tzids_in(*events):
        if tzid not in defined and (zone := named(tzid)):
            observances = [part.copy() for part in _observances(zone, min(years) - 1, max(years) + YEARS_AHEAD)]
            calendar.children.insert(0, Component("VTIMEZONE", [Line.of_text("TZID", tzid)], observances))


@lru_cache(maxsize=64)
def _observances(zone: tzinfo, first_year: int, last_year: int) -> list[Component]:
    def offset(instant: int) -> timedelta:
        return shown(instant, zone).utcoffset() or timedelta(0)

    first, last = (int(datetime(year, 1, 1, tzinfo=timezone.utc).timestamp()) for year in (first_year, last_year))
    onsets = {(offset(first), offset(first)): [first]}
    for week in range(first, last, WEEK):
        if (before := offset(week)) != offset(week + WEEK):
            change = week + bisect_left(range(week, week + WEEK), True, key=lambda instant: offset(instant) != before)
            onsets.setdefault((before, offset(change)), []).append(change)
    return [_observance(zone, before, after, instants) for (before, after), instants in onsets.items()]


def _observance(zone: tzinfo, before: timedelta, after: timedelta, instants: list[int]) -> Component:
    walls = [compact(UTC.wall(instant) + before) for instant in instants]
    lines = [
        Line.of("DTSTART", walls[0]),
        *(Line.of("RDATE", wall) for wall in walls if len(walls) > 1),
        Line.of("TZOFFSETFROM", vUTCOffset(before).to_ical()),
        Line.of("TZOFFSETTO", vUTCOffset(after).to_ical()),
        Line.of("TZNAME", shown(instants[0], zone).tzname()),
    ]
    is_summer = (shown(instants[0], zone).dst() or timedelta(0)) > timedelta(0)
    return Component("DAYLIGHT" if is_summer else "STANDARD", lines)
