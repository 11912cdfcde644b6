"""Reading a table of leads or posts, with nothing stored."""

from __future__ import annotations

import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, islice
from typing import IO, Any, Literal, NamedTuple

from steward.sdk.files import quoted
from steward.skills.outreach.files import bare_lists, delimited, headings, opt_outs, values
from steward.skills.outreach.files.cells import LOOSENED, OPTED_OUT, BadRow, Grid, Problem, Row, Unreadable
from steward.skills.outreach.mail.transport.addresses import address_of
from steward.skills.outreach.tables import LEAD_FIELDS

Kind = Literal["leads", "posts"]
MOST_BYTES, MOST_COLUMNS = 1_000_000_000, 1000
HEADINGS_WITHIN, SAMPLE = 50, 500  # rows
NEEDED = {"leads": ("name", "first_name", "last_name", "email", "profile_url"), "posts": ("text",)}
NO_TABLES = {
    rb"\xd0\xcf\x11\xe0": "an old Excel file (.xls), or one with a password. Save it as .xlsx or CSV, without one",
    rb"%PDF": "a PDF, not a table",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a": "a picture, not a table",
    rb"\x1f\x8b|Rar!|7z\xbc\xaf": "an archive. Unpack it first",
    rb"(?i)\s*<(!doctype|html|\?xml|table|meta)": "HTML or XML, as some .xls exports are. Save it as .xlsx or CSV",
    rb"\s*(\[\s*)?\{\s*\"": "JSON, not a table",
    rb"(?i)BEGIN:V(CARD|CALENDAR)": "a vCard or calendar file, not a table",
}


@dataclass(frozen=True)
class Options:
    columns: headings.Chosen = field(default_factory=dict)
    encoding: str | None = None
    sheet: str | None = None
    dates: str | None = None  # "dmy" or "mdy"


class Entry(NamedTuple):
    line: int
    values: dict[str, Any]


@dataclass(frozen=True)
class Preview:
    form: str
    encoding: str | None  # a workbook has none
    sheet: str | None
    columns: dict[str, str]  # the heading that each field is read from
    other_columns: list[str]
    other_sheets: list[str]
    rows: list[dict[str, Any]]
    problems: list[Problem]
    is_whole: bool  # or else more problems may lie further down


class Reading:
    """Iterates over a file's rows as leads or posts.

    Raises `Unreadable` at once for a file that is no such table. Iterate it once. The source must be seekable.
    """

    def __init__(self, kind: Kind, source: IO[bytes], options: Options | None = None) -> None:
        self.kind, options = kind, options or Options()
        if unknown := [one for one in options.columns if one not in headings.vocabulary()[kind]]:
            raise Unreadable(f"{unknown[0]} is no field. The fields are {', '.join(headings.vocabulary()[kind])}.")
        grid, self._top, self.other_sheets = _table(kind, _grids(source, options), options.columns)
        self.form, self.encoding, self._is_text = grid.form, grid.encoding, grid.sheet is None
        self.sheet = grid.sheet
        self._sample = sample = list(islice(grid.rows, SAMPLE))
        self._rows = chain(sample, grid.rows)
        self._places = _places(kind, self._top, sample, options.columns)
        self._spares = [] if "email" in options.columns else headings.spare_addresses(self._top)
        self._finds_opt_outs = OPTED_OUT not in options.columns
        if not self._places.keys() & set(NEEDED[kind]):
            raise Unreadable(f"No column is left for the {NEEDED[kind][0]}.")
        self._names = headings.distinct([*self._top, *[""] * MOST_COLUMNS])
        self._dates = options.dates or self._date_order(sample)
        self.columns = {name: self._names[place] for name, place in self._places.items()}
        # An export puts the other columns beside the fields, so they cannot share a name.
        taken = {one for one in LEAD_FIELDS if kind == "leads" and one not in self.columns.values()}
        self._names = [f"{one} (2)" if one in taken else one for one in self._names]
        self.other_columns = [one for one in self._names[: len(self._top)] if one not in self.columns.values()]

    def first(self, count: int) -> list[dict[str, Any]]:
        """The values of the first rows that can be used."""
        entries = (one.values for one in self._entries(self._sample) if isinstance(one, Entry))
        return list(islice(entries, count))

    def __iter__(self) -> Iterator[Entry | Problem]:
        return self._entries(self._rows)

    def _entries(self, rows: Iterable[Row]) -> Iterator[Entry | Problem]:
        is_apart = False  # from the rows above, as a report's footer is
        for line, cells, fault in rows:
            if fault:
                yield Problem(line, fault)
            elif not "".join(cells).strip(" \t\r\n\x1a\xa0\u3000"):
                is_apart = True
            elif cells != self._top:  # files that were joined repeat their headings
                try:
                    self._check(cells, is_apart)
                    is_apart = False
                    yield Entry(line, self._values(cells))
                except BadRow as error:
                    yield Problem(line, str(error))

    def _check(self, cells: Sequence[str], is_apart: bool) -> None:
        width = len(self._top) if self._is_text else MOST_COLUMNS
        if any(cell.strip() for cell in cells[width:]):
            raise BadRow(f"it has {len(cells)} cells, and there are {len(self._top)} headings")
        if max(map(len, cells)) > values.LONGEST_CELL:
            raise BadRow(f"a cell is longer than {values.LONGEST_CELL:,} characters")
        first, *rest = (cell.strip() for cell in cells if cell.strip())
        if first.lower().rstrip(":：") in headings.vocabulary()["total"] and not re.search(r"[^\W\d]", "".join(rest)):
            raise BadRow("it is a row of totals")
        is_alone = not rest and cells[0].strip() and len(self._top) > 1 and not re.fullmatch(r"\S+[@/]\S+", first)
        if is_alone and (is_apart or (self._is_text and len(cells) == 1)):
            raise BadRow(f"{quoted(first)} seems to be a note")

    def _values(self, cells: Sequence[str]) -> dict[str, Any]:
        fields = {name: cells[place] if place < len(cells) else "" for name, place in self._places.items()}
        if self.kind == "posts":
            return values.post_of(fields, self._dates)
        used = self._places.values()
        others = ((place, cell.strip()) for place, cell in enumerate(cells) if place not in used)
        extra = {self._names[place]: cell for place, cell in others if cell and self._names[place] != LOOSENED}
        lead = values.lead_of(fields, extra, [cells[place] for place in self._spares if place < len(cells)])
        return lead | {OPTED_OUT: lead[OPTED_OUT] or (self._finds_opt_outs and opt_outs.is_marked(extra))}

    def _date_order(self, sample: Sequence[Row]) -> str | None:
        place = self._places.get("date", MOST_COLUMNS)
        dates = {row.line: row.cells[place] for row in sample if place < len(row.cells)}
        order = values.date_order(dates.values())
        if not order and (line := next((line for line, cell in dates.items() if values.is_ambiguous(cell)), None)):
            raise Unreadable(
                f"In the column {quoted(self._names[place])}, {quoted(dates[line])} (line {line}) may have the day or "
                "the month first. Say which with --dates dmy or --dates mdy."
            )
        return order


