"""Finds, in the audit log, the commit that is to be undone."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import desc, select

from steward.kernel.db.tables import AuditEntry, Proposal
from steward.kernel.tools.context import Context

LOOK_BACK = 200  # commits
UNDID = "undid"  # among an undo's terms: the id of the commit
Changes = Sequence[Mapping[str, Any]]


@dataclass(frozen=True)
class Commit:
    """`changes` are by the tool that made them. `terms` are those that its proposal showed."""

    id: int
    at: datetime
    tool: str
    changes: Mapping[str, Changes]
    terms: Any

    @classmethod
    def of(cls, entry: AuditEntry) -> Commit:
        changes: dict[str, list[Mapping[str, Any]]] = {}
        for change in entry.detail["changes"]:
            changes.setdefault(change.get("tool", entry.tool), []).append(change)
        return cls(entry.id, entry.at, entry.tool, changes, entry.detail["terms"])

    def mentions(self, words: str) -> bool:
        return words.casefold() in json.dumps(list(_values(self.terms)), ensure_ascii=False).casefold()


def standing(ctx: Context, *, anywhere: bool) -> Iterator[Commit]:
    """The user's commits that are no undo and were not undone, the newest first."""
    query = select(AuditEntry).filter_by(owner=ctx.user, event="committed").order_by(desc(AuditEntry.id))
    here = set(ctx.db.scalars(select(Proposal.id).filter_by(conversation_id=ctx.conversation, state="committed")))
    undone = set()
    for entry in ctx.db.scalars(query.limit(LOOK_BACK)):
        terms = entry.detail["terms"]
        undoes = {one[UNDID] for one in (terms if isinstance(terms, list) else [terms]) if UNDID in one}
        undone |= undoes
        if not undoes and entry.id not in undone and (anywhere or entry.detail["proposal"] in here):
            yield Commit.of(entry)


def _values(tree: Any) -> Iterator[Any]:
    if isinstance(tree, dict | list):
        for branch in tree.values() if isinstance(tree, dict) else tree:
            yield from _values(branch)
    else:
        yield tree
