"""A write's preview, the changes in it, and how they are applied. A tool returns them; only the kernel applies them."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

import sqlalchemy as sa
from sqlalchemy.orm import Session

from steward.kernel.db.postgres import hold_table
from steward.kernel.db.tables import Base, Parcel, Record
from steward.kernel.errors import StaleData
from steward.kernel.io.plain import plain
from steward.kernel.remote.courier import ANNOUNCES, WAITING


class Insert:
    def __init__(self, row: Base) -> None:
        self.row = row

    def apply(self, db: Session) -> dict[str, Any]:
        db.add(self.row)
        db.flush()
        return {"insert": address(self.row), "after": _values(self.row, sa.inspect(self.row).attrs.keys())}


class Update:
    """Sets columns of a row, provided that it still has the version that the preview read."""

    def __init__(self, row: Record, **values: Any) -> None:
        self.row = row
        self.values = values

    def apply(self, db: Session) -> dict[str, Any]:
        before = _values(self.row, self.values)
        _update(db, self.row, self.values | {"version": self.row.version + 1}, version=self.row.version)
        return {"update": address(self.row), "before": before, "after": plain(self.values)}


class Delete:
    """Deletes a row, provided that it still has the version that the preview read."""

    def __init__(self, row: Record) -> None:
        self.row = row

    def apply(self, db: Session) -> dict[str, Any]:
        before = _values(self.row, sa.inspect(self.row).attrs.keys())
        _change_one(db, self.row, sa.delete(type(self.row)), version=self.row.version)
        return {"delete": address(self.row), "before": before}


class Erase(Delete):
    """Deletes for good: the commit also takes the row out of its user's traces, transcripts and audit log.

    `names` are the columns that tell who it is, and `aliases` other values that do. `details` are the other columns
    that are personal. Without `names`, they go only from copies of the row. The lines of `quotes`, which a reply may
    have shown, go from whatever is about the row.
    """

    def __init__(
        self,
        row: Record,
        *,
        names: Sequence[str] = (),
        details: Sequence[str] = (),
        aliases: Sequence[str] = (),
        quotes: Sequence[str] = (),
    ) -> None:
        super().__init__(row)
        self.names, self.details, self.aliases, self.quotes = names, details, aliases, quotes

    @property
    def columns(self) -> tuple[str, ...]:
        return (*self.names, *self.details)


class Adjust:
    """Adds to a counter that users share, such as stock. A row that is not stored yet is stored first.

    It pins no version, so two bookings of different rooms do not conflict. A CHECK constraint guards the floor.
    """

    def __init__(self, row: Base, **steps: int) -> None:
        self.row = row
        self.steps = steps

    def apply(self, db: Session) -> dict[str, Any]:
        hold_table(db, self.row.__tablename__)
        if db.get(type(self.row), tuple(key_of(self.row).values())) is None:  # another user may just have stored it
            db.add(self.row)
        db.flush()
        _update(db, self.row, {name: getattr(type(self.row), name) + step for name, step in self.steps.items()})
        return {"adjust": address(self.row), "by": self.steps}


@dataclass(frozen=True)
class Send:
    """A write to a remote system, which the skill's `courier` delivers after the commit.

    `content` is stored as JSON, so it holds no secret. `label` names the step in a partial result. `row` is the
    local copy, if there is one yet: its version is pinned, but it changes only once the remote system has.
    `key` is the idempotency key, if the content has one of its own. `foreseen` is what will become of the local copy,
    which a plan shows to its later steps. One that only tells someone of the commit's other changes goes after them
    all, and its `announcement` is the row that keeps track of it.
    """

    courier: str
    owner: str
    label: str
    content: Mapping[str, Any]
    row: Record | None = None
    key: str | None = None
    foreseen: Insert | Update | Delete | None = None
    announcement: Record | None = None

    def apply(self, db: Session) -> dict[str, Any]:
        if self.row is not None:
            _update(db, self.row, {"version": self.row.version}, version=self.row.version)
        return {"send": self.courier, "row": self.row and address(self.row), "content": plain(self.content)}

    def parcel(self, dispatch_id: str, position: int) -> Parcel:
        return Parcel(
            dispatch_id=dispatch_id,
            position=position,
            courier=self.courier,
            key=self.key or f"{dispatch_id}-{position}",
            label=self.label,
            content=plain(self.content) | ({ANNOUNCES: True} if self.announcement else {}),
            state=WAITING,
        )


LogWriter = Callable[[Sequence[Any]], Sequence["Change"]]


@dataclass(frozen=True)
class Logged:
    """Adds entries to a skill's own history. A plan hands `write` the entries of all its steps at once."""

    write: LogWriter
    entries: Sequence[Any]
    row: None = None

    def apply(self, db: Session) -> dict[str, Any]:
        return {"log": [change.apply(db) for change in self.write(self.entries)]}


