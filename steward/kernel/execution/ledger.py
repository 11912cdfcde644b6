"""A plan's writes, applied one by one in an open transaction so that each step sees those before it."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import sqlalchemy as sa
from sqlalchemy.orm import Session

from steward.kernel.accounts.users import cache_preferences
from steward.kernel.background.jobs import Leaving
from steward.kernel.changes import Change, Insert, Logged, LogWriter, Preview, Send, Update, address, key_of
from steward.kernel.db.tables import Base, Job, Preference
from steward.kernel.errors import BusinessError
from steward.kernel.io.plain import plain
from steward.kernel.remote.courier import Courier

WORD = re.compile(r"[\w-]+")


@dataclass(frozen=True)
class Applied(Preview):
    """A preview whose changes are already in the transaction, except for what `finish` does."""

    finish: Callable[[Session], list[dict[str, Any]]] = lambda _: []

    def apply(self, db: Session) -> list[dict[str, Any]]:
        return self.finish(db)


class Ledger:
    def __init__(self, couriers: Mapping[str, Courier]) -> None:
        self._couriers = couriers
        self._local: list[Change] = []
        self._sends: list[Send | None] = []
        self._places: dict[str, int] = {}  # in `_sends`, by the object that is sent
        self._logs: dict[LogWriter, tuple[str, list[Any]]] = {}  # each with a tool that uses it
        self._originals: dict[str, tuple[Base, list[Any]]] = {}  # of the rows that only look changed
        self._audit: list[dict[str, Any]] = []
        self._versions: dict[str, int] = {}
        self._new_rows: set[str] = set()
        self._new_ids: dict[str, str] = {}
        self._terms: list[Any] = []
        self.unstored: dict[str, Base] = {}  # by address, what reads have left for later steps

    @property
    def changes(self) -> list[Change]:
        return [*self._local, *filter(None, self._sends)]

    @property
    def basis(self) -> dict[str, Any]:
        """The terms and row versions that a yes agrees to.

        A new row gets another id in each run, so it is named by its position.
        """
        return {"terms": self._masked(plain(self._terms)), "versions": self._versions}

    def note(self, terms: Mapping[str, Any]) -> None:
        self._terms.append(terms)

    def pin(self, versions: Mapping[str, int]) -> None:
        """Record the version that each stored row had before the plan."""
        for row in (row for row in versions if row not in self._new_rows):
            self._versions.setdefault(row, versions[row])

    def enter(self, db: Session, tool: str, preview: Preview) -> None:
        now = [change for change in preview.changes if not isinstance(change, Logged)]
        for log in (change for change in preview.changes if isinstance(change, Logged)):
            self._logs.setdefault(log.write, (tool, []))[1].extend(log.entries)
        foreseen = [send.foreseen for send in preview.sends if send.foreseen]
        for change in foreseen:
            self._keep_original(db, change.row)
        self._audit += [done | {"tool": tool} for done in replace(preview, changes=now).apply(db)]
        Preview(foreseen).apply(db)
        self._local += [change for change in now if not isinstance(change, Send)]
        self._hold(preview.sends)
        for row in (change.row for change in (*now, *foreseen) if isinstance(change, Insert)):
            self._count_as_new(row)
        db.expunge_all()  # changes bypass the session, so what it holds is out of date
        if any(isinstance(change.row, Preference) for change in now):
            cache_preferences(db)

    def foresee(self, leaves: Sequence[Leaving]) -> list[Leaving]:
        """Shows later steps what a read leaves, such as a search. Returns what remains to be stored."""
        remaining = []
        for change in leaves:
            if isinstance(change, Update) and address(change.row) in self.unstored:
                for name, value in change.values.items():
                    setattr(change.row, name, value)
                continue
            remaining.append(change)
            if isinstance(change, Insert) and not isinstance(change.row, Job):
                self.unstored[address(change.row)] = change.row
                self._count_as_new(change.row)
        return remaining

    def finish(self, db: Session) -> list[dict[str, Any]]:
        """Restore the local copies of remote records, write the skills' logs, and return the audit entries.

        A local copy may change only once its remote system has.
        """
        for row, stored in self._originals.values():
            db.execute(sa.delete(row.__table__).filter_by(**key_of(row)))
            for values in stored:
                db.execute(sa.insert(row.__table__), values)
        logs = Preview([Logged(write, entries) for write, (_, entries) in self._logs.items()]).apply(db)
        return [*self._audit, *(log | {"tool": tool} for log, (tool, _) in zip(logs, self._logs.values(), strict=True))]

    def _count_as_new(self, row: Base) -> None:
        self._new_rows.add(address(row))
        self._new_ids.setdefault(address(row).partition("/")[2], f"<new {len(self._new_ids)}>")

    def _keep_original(self, db: Session, row: Base) -> None:
        if address(row) not in self._originals:
            stored = db.execute(sa.select(row.__table__).filter_by(**key_of(row))).mappings()
            self._originals[address(row)] = row, [dict(values) for values in stored]

    def _hold(self, sends: list[Send]) -> None:
        """Keep the sends for the outbox, merging those to the same object.

        A second write would fail the precondition that the first one used up.
        """
        places = {}
        for send in sends:
            row = send.foreseen.row if send.foreseen else send.row
            target = f"{send.courier}:{send.key if row is None else address(row)}" if row or send.key else None
            if target in self._places and (first := self._sends[self._places[target]]):
                fold = getattr(self._couriers.get(send.courier), "fold", None)
                if fold is None:
                    raise BusinessError("plans.sent_twice", label=send.label)
                self._sends[self._places[target]] = fold(first, send)
                continue
            if target:
                places[target] = len(self._sends)
            self._sends.append(send)
        self._places |= places

    def _masked(self, value: Any) -> Any:
        if isinstance(value, str) and self._new_ids:
            return WORD.sub(lambda word: self._new_ids.get(word[0], word[0]), value)
        if isinstance(value, dict):
            return {str(name): self._masked(part) for name, part in value.items()}
        return [self._masked(part) for part in value] if isinstance(value, list) else value
