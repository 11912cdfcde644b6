"""The companies and people among the user's leads that a message may name, which help the reader."""

from __future__ import annotations

import re
from datetime import datetime

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from steward.sdk.people import Candidates, fold
from steward.sdk.storage import Prepared
from steward.skills.outreach.search.index import AllOf, AnyOf, any_matches
from steward.skills.outreach.search.scope import Scope
from steward.skills.outreach.tables import Lead
from steward.skills.outreach.terms import digest, term

UNIT = re.compile(r"[a-z0-9]+|[\u3400-\u9fff]")
FIRST_UNITS, LONGEST_NAME, MOST_PEOPLE = 40, 6, 20
LEADS = Lead.__table__.c
KNOWN = Prepared(
    select(LEADS.company_key)
    .distinct()
    .where(LEADS.owner == bindparam("user"), LEADS.company_key.in_(bindparam("keys", expanding=True)))
)


def names(db: Session, user: str, _now: datetime, text: str) -> list[tuple[str, str]]:
    """Return the stored companies and people that a message names.

    Each short run of the message's words is looked up in the index, so the number of leads hardly matters.
    """
    units = list(UNIT.finditer(folded := fold(text)))[:FIRST_UNITS]
    runs = (units[start : start + size] for start in range(len(units)) for size in range(1, LONGEST_NAME + 1))
    said = {"".join(one[0] for one in run): folded[run[0].start() : run[-1].end()] for run in runs}
    companies = KNOWN.column(db, user=user, keys=list(said))
    return [*(("company", said[key]) for key in companies), *_people(db, user, Candidates.of(text))]


def _people(db: Session, user: str, said: Candidates) -> list[tuple[str, str]]:
    everyone = Scope(db, user)
    each_word = [term("name", word) for word in sorted(set(said.lone).union(*said.whole))]
    if not (each_word and any_matches(db, Lead, AllOf([AnyOf(each_word), term("owner", digest(user))]))):
        # as in most messages; the next query asks for each word often
        return []
    whole = [AllOf([term("name", word) for word in words]) for words in said.whole]
    leads = everyone.some(AnyOf(whole), MOST_PEOPLE) if whole else []
    leads += [lead for word in said.lone for lead in everyone.some(term("name", word), 1)]
    return said.among(lead.name for lead in leads)