Change = Insert | Update | Delete | Adjust | Send | Logged


@dataclass(frozen=True)
class Preview:
    """What a write would do.

    `cost` is what the user pays, or gets back if negative. `terms` are whatever else the proposal shows; conditions
    are checked against both, and a yes holds only while both stay the same. `result` adds values for the reply after
    the commit, such as a new id. `risks` are the tool's own reasons to wait for a yes in every mode.
    """

    changes: Sequence[Change]
    cost: Decimal = Decimal(0)
    terms: Mapping[str, Any] = field(default_factory=dict)
    result: Mapping[str, Any] = field(default_factory=dict)
    risks: Sequence[str] = ()
    size: int | None = None  # how many things the user would say it changes, if that is not its number of records
    effect: object = None  # what it does, in a form that its own skill's constraints know
    final: bool = False  # it cannot be undone, and so waits for a yes
    rows: Sequence[Mapping[str, Any]] = ()  # what its reply lists, in order, for the user to point at

    @property
    def facts(self) -> dict[str, Any]:
        return {**self.terms, "cost": self.cost}

    @property
    def records(self) -> list[Record]:
        """The records that the commit itself changes, without bookkeeping or what a remote system must change first."""
        rows = [change.row for change in self.changes if not isinstance(change, Send)]
        tracking = [send.announcement for send in self.sends]
        return [row for row in rows if isinstance(row, Record) and not row.is_bookkeeping and row not in tracking]

    @property
    def count(self) -> int:
        return len(self.records) + len(self.sends) if self.size is None else max(self.size, len(self.sends))

    @property
    def sends(self) -> list[Send]:
        return [change for change in self.changes if isinstance(change, Send)]

    @property
    def erased(self) -> list[Erase]:
        return [change for change in self.changes if isinstance(change, Erase)]

    @property
    def owners(self) -> set[str]:
        foreseen = [send.foreseen for send in self.sends if send.foreseen]
        rows = [change.row for change in (*self.changes, *foreseen) if isinstance(change.row, Record)]
        return {row.owner for row in rows} | {send.owner for send in self.sends}

    def apply(self, db: Session) -> list[dict[str, Any]]:
        """Apply the changes, and return what was done, for the audit log."""
        try:
            return [change.apply(db) | ({"final": True} if self.final else {}) for change in self.changes]
        except sa.exc.IntegrityError as error:
            raise StaleData(str(error.orig)) from error


def address(row: Base) -> str:
    return "/".join([row.__tablename__, *(str(plain(part)) for part in key_of(row).values())])


def key_of(row: Base) -> dict[str, Any]:
    return {column.name: getattr(row, column.name) for column in row.__table__.primary_key}


def _values(row: Base, names: Any) -> dict[str, Any]:
    return {name: plain(getattr(row, name)) for name in names}


def _update(db: Session, row: Base, values: Mapping[str, Any], **only_if: Any) -> None:
    _change_one(db, row, sa.update(type(row)).values(**values), **only_if)


def _change_one(db: Session, row: Base, statement: Any, **only_if: Any) -> None:
    statement = statement.filter_by(**key_of(row), **only_if)
    if db.execute(statement.execution_options(synchronize_session=False)).rowcount != 1:
        raise StaleData(address(row))
