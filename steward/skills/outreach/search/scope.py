"""The leads that an identity allows. Every query of leads goes through one, the widened ones too."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import lru_cache

import sqlalchemy as sa
from sqlalchemy.orm import Session

from steward.sdk import Context
from steward.sdk.people import name_words
from steward.skills.outreach.search.criteria import query_of, unmailed
from steward.skills.outreach.search.filters import FIELDS, Description, Identity
from steward.skills.outreach.search.index import AllOf, AnyOf, Query, matching
from steward.skills.outreach.search.thesaurus import thesaurus
from steward.skills.outreach.tables import Lead
from steward.skills.outreach.terms import DESCRIBED, asked, company_key, digest, host_of, term

PAGE = 50


@dataclass(frozen=True)
class Scope:
    """The leads that a search may return.

    A company's domain brings in the leads who have it and name no company, never those of another company.
    """

    db: Session
    owner: str
    identity: Identity = field(default_factory=Identity)
    company_domains: Mapping[str, str | None] = field(default_factory=dict)
    newest: int | None = None  # leads imported after this one are left out

    def rows(self, description: Description, after: int = 0) -> sa.sql.Select:
        return self._rows(list(self._by_field(description).values()), after)

    def find(self, description: Description, limit: int, after: int = 0) -> list[Lead]:
        return list(self.db.scalars(self.rows(description, after).limit(limit)))

    def has(self, *parts: Query) -> bool:
        return self.first(*parts) is not None

    def first(self, *parts: Query) -> Lead | None:
        """Return the first lead that fits, of all the user's leads that are not excluded."""
        lead: Lead | None = self.db.scalar(self._rows(parts).limit(1))
        return lead

    def some(self, query: Query, limit: int) -> list[Lead]:
        return list(self.db.scalars(self._rows([query]).limit(limit)))

    def lacking(self, description: Description) -> list[str]:
        """The filtered fields that none of the user's leads has."""
        everyone = Scope(self.db, self.owner)
        return [name for name in self._by_field(description) if not everyone.has(term("has", name))]

    def untold(self, description: Description) -> list[str]:
        """The described fields that are blank in a lead who fits as far as anyone can tell."""
        filters = self._by_field(description)
        may_fit = [
            AnyOf([query, term("lacks", name)]) if name in DESCRIBED else query for name, query in filters.items()
        ]
        return [name for name in filters if name in DESCRIBED and self.has(term("lacks", name), *may_fit)]

    def _rows(self, parts: Sequence[Query], after: int = 0) -> sa.sql.Select:
        unless = [fitting(name, value) for value in self.identity.excluded for name in FIELDS.values()]
        criteria = [one for one in self.identity.criteria if not one["mailed"]]
        unless += [query_of(one) for one in criteria if one["negated"]]
        wanted = [query_of(one) for one in criteria if not one["negated"]]
        query = AllOf([*parts, *wanted, term("owner", digest(self.owner))], unless)
        rows = matching(self.db, Lead, query, after, self.newest)
        return rows.where(Lead.owner == self.owner, *unmailed(self.owner, self.identity.criteria))

    def _by_field(self, description: Description) -> dict[str, Query]:
        filters = asdict(self.identity) | asdict(description)
        found = {name: [fitting(name, value) for value in filters[key]] for key, name in FIELDS.items()}
        if domains := [fitting("domain", one) for one in map(self.company_domains.get, filters["companies"]) if one]:
            found["company"].append(AllOf([term("lacks", "company"), AnyOf(domains)]))
        if found["company"]:  # "at Acme or globex.com" names two companies, each in its own way
            found["company"] += found.pop("domain")
        return {name: AnyOf(queries) for name, queries in found.items() if queries}


@lru_cache(maxsize=4096)
def fitting(name: str, value: str) -> Query:
    """The leads whose field of this name fits the value."""
    if name == "company":
        return term(name, company_key(value))
    if name == "domain":
        return term(name, digest(host_of(value)))
    if name == "name":
        return AllOf([term(name, word) for word in name_words(value)])
    known, by_barred = thesaurus(name), dict[tuple[str, ...], list[Query]]()
    for wording in known.same(value):
        barred = tuple(term(name, word) for word in known.barred(wording))
        by_barred.setdefault(barred, []).append(AllOf([term(name, word) for word in asked(wording)]))
    return AnyOf([AllOf([AnyOf(wordings)], barred) for barred, wordings in by_barred.items()])


def leads_called(ctx: Context, name: str, company: str | None = None) -> list[Lead]:
    """Up to a page of those whose name has each of these words. A spelling is never guessed."""
    identity = Identity(persons=(name,), companies=(company,) if company else ())
    return Scope(ctx.db, ctx.user, identity).find(Description(), PAGE)
