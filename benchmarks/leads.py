"""Times the first page of a search among few leads and among many. Run: python benchmarks/leads.py [MANY]

The time is the executor's, from the task to the outcome, and includes storing the search.
"""

from __future__ import annotations

import random
import secrets
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path

from steward.kernel.accounts.turns import Turn, start_conversation
from steward.kernel.db.database import Database
from steward.kernel.execution.executor import Executor
from steward.kernel.modes import Mode
from steward.kernel.task import Task
from steward.kernel.tools.outcome import Status
from steward.skills.outreach import outreach
from steward.skills.outreach.storing import store_leads

FEW, MANY, REPEATS, MOST_RATIO = 10_000, 1_000_000, 15, 3
TITLES = [f"{field} {rank}" for field in ("Sales", "Finance", "Product", "Legal") for rank in ("Director", "Manager")]
TITLES += ["Chief Executive Officer", "采购经理"]
CITIES = ["Austin", "Boston", "Berlin", "London", "Denver", "Paris", "Tokyo", "上海", "深圳", "杭州"]
INDUSTRIES = ["Software", "Retail", "Logistics", "Healthcare", "制造业"]
SEARCHES = {
    "no filter": {},
    "common title": {"jobs": ["sales directors"]},
    "common, Chinese": {"jobs": ["采购经理"], "locations": ["上海"]},
    "three common": {"jobs": ["CEO"], "industries": ["software"], "locations": ["Berlin"]},
    "rare city": {"locations": ["Reykjavik"]},
    "rare with common": {"jobs": ["manager"], "locations": ["Reykjavik"]},
    "one person": {"persons": ["Robin Family9001"]},
    "one company": {"companies": ["Firm 77"]},
    "30 companies": {"companies": [f"Firm {number}" for number in range(30)]},
    "absent company": {"companies": ["Firm Nowhere"]},
    "common words, no match": {"jobs": ["legal officer"]},
}


def leads(count: int) -> Iterator[dict[str, str]]:
    """A company has 20 leads, and Reykjavik 40, spread over the whole list whatever its length."""
    chance = random.Random(0)
    for number in range(count):
        company = number % (count // 20)
        yield {
            "name": f"Robin Family{number}",
            "title": chance.choice(TITLES),
            "company": f"Firm {company}",
            "industry": chance.choice(INDUSTRIES),
            "city": chance.choice(CITIES) if number % (count // 40) else "Reykjavik",
            "email": f"robin{number}@firm{company}.example",
        }


class Office:
    def __init__(self, file: Path, count: int) -> None:
        database = Database(str(file))
        database.migrate([outreach.migrations])
        with database.write() as db:
            db.connection().exec_driver_sql("PRAGMA cache_size = -400000")
            store_leads(db, "sam", leads(count))
            self.conversation = start_conversation(db, "sam", "benchmark", Mode.READ_ONLY, "UTC").id
        database.engine.dispose()  # searches get the usual cache
        self.executor = Executor(database, outreach.tools, database.now, lambda *_: None, skills=[outreach])

    def milliseconds(self, filters: dict[str, list[str]]) -> float:
        started = time.perf_counter()
        outcome = self.executor.read(Turn(self.conversation, secrets.token_hex(8), 0), Task("search_leads", filters))
        spent = time.perf_counter() - started
        assert outcome.status is Status.ANSWERED
        for thread in threading.enumerate():
            if thread.name == "steward-job":
                thread.join()
        return spent * 1000


def main(many: int) -> int:
    worst = 0.0
    with tempfile.TemporaryDirectory(prefix="steward-leads-") as folder:
        offices = [Office(Path(folder) / f"{at}.sqlite3", count) for at, count in enumerate((FEW, many))]
        print(f"{'median ms':<24}{FEW:>10,}{many:>12,}{'ratio':>8}")
        for name, filters in SEARCHES.items():
            pairs = [[office.milliseconds(filters) for office in offices] for _ in range(REPEATS)]
            small, large = map(statistics.median, zip(*pairs, strict=True))
            worst = max(worst, large / small)
            print(f"{name:<24}{small:>10.1f}{large:>12.1f}{large / small:>8.2f}", flush=True)
    return int(worst > MOST_RATIO)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else MANY))
