"""`steward leads` and `steward posts`: tables in and out."""

from __future__ import annotations

import shutil
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Any

import click

from steward.sdk import SetupError
from steward.sdk.commands import (
    FIRST_ROWS,
    current_host,
    database_option,
    leave_demo,
    require_user,
    show_first,
    user_option,
)
from steward.sdk.files import quoted
from steward.skills.outreach.files.cells import Problem, Unreadable
from steward.skills.outreach.files.export import write_table, write_to
from steward.skills.outreach.files.importing import Entries, Report, Tally, import_leads, import_posts
from steward.skills.outreach.files.leads import lead_table
from steward.skills.outreach.files.reading import NEEDED, Kind, Options, Reading

FILE = click.Path(dir_okay=False, allow_dash=True, path_type=Path)
PROGRESS_ROWS, PROGRESS_SECONDS = 5000, 3


def _columns(_context: click.Context, _option: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    chosen: dict[str, str] = {}
    for field, equals, heading in (pair.partition("=") for pair in pairs):
        if not equals or field.strip().lower() in chosen:
            raise click.BadParameter("give each field once, as FIELD=HEADING, such as 'email=Work email'")
        chosen[field.strip().lower()] = heading.strip()
    return chosen


column_option = click.option(
    "--column",
    "columns",
    multiple=True,
    metavar="FIELD=HEADING",
    callback=_columns,
    help="Read a field from this column. '#3' is the third one, and no heading is none.",
)
encoding_option = click.option("--encoding", help="Such as big5, if the one that is detected is wrong.")
sheet_option = click.option("--sheet", help="The sheet of a workbook to read.")


@click.group()
def leads() -> None:
    """Import or export leads."""


@click.group()
def posts() -> None:
    """Import posts."""


@leads.command("import")
@click.argument("file", type=FILE)
@user_option
@column_option
@encoding_option
@sheet_option
@click.option("--restore", is_flag=True, help="Also bring back leads that were deleted in Steward.")
@database_option
def import_lead_file(file: Path, user: str, restore: bool, **options: Any) -> None:
    """Import a CSV, TSV or xlsx file of leads. Importing again updates what changed.

    \b
    Example:
      steward leads import contacts.xlsx --column 'email=Work email'
    """
    tally = _import(
        "leads",
        file,
        Options(**options),
        lambda reading, report: import_leads(current_host().database, user, reading, report, restore=restore),
    )
    if tally.blocked:
        click.echo(f"{tally.blocked} marked as opted out went on the do-not-contact list.")
    _conclude(file, tally, f"Leads for {user}: {tally.added} added, {tally.updated} updated")


@posts.command("import")
@click.argument("file", type=FILE)
@user_option
@column_option
@encoding_option
@sheet_option
@click.option("--dates", type=click.Choice(["dmy", "mdy"]), help="Whether 01/02/2026 has the day or the month first.")
@database_option
def import_post_file(file: Path, user: str, **options: Any) -> None:
    """Import a CSV, TSV or xlsx file of posts, which only their user can then search."""
    tally = _import(
        "posts",
        file,
        Options(**options),
        lambda reading, report: import_posts(current_host().database, user, reading, report),
    )
    _conclude(file, tally, f"Posts for {user}: {tally.added} added")


@leads.command()
@click.argument("file", type=FILE, default="-")
@click.option("--search", metavar="ID", help="Only this search's results, on every page.")
@user_option
@database_option
def export(file: Path, search: str | None, user: str) -> None:
    """Write leads to a .csv, .tsv or .xlsx FILE, or as CSV to standard output."""
    if not search:
        require_user(user)
    with current_host().database.read() as db:
        columns, rows = lead_table(db, user, search)
        if str(file) == "-":
            with click.open_file("-", "wb") as output:
                write_to(output, rows, ".csv", columns)
        else:
            count = write_table(rows, file, columns)
            click.echo(f"Wrote {count} lead{'' if count == 1 else 's'} to {file}.")


def _import(kind: Kind, file: Path, options: Options, store: Callable[[Entries, Report], Tally]) -> Tally:
    with _opened(file) as source:
        try:
            reading = Reading(kind, source, options)
        except Unreadable as error:
            raise SetupError(f"{file} was not imported. {error}") from error
        _describe(reading)
        try:
            return store(_leaving_demo(reading), _reporter())
        except Unreadable as error:
            raise SetupError(f"{file} was not read to its end. {error} Mend it and import it again.") from error


def _leaving_demo(entries: Entries) -> Entries:
    """Pass the entries on, leaving the demo at the first readable row. A file that has none changes nothing."""
    for entry in (rest := iter(entries)):
        if isinstance(entry, Problem):
            yield entry
        else:
            leave_demo()
            yield entry
            yield from rest


@contextmanager
def _opened(file: Path) -> Iterator[IO[bytes]]:
    with ExitStack() as stack:
        try:
            source = stack.enter_context(click.open_file(file, "rb"))
        except OSError as error:
            raise SetupError(f"{file} cannot be read: {error.strerror}.") from error
        if not source.seekable():  # a pipe, and the start of a table is read more than once
            pipe, source = source, stack.enter_context(tempfile.TemporaryFile())
            shutil.copyfileobj(pipe, source)
        yield source


def _describe(reading: Reading) -> None:
    read = ", ".join(f"{field} from {quoted(heading)}" for field, heading in reading.columns.items())
    click.echo(f"Reading {reading.form}: {read}.")
    rows = reading.first(FIRST_ROWS)
    show_first(reading.kind, [next(filter(None, map(row.get, NEEDED[reading.kind]))) for row in rows])
    if others := reading.other_columns:
        fate = "Kept for searching and export" if reading.kind == "leads" else "Not read"
        click.echo(
            f"{fate}: {', '.join(map(quoted, others[:12]))}{f' and {len(others) - 12} more' * bool(others[12:])}."
        )
    for sheet in reading.other_sheets:
        click.echo(f"The sheet {quoted(sheet)} was not read. Import it with --sheet.")


def _reporter() -> Report:
    shown_at = 0.0

    def report(tally: Tally, problems: Sequence[Problem]) -> None:
        nonlocal shown_at
        for line, reason in problems:
            click.echo(f"Left out line {line}: {reason}.")
        if (rows := tally.loaded + tally.left_out) >= PROGRESS_ROWS and time.monotonic() > shown_at + PROGRESS_SECONDS:
            click.echo(f"{rows:,} rows so far…", err=True)
            shown_at = time.monotonic()

    return report


def _conclude(file: Path, tally: Tally, start: str) -> None:
    if not tally.loaded:
        raise SetupError(f"{file} has no row that can be imported.{'' if tally.blocked else ' Nothing was changed.'}")
    click.echo(f"{start}, {tally.unchanged} unchanged{f', {tally.left_out} left out' if tally.left_out else ''}.")
