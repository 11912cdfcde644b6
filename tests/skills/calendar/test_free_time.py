"""Seeded calendars around each zone's change of clocks, against a count of free minutes in UTC."""

import random
from datetime import date, datetime, time, timedelta, timezone
from zoneinfo import ZoneInfo

import pytest

from steward.skills.calendar.editing import events
from steward.skills.calendar.free_time import Busy, busy_times
from steward.skills.calendar.store.rows import new_row
from tests.kernel.desk import NOW

STEP = timedelta(minutes=15)
CHANGES = [
    ("America/New_York", date(2026, 11, 1)),
    ("America/New_York", date(2027, 3, 14)),
    ("Europe/London", date(2026, 10, 25)),
    ("Australia/Lord_Howe", date(2027, 4, 4)),
]


def quarters(start, end):
    start, end = start.astimezone(timezone.utc), end.astimezone(timezone.utc)
    return {start + STEP * step for step in range((end - start) // STEP)}


@pytest.mark.parametrize("seed", range(24))
def test_free_time_is_exactly_what_nobody_has_taken(diary, seed):
    chance, (name, day) = random.Random(seed), CHANGES[seed % len(CHANGES)]
    zone, taken = ZoneInfo(name), set()
    midnight = datetime.combine(day - timedelta(days=1), time(), zone)
    with diary.database.write() as db:
        for _ in range(14):
            start = midnight.astimezone(timezone.utc) + STEP * chance.randrange(-8, 96 * 3)
            end, busy, owner = start + STEP * chance.randrange(13), chance.random() < 0.8, chance.choice("abc")
            db.add(new_row(owner, events.created(events.Details("x", start, end, busy=busy), NOW)))
            taken |= quarters(start, end) if busy and owner != "c" else set()
        noon = midnight + timedelta(hours=12)
        daily = events.Details("y", noon, noon + timedelta(hours=1), repeat="FREQ=DAILY")
        db.add(new_row("a", events.created(daily, NOW)))
    for step in range(3):
        taken |= quarters(noon + timedelta(days=step), noon + timedelta(days=step, hours=1))
    windows = [(midnight + timedelta(days=step), midnight + timedelta(days=step, hours=20)) for step in range(3)]
    with diary.database.read() as db:
        gaps = list(Busy(busy_times(db, ["a", "b"], windows, zone)).gaps(windows))
    free = set().union(*(quarters(*window) for window in windows)) - taken
    assert set().union(*(quarters(*gap) for gap in gaps)) == free

    length = STEP * chance.randrange(1, 9)
    starts = [one.astimezone(timezone.utc) for one in Busy((one, one + STEP) for one in taken).slots(windows, length)]
    possible = sorted(one for one in free if quarters(one, one + length) <= free)
    assert starts[0] == possible[0] and set(starts) <= set(possible) and starts == sorted(set(starts))
