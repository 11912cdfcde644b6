"""What a health check of `steward doctor` is given, and what it finds."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import sqlalchemy as sa


class State(str, Enum):
    OK = "ok"
    OFF = "off"  # not configured, and not needed
    NOTE = "note"  # Steward runs, but something is still to be done
    FAILED = "FAIL"


@dataclass(frozen=True)
class Result:
    """One line of the doctor's report. Unless all is well, `text` ends by saying what to do."""

    state: State
    text: str


ok, off, note, failed = (partial(Result, state) for state in State)


@dataclass(frozen=True)
class Checkup:
    """What a skill's check may look at. It holds no session, because the doctor must create and change nothing."""

    rows: Callable[[sa.sql.Select], list[sa.engine.Row]]  # none if the database or the table is not there yet
    data: Path  # the project's folder of that name


HealthCheck = Callable[[Checkup], Iterable[Result]]
