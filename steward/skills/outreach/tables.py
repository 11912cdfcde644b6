"""Leads and posts. Add them through `storing.py`; triggers keep the full-text indexes in step with `terms`."""

from __future__ import annotations

import datetime
from typing import Any

from sqlalchemy import JSON, Column, Date, Index, Integer, LargeBinary, String, Text

from steward.sdk import Base, Record
from steward.sdk.storage import TableView

LEAD_FIELDS = ("name", "title", "company", "industry", "city", "email", "domain", "profile_url")


class Lead(Record):
    """A person on a user's list of leads. A field that the file did not have is None."""

    __tablename__ = "leads"
    test_view = f"{__package__}.storing:LEADS_IN_TESTS"
    __table_args__ = (
        Index("ix_leads_number", "number", unique=True),
        Index("ix_leads_key", "owner", "key", unique=True),
        Index("ix_leads_company", "owner", "company_key"),
        Index("ix_leads_profile", "profile_key"),
        Index("ix_leads_name", "name_key", "email"),
    )
    name: str | None = Column(String)
    title: str | None = Column(String)
    company: str | None = Column(String)
    industry: str | None = Column(String)
    city: str | None = Column(String)
    email: str | None = Column(String)
    domain: str | None = Column(String)  # the company's, never a free mail provider's
    profile_url: str | None = Column(String)
    extra: dict[str, str] = Column(JSON, nullable=False)  # the file's other columns, by heading
    # Derived by storing.py:
    number: int = Column(Integer, nullable=False)  # the order of import, and the row's place in the index
    key: str = Column(String, nullable=False)  # the same for the same person, so a second import adds nothing
    profile_key: str | None = Column(String)  # these two find a lead again when its address comes or changes
    name_key: str | None = Column(String)
    company_key: str | None = Column(String)
    terms: str = Column(Text, nullable=False)

    def row(self) -> dict[str, Any]:
        return {"id": self.id} | {name: getattr(self, name) for name in LEAD_FIELDS}


class Post(Base):
    """A post, which only its importer sees. The demo's, and those stored before posts had owners, are shared."""

    __tablename__ = "posts"
    test_view = TableView(ignored=("vector",))
    __table_args__ = (Index("ix_posts_number", "number", unique=True),)
    id: str = Column(String, primary_key=True)  # a digest of author, date, text and owner
    owner: str | None = Column(String)
    author: str | None = Column(String)
    date: datetime.date | None = Column(Date)
    text: str = Column(Text, nullable=False)
    number: int = Column(Integer, nullable=False)
    terms: str = Column(Text, nullable=False)
    vector: bytes | None = Column(LargeBinary)  # its meaning, filled in the background

    def row(self) -> dict[str, Any]:
        return {"id": self.id, "author": self.author, "date": self.date, "text": self.text}
