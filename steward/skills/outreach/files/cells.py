"""What every format is read into: numbered rows of text."""

from __future__ import annotations

import re
import sqlite3
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from steward.sdk import SetupError

# What a spreadsheet would run. Apostrophes before it count too, so that adding one can always be undone.
FORMULA = re.compile(r"'*[=+\-@\t\r＝＋－＠]")
QUOTED_TEXT = re.compile(r'="([^"]*)"')  # how a CSV file makes a spreadsheet keep the zero of 02134
LOOSENED = "loosened by Steward"  # a column of an exported search, which says nothing of the lead
OPTED_OUT = "opted_out"  # a field of a row, and a column of an export, that is stored as the do-not-contact list


class Unreadable(SetupError):
    """The file as a whole cannot be used."""


class BadRow(Exception):
    """One row cannot be used. The message finishes "Left out line 7: …"."""


class Problem(NamedTuple):
    line: int
    reason: str


class Row(NamedTuple):
    line: int
    cells: Sequence[str]
    fault: str | None = None


@dataclass(frozen=True)
class Grid:
    """One way to read a file: a sheet of a workbook, or text with one separator."""

    rows: Iterator[Row]
    form: str  # as the user is told
    sheet: str | None = None
    encoding: str | None = None


def as_text(cell: str) -> str:
    return f"'{cell}" if FORMULA.match(cell) else cell


def as_typed(cell: str) -> str:
    if text := QUOTED_TEXT.fullmatch(cell):
        return text[1]
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell


def scratch(schema: str) -> sqlite3.Connection:
    """Open a scratch database for what would otherwise grow in memory.

    SQLite keeps a nameless database on disk until it is closed.
    """
    connection = sqlite3.connect("", check_same_thread=False)
    connection.execute(schema)
    return connection
