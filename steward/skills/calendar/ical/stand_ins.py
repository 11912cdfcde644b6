"""What can be read of a broken event, so that its time does not count as free."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import timedelta
from itertools import product

from steward.skills.calendar.ical.series import Series
from steward.skills.calendar.ical.text import Component, Line, calendar_of
from steward.skills.calendar.ical.times import Length, midnight

EXCEPTIONS, END, REPEATS = ("EXDATE", "EXRULE"), ("DTEND", "DURATION"), ("RRULE", "RDATE")


def stand_in(event: Component, zones: Sequence[Component]) -> Component | None:
    """The event without its unreadable lines, or None if its start is one. With no end it lasts until midnight."""
    for repeats, end, exceptions in product(((), REPEATS), ((), END), ((), EXCEPTIONS)):
        rest = event.copy()
        rest.drop(*repeats, *end, *exceptions)
        try:
            start = Series(calendar_of([*zones, rest])).origin
        except ValueError:
            continue
        if end and not start.clock.all_day:
            left = timedelta(days=1) - (start.wall - midnight(start.wall))
            rest.put(Line.of("DURATION", Length(exact=int(left.total_seconds())).written))
        return rest
    return None


def is_placed(event: Component, rest: Component | None) -> bool:
    """Whether its stand-in blocks all the time that the event may take."""
    is_all_day = (start := event.get("DTSTART")) and start.param("VALUE").upper() == "DATE"
    takes_no_time = event.word("TRANSP") == "TRANSPARENT" or (is_all_day and event.word("TRANSP") != "OPAQUE")
    if takes_no_time or event.word("STATUS") == "CANCELLED":
        return True
    return rest is not None and rest.all(*REPEATS) == event.all(*REPEATS)
