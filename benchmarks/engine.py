"""How the plan engine scales with the number of steps, as ratios in one run.

    python benchmarks/engine.py [STEPS...]     # 50 500 unless given

Each step moves one event by 15 minutes, under three constraints, in a calendar with five events a day.
Times are this process's CPU time, which includes SQLite's.
"""

import sys
import tempfile
import time
from dataclasses import replace
from datetime import datetime, timedelta, timezone
from functools import partial

from steward.assistant import Assistant, Kind
from steward.kernel.accounts.turns import Turn, start_conversation
from steward.kernel.approval.gate import Limits
from steward.kernel.modes import Mode
from steward.kernel.plans import Constraint, Plan, Step
from steward.kernel.task import Task
from steward.kernel.tools.outcome import Status
from steward.settings import Settings
from steward.skills.calendar.editing import events
from steward.skills.calendar.store.rows import new_row

NOW, HOUR = datetime(2026, 10, 14, 9, tzinfo=timezone.utc), timedelta(hours=1)
CONSTRAINTS = [Constraint(kind) for kind in ("keep_important", "working_hours", "no_overlaps")]


def measure(size: int, folder: str) -> list[float]:
    """Seconds to propose, to commit and to undo, each with its wording."""
    settings = replace(Settings.from_environment(), database=f"{folder}/steward.sqlite3", fixed_now=NOW)
    patient = Limits(tool_seconds=600, plan_seconds=600)  # these count real time, which a busy machine stretches
    assistant = Assistant(replace(settings, limits=patient), when_new=Kind.PERSONAL)
    starts = [NOW + HOUR * (24 * (1 + n // 5) + 1.5 * (n % 5)) for n in range(size)]
    rows = [new_row("ann", events.created(events.Details("Call", one, one + HOUR), NOW)) for one in starts]
    with assistant.database.write() as db:
        db.add_all(rows)
        chat = start_conversation(db, "ann", "benchmark", Mode.DRAFT, "UTC").id
    steps = [Step(str(n), "update_event", {"event_id": row.id, "shift": 15}) for n, row in enumerate(rows)]
    tasks = Task("run_plan", {"plan": Plan("later", steps, CONSTRAINTS).to_json()}), Task("undo_change")
    executor, reply_for = assistant.executor, partial(assistant.executor.reply_in, "en")
    assistant.wording.say("en", "declined", {})
    marks = [time.process_time()]
    for version, task in enumerate(tasks):
        turn = Turn(chat, str(version), version)
        reply = reply_for(proposal := executor.propose(turn, task))
        assert proposal.offer, reply
        marks.append(time.process_time())
        assert executor.commit(turn, task, proposal.offer, agreed=True, reply_for=reply_for).status is Status.DONE
        marks.append(time.process_time())
    return [marks[1] - marks[0], marks[2] - marks[1], marks[4] - marks[2]]


def main() -> None:
    sizes, results = [int(one) for one in sys.argv[1:]] or [50, 500], []
    for size in (5, *sizes):  # the first warms the caches
        with tempfile.TemporaryDirectory() as folder:
            results.append(measure(size, folder))
    print(f"{'steps':>6}{'propose':>18}{'commit':>18}{'undo':>18}")
    for size, times in zip(sizes, results[1:], strict=True):
        cells = [f"{one:.2f} s ({one / base:.1f}x)" for one, base in zip(times, results[1], strict=True)]
        print(f"{size:6}{''.join(f'{cell:>18}' for cell in cells)}")


if __name__ == "__main__":
    main()
