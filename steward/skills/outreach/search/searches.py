"""Stored searches, by which "more", "them all", the API and an export all mean the same people."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from typing import Any

import sqlalchemy as sa
from sqlalchemy.orm import Session

from steward.sdk import BadQuery, Context, Instant, Record
from steward.sdk.background import has_ended
from steward.skills.outreach.search.filters import Description, split
from steward.skills.outreach.search.index import count
from steward.skills.outreach.search.scope import PAGE, Scope
from steward.skills.outreach.tables import Lead

BATCH = 1000


class Search(Record):
    __tablename__ = "lead_searches"
    is_bookkeeping = True
    made_at: datetime = sa.Column(Instant, nullable=False)
    filters: dict[str, list[Any]] = sa.Column(sa.JSON, nullable=False)
    company_domains: dict[str, str | None] = sa.Column(sa.JSON, nullable=False)  # as the stored leads gave them
    suggested: dict[str, str] = sa.Column(sa.JSON, nullable=False)  # for a company that is not there, one that is
    newest: int = sa.Column(sa.Integer, nullable=False)  # the number of the last lead that was stored by then
    reached: int = sa.Column(sa.Integer, nullable=False)  # the number of the last lead shown
    shown: list[str] = sa.Column(sa.JSON, nullable=False)
    later: dict[str, list[str]] = sa.Column(sa.JSON, nullable=False)  # by id, the fields loosened to find each lead
    job_id: str | None = sa.Column(sa.String)

    @property
    def description(self) -> Description:
        return split(self.filters)[1]

    def scope(self, db: Session) -> Scope:
        return Scope(db, self.owner, split(self.filters)[0], self.company_domains, self.newest)


def reported(ctx: Context, search_id: str, *, loosened: bool = False) -> list[Lead]:
    """Return the leads that "them all" means.

    They are those on the pages that were shown, and never on one that the user has not seen.
    """
    search = ctx.own(Search, search_id)
    later = [key for key, fields in search.later.items() if loosened or not fields]
    return _leads(ctx.db, ctx.user, [*search.shown, *later])


def unreported(ctx: Context, search_id: str) -> int:
    """How many matches are on the pages that were not shown."""
    search = ctx.own(Search, search_id)
    return count(ctx.db, search.scope(ctx.db).rows(search.description, search.reached))


def all_matches(db: Session, search: Search) -> Iterator[dict[str, Any]]:
    """Yield all of a search's matches, shown or not, and then those that the background found."""
    scope, after = search.scope(db), 0
    while leads := scope.find(search.description, BATCH, after):
        yield from (lead.row() | {"loosened": []} for lead in leads)
        after = leads[-1].number
    yield from _later_rows(db, search)


def lookup(ctx: Context, search_id: str, query: Mapping[str, str]) -> dict[str, Any]:
    """Return a page of a search, for `GET /api/searches/ID`. Only this counts the matches."""
    given = query.get("offset", "0")
    if not (given.isascii() and given.isdigit() and len(given) < 10):
        raise BadQuery("offset must be a whole number, from 0.")
    offset, search = int(given), ctx.own(Search, search_id)
    matches, later = search.scope(ctx.db).rows(search.description), _later_rows(ctx.db, search)
    exact = count(ctx.db, matches)
    rows = [lead.row() | {"loosened": []} for lead in ctx.db.scalars(matches.offset(offset).limit(PAGE))]
    return {
        "complete": search.job_id is None or has_ended(ctx.db, search.job_id),
        "total": exact + len(later),
        "rows": [*rows, *later[max(0, offset - exact) :]][:PAGE],
        "relaxed": list(dict.fromkeys(name for row in later for name in row["loosened"])),
    }


def _later_rows(db: Session, search: Search) -> list[dict[str, Any]]:
    return [lead.row() | {"loosened": search.later[lead.id]} for lead in _leads(db, search.owner, list(search.later))]


def _leads(db: Session, owner: str, ids: Sequence[str]) -> list[Lead]:
    """Return the leads with these ids in this order, without any that were deleted since."""
    found = {
        lead.id: lead for lead in db.scalars(sa.select(Lead).where(Lead.__table__.c.id.in_(ids))) if lead.owner == owner
    }
    return [found[key] for key in dict.fromkeys(ids) if key in found]
