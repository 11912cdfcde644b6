"""Filters on a lead's imported columns, and on when it was last mailed. They are stored with the search."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from typing import Any, TypedDict

import sqlalchemy as sa
from dateutil.relativedelta import relativedelta

from steward.sdk import Instant
from steward.skills.outreach.columns import ANY_COLUMN, SURE, cell_words, day_terms, key_of
from steward.skills.outreach.search.index import AllOf, AnyOf, Query
from steward.skills.outreach.tables import Lead
from steward.skills.outreach.terms import term

CRITERIA = "criteria"  # their key among a search's filters
# As mail/tables.py has them. Mail is addressed by searches, so a search cannot import it.
EMAIL = sa.table("emails", *map(sa.column, ("owner", "status", "to", "lead_id")), sa.column("at", Instant)).c
GONE = ("queued", "sent", "unknown")


class Criterion(TypedDict):
    """A filter on a lead's own `field`, its columns with these `headings`, its mail if `mailed`, or else any column."""

    field: str | None
    headings: list[str]
    mailed: bool
    values: list[str]  # any one of them will do
    days: list[str]  # the first and the last, or none
    since: str | None  # for mail, the instant at which the first day begins
    orders: list[str]  # how a date such as 03/04/2026 may be read in these columns
    negated: bool


def query_of(criterion: Criterion) -> Query:
    """The leads that have what it describes, whether or not it is negated."""
    if criterion["field"]:
        return term("has", criterion["field"])
    keys = [key_of(heading) for heading in criterion["headings"]] or [ANY_COLUMN]
    if criterion["values"]:
        words = [cell_words(value) for value in criterion["values"]]
        return AnyOf([AllOf([term(key, word) for word in some]) for key in keys for some in words])
    if criterion["days"]:
        first, last = map(date.fromisoformat, criterion["days"])
        orders = (SURE, *criterion["orders"])
        return AnyOf([one for key in keys for order in orders for one in _period(key, order, first, last)])
    return AnyOf([term("has", key) for key in keys])


def unmailed(owner: str, criteria: Sequence[Criterion]) -> Iterator[Any]:
    """Yield the SQL conditions that a lead was not mailed.

    Mail counts once it has gone or may have, to the lead or to its address.
    """
    for sent in (_sent(owner, one) for one in criteria if one["mailed"]):
        for theirs, mails in ((Lead.id, EMAIL.lead_id), (sa.func.lower(Lead.email), EMAIL.to)):
            yield sa.func.coalesce(theirs, "").not_in(sa.select(mails).where(*sent, mails.is_not(None)))


def mailed_addresses(owner: str, criterion: Criterion) -> sa.sql.Select:
    return sa.select(EMAIL.to).where(*_sent(owner, criterion)).distinct()


def _sent(owner: str, criterion: Criterion) -> list[Any]:
    period = [EMAIL.at >= datetime.fromisoformat(since)] if (since := criterion["since"]) else []
    return [EMAIL.owner == owner, EMAIL.status.in_(GONE), *period]


def _period(key: str, order: str, day: date, last: date) -> Iterator[str]:
    """Yield the index terms that cover a period: whole years and months where they fit, and otherwise days."""
    while day <= last:
        steps = (relativedelta(years=1), relativedelta(months=1), relativedelta(days=1))
        begins = (day.timetuple().tm_yday == 1, day.day == 1, True)
        size = next(at for at, step in enumerate(steps) if begins[at] and day + step - timedelta(days=1) <= last)
        yield day_terms(key, order, day)[size]
        day += steps[size]
