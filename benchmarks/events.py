"""How queries and imports scale with the number of stored events, as ratios in one run.

    python benchmarks/events.py [SIZE...]     # 1000 10000 100000 unless given

Each calendar has the same density: it grows into the past. The sizes are timed in turns, on the same recent days.
Times are this process's CPU time, which includes SQLite's.
"""

import argparse
import random
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from sqlalchemy.orm import Session

from steward.kernel.db.database import Database
from steward.skills.calendar import calendar
from steward.skills.calendar.free_time import Busy, busy_times
from steward.skills.calendar.store.files import read_calendar
from steward.skills.calendar.store.importing import import_reading
from steward.skills.calendar.store.queries import between

ZONE = ZoneInfo("Europe/Berlin")
LAST_DAY = datetime(2027, 3, 31, tzinfo=ZONE)
A_DAY, ENDLESS, ROUNDS = 5, 5, 10
FINISHED = ["FREQ=WEEKLY;COUNT=10", "FREQ=DAILY;COUNT=5", "FREQ=WEEKLY;INTERVAL=2;COUNT=6", "FREQ=MONTHLY;COUNT=6"]
DAYS = [LAST_DAY - timedelta(days=back) for back in range(7, 37)]


def events(size: int) -> Iterator[str]:
    """One in ten is a series that ends, and one in twenty a whole day. A few series never end."""
    dice = random.Random(0)
    for number in range(size):
        start = LAST_DAY - timedelta(days=number // A_DAY) + timedelta(minutes=30 * dice.randrange(16, 36))
        kind, rule = dice.random(), dice.choice(FINISHED)
        if number < ENDLESS:
            start, kind, rule = start - timedelta(weeks=size // A_DAY // 7), 0, "FREQ=WEEKLY"
        timed = f"DTSTART;TZID={ZONE}:{start:%Y%m%dT%H%M%S}\nDURATION:PT30M\n"
        when = f"DTSTART;VALUE=DATE:{start:%Y%m%d}\n" if kind > 0.95 else timed
        repeat = f"RRULE:{rule}\n" if kind < 0.1 else ""
        about = f"SUMMARY:Meeting {number}\nLOCATION:Room 4\nATTENDEE;CN=Alex:mailto:alex@example.com\n"
        yield f"BEGIN:VEVENT\nUID:{number}\nDTSTAMP:20270101T000000Z\n{when}{repeat}{about}END:VEVENT\n"


def a_day(db: Session, day: datetime) -> int:
    return len(between(db, "me", day, day + timedelta(days=1), ZONE))


def free_time(db: Session, day: datetime) -> int:
    week = [(day + timedelta(days=ahead, hours=9), day + timedelta(days=ahead, hours=18)) for ahead in range(7)]
    return len(list(Busy(busy_times(db, ["me"], week, ZONE)).gaps(week)))


def imported(path: Path, size: int) -> tuple[Database, float]:
    database = Database(str(path))
    database.migrate(filter(None, [calendar.migrations]))
    data = f"BEGIN:VCALENDAR\n{''.join(events(size))}END:VCALENDAR\n".encode()
    began = time.process_time()
    assert import_reading(database, "me", read_calendar(data)).added == size
    return database, time.process_time() - began


def medians(databases: list[Database], ask: Callable[[Session, datetime], int]) -> list[float]:
    times: list[list[float]] = [[] for _ in databases]
    for day in DAYS * ROUNDS:
        answers = set()
        for database, taken in zip(databases, times, strict=True):
            began = time.process_time()
            with database.read() as db:
                answers.add(ask(db, day))
            taken.append(time.process_time() - began)
        assert len(answers) == 1, "every size must give the same answer"
    return [statistics.median(taken) for taken in times]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sizes", nargs="*", type=int, default=[1_000, 10_000, 100_000])
    sizes = sorted(set(parser.parse_args().sizes))
    if sizes[0] < 1000:
        parser.error("a calendar needs 1000 events to reach its full density")
    with tempfile.TemporaryDirectory() as folder:
        imported(Path(folder) / "warm-up", 100)
        databases, seconds = zip(*(imported(Path(folder) / str(size), size) for size in sizes), strict=True)
        results = {
            "A day's query": medians(list(databases), a_day),
            "A week's free time": medians(list(databases), free_time),
            "Import, an event": [taken / size for taken, size in zip(seconds, sizes, strict=True)],
        }
    print(f"{'Stored events':<20}" + "".join(f"{size:>20,}" for size in sizes))
    for name, times in results.items():
        print(f"{name:<20}" + "".join(f"{taken * 1000:>10.2f} ms ({taken / times[0]:.2f})" for taken in times))


if __name__ == "__main__":
    main()
