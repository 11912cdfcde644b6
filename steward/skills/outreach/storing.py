"""Adds batches of cleaned rows, and leaves out those that are stored already."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from typing import Any
from urllib.parse import unquote

import sqlalchemy as sa
from sqlalchemy.orm import Session

from steward.sdk.people import name_words
from steward.sdk.storage import TableView, hold_table
from steward.skills.outreach.columns import cell_terms
from steward.skills.outreach.tables import LEAD_FIELDS, Lead, Post
from steward.skills.outreach.terms import company_key, digest, host_of, lead_terms, post_terms

BATCH = 1000
FREE_MAIL = frozenset(
    """gmail.com googlemail.com outlook.com hotmail.com hotmail.co.uk live.com msn.com yahoo.com yahoo.co.uk ymail.com
    icloud.com me.com mac.com aol.com proton.me protonmail.com gmx.com gmx.de gmx.net web.de mail.com mail.ru yandex.ru
    fastmail.com zoho.com comcast.net qq.com foxmail.com 163.com 126.com 139.com 189.cn yeah.net sina.com sina.cn
    sohu.com aliyun.com""".split()  # noqa: SIM905
)


@dataclass(frozen=True)
class Stored:
    added: int = 0
    known: int = 0  # stored before, or repeated among these rows

    def __add__(self, other: Stored) -> Stored:
        return Stored(self.added + other.added, self.known + other.known)


def store_leads(db: Session, owner: str, rows: Iterable[Mapping[str, Any]]) -> Stored:
    """Store leads. A row has any of `LEAD_FIELDS` as text, and perhaps `extra`, a dict of its other columns."""
    return store_columns(db, Lead.__table__, (lead_columns(owner, row) for row in rows))


def store_posts(db: Session, rows: Iterable[Mapping[str, Any]]) -> Stored:
    """Store posts that all users share. A row has a `text`, and perhaps an `author` and a `datetime.date` as `date`."""
    return store_columns(db, Post.__table__, (post_columns(row) for row in rows))


def lead_columns(owner: str, row: Mapping[str, Any]) -> dict[str, Any]:
    lead: dict[str, Any] = {name: row.get(name) or None for name in LEAD_FIELDS}
    hosts = (host_of(lead[name] or "") for name in ("domain", "email"))
    lead["domain"] = next((host for host in hosts if host and host not in FREE_MAIL), None)
    lead["company_key"] = company_key(lead["company"] or "") or None
    key, extra = _key(lead), dict(row.get("extra") or {})
    derived: dict[str, Any] = {
        "id": digest(owner, key),
        "key": key,
        "terms": lead_terms(owner, lead, cell_terms(extra)),
    }
    name, profile = name_words(lead["name"] or ""), lead["profile_url"] and _profile(lead["profile_url"])
    derived["name_key"] = digest(owner, name, lead["company_key"]) if name else None
    derived["profile_key"] = digest(owner, profile) if profile else None
    return lead | derived | {"owner": owner, "version": 1, "extra": extra}


def _profile(url: str) -> str:
    """One form for a profile's address, however it was copied."""
    url = re.sub(r"^(https?://)?(www\.)?", "", unquote(url).lower())
    return re.sub(r"^(?:\w+\.)?(linkedin\.com/in/[^/?#]+).*", r"\1", url).rstrip("/")


def _key(lead: Mapping[str, Any]) -> str:
    """Return the key by which a lead is recognised again.

    The address names a person best, then the profile, and failing both the name at its company.
    """
    if lead["email"] or lead["profile_url"]:
        return digest((lead["email"] or lead["profile_url"]).lower().rstrip("/"))
    return digest(name_words(lead["name"] or ""), lead["company_key"], (lead["title"] or "").lower())


def post_columns(row: Mapping[str, Any], owner: str | None = None) -> dict[str, Any]:
    post = {"author": row.get("author") or None, "date": row.get("date") or None, "text": row["text"]}
    return post | {"id": post_id(post, owner), "owner": owner, "terms": post_terms(post["author"] or "", post["text"])}


def post_id(row: Mapping[str, Any], owner: str | None = None) -> str:
    return digest(row.get("author") or None, row.get("date") or None, row["text"], *([owner] if owner else []))


def store_columns(db: Session, table: sa.Table, rows: Iterable[dict[str, Any]]) -> Stored:
    hold_table(db, table.name)  # all users' rows are numbered in one series
    stored, rest = Stored(), iter(rows)
    while batch := list(islice(rest, BATCH)):
        seen = set(db.scalars(sa.select(table.c.id).where(table.c.id.in_([row["id"] for row in batch]))))
        last = db.scalar(sa.select(sa.func.max(table.c.number))) or 0
        new: list[dict[str, Any]] = []
        for row in batch:
            if row["id"] not in seen:
                seen.add(row["id"])
                new.append(row | {"number": last + len(new) + 1})
        if new:
            db.execute(sa.insert(table), new)
        stored += Stored(len(new), len(batch) - len(new))
    return stored


def _add_for_test(db: Session, row: dict[str, Any], _now: datetime) -> None:
    store_leads(db, row["owner"], [row])


LEADS_IN_TESTS = TableView(add=_add_for_test)
