"""Leads as a file: previewed, imported, or given back. Readers and writers are slow to import, and seldom needed."""

from __future__ import annotations

import io
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from functools import partial

from sqlalchemy.orm import Session

from steward.kernel.errors import NotFound, SetupError
from steward.kernel.tools.transfer import SHOWN_ROWS, Download, Received, Report, Upload, remarks
from steward.skills.outreach.search import Search
from steward.skills.outreach.tables import LEAD_FIELDS

PREVIEWED = 1000
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def _preview(file: Received) -> Report:
    from steward.skills.outreach.files.reading import preview

    found = preview("leads", file.data, rows=PREVIEWED, within=PREVIEWED)
    return {
        "kind": "leads",
        "count": len(found.rows),
        "is_whole": found.is_whole,
        "rows": [{name: lead.get(name) for name in LEAD_FIELDS} for lead in found.rows[:SHOWN_ROWS]],
        "encoding": found.encoding,
        "columns": found.columns,
        "other_columns": found.other_columns,
        **remarks(found.problems, _unread(found.other_sheets)),
    }


def _store(file: Received) -> Report:
    from steward.skills.outreach.files.importing import import_leads
    from steward.skills.outreach.files.reading import Reading

    reading, problems = Reading("leads", io.BytesIO(file.data)), list[tuple[int, str]]()
    tally = import_leads(file.database, file.user, reading, lambda _, more: problems.extend(more))
    blocked = [f"{tally.blocked} marked as opted out went on the do-not-contact list."] if tally.blocked else []
    return asdict(tally) | remarks(problems, [*_unread(reading.other_sheets), *blocked])


def _unread(sheets: Sequence[str]) -> list[str]:
    return [f'The sheet "{sheet}" is not read.' for sheet in sheets]


def _table(suffix: str, db: Session, user: str, query: Mapping[str, str]) -> bytes:
    """All the user's leads, or the matches of one search."""
    from steward.skills.outreach.files.export import write_to
    from steward.skills.outreach.files.leads import lead_table

    try:
        columns, rows = lead_table(db, user, query.get("search_id"))
    except SetupError as error:
        raise NotFound(Search.__tablename__, query["search_id"], foreign=False) from error
    write_to(output := io.BytesIO(), rows, suffix, columns)
    return output.getvalue()


UPLOADS = dict.fromkeys((".csv", ".tsv", ".xlsx"), Upload(_preview, _store))
DOWNLOADS = {
    "leads.csv": Download("text/csv; charset=utf-8", partial(_table, ".csv")),
    "leads.xlsx": Download(XLSX, partial(_table, ".xlsx")),
}
