"""Leads or posts as a file: previewed, imported, or given back. Readers and writers are slow to import."""

from __future__ import annotations

import io
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from functools import partial
from typing import TYPE_CHECKING

from sqlalchemy.orm import Session

from steward.sdk import NotFound, SetupError
from steward.sdk.files import SHOWN_PROBLEMS, SHOWN_ROWS, Download, Received, Report, Upload, remarks
from steward.skills.outreach.search import Search
from steward.skills.outreach.tables import LEAD_FIELDS

if TYPE_CHECKING:
    from steward.skills.outreach.files.reading import Kind, Options

LAST_ROW = 2**20  # of a sheet
COLUMN, DATE_ORDERS = "column.", ["dmy", "mdy"]
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def _kind(file: Received) -> Kind:
    return "posts" if file.chosen.get("kind") == "posts" else "leads"


def _options(file: Received) -> Options:
    from steward.skills.outreach.files.reading import Options

    chosen = file.chosen
    columns = {name.removeprefix(COLUMN): heading for name, heading in chosen.items() if name.startswith(COLUMN)}
    dates = chosen.get("dates") if chosen.get("dates") in DATE_ORDERS else None
    return Options(columns, chosen.get("encoding"), chosen.get("sheet"), dates)


def _choices(file: Received) -> Report:
    from steward.skills.outreach.files.headings import distinct, vocabulary
    from steward.skills.outreach.files.reading import outline

    try:
        sheets, headings = outline(_kind(file), io.BytesIO(file.data), _options(file))
    except SetupError:  # another encoding may help
        sheets, headings = [], []
    columns = [
        {"label": label, "value": heading.strip() if heading.strip() and headings.count(heading) == 1 else f"#{place}"}
        for place, (label, heading) in enumerate(zip(distinct(headings), headings, strict=True), 1)
    ]
    offered = {"kinds": ["leads", "posts"], "dates": DATE_ORDERS if _kind(file) == "posts" else []}
    return offered | {"sheets": sheets, "columns": columns, "fields": list(vocabulary()[_kind(file)])}


def _preview(file: Received) -> Report:
    """Report what importing a file would do. The whole file is read, since anyone in it may be marked as opted out."""
    from steward.skills.outreach.files.cells import OPTED_OUT
    from steward.skills.outreach.files.reading import preview

    kind, every_row = _kind(file), max(len(file.data), LAST_ROW)
    found = preview(kind, file.data, _options(file), rows=every_row, within=every_row)
    blocked = [row.get("email") or row.get("name") or row["profile_url"] for row in found.rows if row.get(OPTED_OUT)]
    names = LEAD_FIELDS if kind == "leads" else ("author", "date", "text")
    return {
        "kind": kind,
        "count": len(found.rows),
        "rows": [{name: row.get(name) for name in names} for row in found.rows[:SHOWN_ROWS]],
        "encoding": found.encoding,
        "sheet": found.sheet,
        "columns": found.columns,
        "other_columns": found.other_columns,
        "blocked": len(blocked),
        "first_blocked": blocked[:SHOWN_PROBLEMS],
        **remarks(found.problems, _unread(found.other_sheets)),
    }


def _store(file: Received) -> Report:
    from steward.skills.outreach.files.importing import import_leads, import_posts
    from steward.skills.outreach.files.reading import Reading

    reading, problems = Reading(_kind(file), io.BytesIO(file.data), _options(file)), list[tuple[int, str]]()
    load = import_leads if reading.kind == "leads" else import_posts
    tally = load(file.database, file.user, reading, lambda _, more: problems.extend(more), journal=file.journal)
    return asdict(tally) | remarks(problems, _unread(reading.other_sheets))


def _unread(sheets: Sequence[str]) -> list[str]:
    return [f'The sheet "{sheet}" is not read.' for sheet in sheets]


def _table(suffix: str, db: Session, user: str, query: Mapping[str, str]) -> bytes:
    """Export all the user's leads, or the matches of one search, as a file."""
    from steward.skills.outreach.files.export import write_to
    from steward.skills.outreach.files.leads import lead_table

    try:
        columns, rows = lead_table(db, user, query.get("search_id"))
    except SetupError as error:
        raise NotFound(Search.__tablename__, query["search_id"], foreign=False) from error
    write_to(output := io.BytesIO(), rows, suffix, columns)
    return output.getvalue()


UPLOADS = dict.fromkeys((".csv", ".tsv", ".xlsx"), Upload(_preview, _store, _choices))
DOWNLOADS = {
    "leads.csv": Download("text/csv; charset=utf-8", partial(_table, ".csv")),
    "leads.xlsx": Download(XLSX, partial(_table, ".xlsx")),
}
