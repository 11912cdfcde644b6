"""How conversation tests write and read a table whose rows are not stored as a person would write them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy.orm import Session

Row = dict[str, Any]


@dataclass(frozen=True)
class TableView:
    """How conversation tests see a table.

    A table names one in its `test_view`, directly or as "module:name". Both functions are given the time.
    """

    columns: Sequence[str] = ()  # those that a test may name besides the stored ones
    times: Sequence[str] = ()  # those of them that `add` is given as a date or an aware datetime, and not as text
    read: Callable[[Row, datetime], Row] | None = None  # works them out from a stored row
    add: Callable[[Session, Row, datetime], None] | None = None  # stores a row of a test, which has an `owner`
    hidden: Sequence[str] = ()  # left out of a report
    ignored: Sequence[str] = ()  # chores change these at any time, so no test sees them
