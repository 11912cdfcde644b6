"""Applies X-WR-TIMEZONE: the zone of times that have none, and the one in which a series written in UTC repeats."""

from __future__ import annotations

import re
from contextlib import suppress
from datetime import datetime

from steward.skills.calendar.ical.rules import Rule, later, parts_of
from steward.skills.calendar.ical.text import Component, Line
from steward.skills.calendar.ical.times import FLOATING, UTC, Clock, read_wall, time_of
from steward.skills.calendar.ical.zones import Zones, named

IN_UTC = re.compile(r"\d{8}T\d{6}Z", re.IGNORECASE)
NAMING_INSTANCES = ("EXDATE", "RECURRENCE-ID", "RRULE")  # a rule's UNTIL is often its last instance


def place_events(calendar: Component, zones: Zones) -> None:
    if not (zone := named(calendar.text("X-WR-TIMEZONE"))):
        return
    overrides: dict[str, list[Component]] = {}
    for event in calendar.parts("VEVENT"):
        if event.get("RECURRENCE-ID"):
            overrides.setdefault(event.text("UID"), []).append(event)
    for event in calendar.parts("VEVENT"):
        with suppress(ValueError):  # reported with the event
            _place(event, overrides.get(event.text("UID"), []), zones, Clock(zone, zone.key))


def _place(event: Component, overrides: list[Component], zones: Zones, home: Clock) -> None:
    start, end = (time_of(event.get(name), zones.clock) for name in ("DTSTART", "DTEND"))
    if start and start.clock.zone is None and not start.clock.all_day:
        event.put(home.line("DTSTART", start.wall))
        if end and end.clock in (FLOATING, start.clock):
            event.put(home.line("DTEND", end.wall))
    elif start and start.clock == UTC and event.get("RRULE"):
        _repeat_at_home(event, overrides, start.wall, home)


def _repeat_at_home(master: Component, overrides: list[Component], start: datetime, home: Clock) -> None:
    """Rewrite the instances that a series names in UTC for the home zone.

    After a change of clocks they are elsewhere.
    """
    parts, local = parts_of(master.text("RRULE")), home.wall(UTC.instant(start))
    rule = Rule(parts, local)
    if not rule.matches(local) and Rule(parts, start).matches(start):
        return  # its days or hours are those of UTC

    def followed(written: re.Match[str]) -> str:
        wall = read_wall(written.group())
        moved = later(wall, local - start)
        is_lost = rule.matches(moved) and not rule.matches(home.wall(UTC.instant(wall)))
        return home.until(moved) if is_lost else written.group()

    master.put(home.line("DTSTART", local))
    for event in (master, *overrides):
        event.lines = [
            Line(line.name, IN_UTC.sub(followed, line.raw)) if line.name in NAMING_INSTANCES else line
            for line in event.lines
        ]
