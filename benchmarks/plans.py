"""How the time to propose a plan grows with its size: 500 events against 50, in one run.

    .venv/bin/python benchmarks/plans.py

Each calendar has five events a day, a tenth of them important. The time is that of the whole proposal: planning,
running every step in a transaction, checking the constraints, and rolling back.
"""

from __future__ import annotations

import random
import sys
import tempfile
import time
from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from steward.kernel.accounts.turns import Turn, start_conversation
from steward.kernel.db.database import Database
from steward.kernel.execution.executor import Executor
from steward.kernel.modes import Mode
from steward.kernel.task import Task
from steward.skills.calendar import calendar
from steward.skills.calendar.editing.events import Details, created
from steward.skills.calendar.store.rows import new_row

ZONE = "Asia/Shanghai"
NOW = datetime(2026, 10, 18, 10, tzinfo=ZoneInfo(ZONE))  # a Sunday
SIZES, A_DAY, ROUNDS, MOST = (50, 500), 5, 3, 15
REQUESTS = {
    "shift_events": {"shift": 60},
    "regroup_events": {"onto": [{"said": {"weekday": day}} for day in (1, 2, 3, 4)]},
}


def executor_with(count: int, folder: Path) -> Executor:
    database, chance = Database(str(folder / f"{count}.sqlite3")), random.Random(0)
    database.migrate([calendar.migrations])
    with database.write() as db:
        for day in range(1, count // A_DAY + 1):
            for hour in chance.sample(range(9, 17), A_DAY):
                start = NOW.replace(hour=hour) + timedelta(days=day)
                end = start + timedelta(minutes=chance.choice((30, 60)))
                db.add(new_row("ann", created(Details("Sync", start, end, important=chance.random() < 0.1), NOW)))
    return Executor(database, calendar.tools, lambda: NOW, lambda *_: None, skills=[calendar])


def propose(executor: Executor, tool: str, count: int) -> tuple[float, int]:
    """Seconds of processor time, and the number of moves."""
    days = f"{NOW + timedelta(days=1):%F}/{NOW + timedelta(days=count // A_DAY):%F}"
    with executor.database.write() as db:
        conversation = start_conversation(db, "ann", f"{time.time_ns()}", Mode.DRAFT, ZONE)
        turn = Turn(conversation.id, "request", conversation.version)
    started = time.process_time()
    outcome = executor.propose(turn, Task(tool, {"when": days, "priority": "leave", **REQUESTS[tool]}))
    if not outcome.offer:
        sys.exit(f"{tool} made no proposal for {count} events: {outcome.say}")
    return time.process_time() - started, len(outcome.values["moves"])


def main() -> None:
    ratios = []
    with tempfile.TemporaryDirectory() as folder:
        executors = {count: executor_with(count, Path(folder)) for count in SIZES}
        for tool in REQUESTS:
            few, many = (min(propose(executors[count], tool, count) for _ in range(ROUNDS)) for count in SIZES)
            ratios.append(many[0] / few[0])
            print(f"{tool}: {few[0]:.2f} s for {few[1]} moves, {many[0]:.2f} s for {many[1]}, {ratios[-1]:.1f} times")
    sys.exit(f"More than {MOST} times." if max(ratios) > MOST else 0)


if __name__ == "__main__":
    main()
