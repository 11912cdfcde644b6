from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from functools import partial


class State(str, Enum):
    OK = "ok"
    OFF = "off"  # not configured, and not needed
    NOTE = "note"  # Steward runs, but something is still to be done
    FAILED = "FAIL"


@dataclass(frozen=True)
class Result:
    """Unless all is well, `text` ends by saying what to do."""

    state: State
    text: str


ok, off, note, failed = (partial(Result, state) for state in State)