def preview(kind: Kind, data: bytes, options: Options | None = None, *, rows: int = 10, within: int = 1000) -> Preview:
    """How a file would be read: its first `rows`, and the problems among the first `within`."""
    reading = Reading(kind, io.BytesIO(data), options)
    found = list(islice(reading, within + 1))
    return Preview(
        reading.form,
        reading.encoding,
        reading.sheet,
        reading.columns,
        reading.other_columns,
        reading.other_sheets,
        rows=[one.values for one in found[:within] if isinstance(one, Entry)][:rows],
        problems=[one for one in found[:within] if isinstance(one, Problem)],
        is_whole=len(found) <= within,
    )


def outline(kind: Kind, source: IO[bytes], options: Options) -> tuple[list[str], list[str]]:
    """A file's sheets and its headings, for the user to choose from. Where none is known, those of the widest row."""
    grids = _grids(source, options)
    sheets = [grid.sheet for grid in _grids(source, replace(options, sheet=None))() if grid.sheet]
    try:
        return sheets, list(_table(kind, grids, options.columns)[1])
    except Unreadable:
        rows = (row.cells for grid in grids() for row in islice(grid.rows, HEADINGS_WITHIN))
        return sheets, list(max(rows, key=lambda cells: sum(map(bool, cells)), default=()))[:MOST_COLUMNS]


def _grids(source: IO[bytes], options: Options) -> Callable[[], Iterator[Grid]]:
    if (size := source.seek(0, io.SEEK_END)) > MOST_BYTES or not size:
        raise Unreadable("It is larger than 1 GB. Split it." if size else "It is empty.")
    source.seek(0)
    start = source.read(200).removeprefix(b"\xef\xbb\xbf")
    if what := next((what for pattern, what in NO_TABLES.items() if re.match(pattern, start)), None):
        raise Unreadable(f"It is {what}.")
    if not start.startswith(b"PK\x03\x04"):
        return lambda: delimited.grids(source, options.encoding)
    from steward.skills.outreach.files.workbook import Workbook

    book = Workbook(source)
    return lambda: book.grids(options.sheet)


def _places(kind: Kind, top: Sequence[str], sample: Sequence[Row], chosen: headings.Chosen) -> dict[str, int]:
    if kind == "leads" and not chosen and tuple(top[: len(LEAD_FIELDS)]) == LEAD_FIELDS:  # Steward's own export
        return {name: top.index(name) for name in (*LEAD_FIELDS, OPTED_OUT) if name in top}
    if not any(top) and "email" not in chosen:
        chosen = {**chosen, "email": f"#{bare_lists.address_place(sample) + 1}"}
    return headings.columns(kind, top, [row.cells for row in sample], chosen)


def _table(
    kind: Kind, grids: Callable[[], Iterator[Grid]], chosen: headings.Chosen
) -> tuple[Grid, Sequence[str], list[str]]:
    """The grid below the row that names most fields, that row, and the other sheets that hold such a table.

    A bare list of addresses has blank headings.
    """
    found, seen = [], ""
    for number, grid in enumerate(grids()):
        for top, row in enumerate(islice(grid.rows, HEADINGS_WITHIN)):
            if len(row.cells) > MOST_COLUMNS:
                raise Unreadable(f"Line {row.line} has more than {MOST_COLUMNS:,} columns.")
            seen = seen or ", ".join(quoted(cell) for cell in row.cells[:12] if cell.strip())
            named = headings.named_fields(kind, row.cells, chosen)
            if named & set(NEEDED[kind]) and not any(map(address_of, row.cells)):
                found.append((-len(named), number, top, grid.sheet))
    if not found and kind == "leads" and (bare := bare_lists.find(grids, SAMPLE)):
        return bare.grid, [""] * bare.width, []
    if not found:
        wanted = "a name, a mail address or a profile" if kind == "leads" else "the text of a post"
        advice = f"It begins {seen}. Add headings, or name one with --column {NEEDED[kind][0]}=HEADING."
        raise Unreadable(f"No heading in it stands for {wanted}. {advice}" if seen else "It holds no table.")
    _, number, top, sheet = min(found)
    others = dict.fromkeys(other for score, *_, other in found if other and other != sheet and score < -1)
    grid = next(islice(grids(), number, None))
    return grid, next(islice(grid.rows, top, None)).cells, list(others)
