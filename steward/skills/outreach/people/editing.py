"""A lead's details, changed one at a time, and the row that results."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

import sqlalchemy as sa

from steward.sdk import BusinessError, Context, Insert, ParameterError, Person, Update
from steward.skills.outreach import columns
from steward.skills.outreach.mail.transport.addresses import address_in, one_line
from steward.skills.outreach.people.asking import headings_like
from steward.skills.outreach.search.index import AllOf
from steward.skills.outreach.search.scope import Scope
from steward.skills.outreach.storing import lead_columns
from steward.skills.outreach.tables import LEAD_FIELDS, Lead
from steward.skills.outreach.terms import digest, term


@dataclass
class Edit:
    """Changes to a stored lead, or to someone who is to become one.

    Each of `changes` has a field or a heading, and both its values.
    """

    ctx: Context
    lead: Lead | None
    fields: dict[str, str | None]
    extra: dict[str, str]
    changes: list[dict[str, Any]] = field(default_factory=list)

    @classmethod
    def of(cls, ctx: Context, person: Person) -> Edit:
        if person.record is None:
            return cls(ctx, None, dict.fromkeys(LEAD_FIELDS) | {"name": person.name, "email": person.address}, {})
        lead = ctx.own(Lead, person.record)
        return cls(ctx, lead, {name: getattr(lead, name) for name in LEAD_FIELDS}, dict(lead.extra))

    @property
    def overwrites(self) -> bool:
        return any(one["was"] for one in self.changes)

    def set_field(self, name: str, value: str | None) -> None:
        was, now = self.fields[name], one_line(value or "") or None
        if name == "email" and now and not (now := address_in(now)):
            raise ParameterError("mail.bad_address", param="address", text=one_line(value or ""))
        if was != now:
            self.fields[name] = now
            self.changes.append({"field": name, "was": was, "now": now})
            self.fields["domain"] = None if was and name in ("email", "company") else self.fields["domain"]
            if name == "email":
                former = [one for one in (*columns.former_addresses(self.extra), was) if one and one.lower() != now]
                self.extra[columns.FORMER_ADDRESSES] = "; ".join(former)

    def set_column(self, said: str, value: str | None) -> None:
        if name := columns.field_called(said):
            return self.set_field(name, value)
        heading, now = self._heading(said, clears=not value), one_line(value or "") or None
        if (was := self.extra.get(heading) or None) != now:
            self.extra[heading] = now or ""
            self.changes.append({"heading": heading, "was": was, "now": now})
        return None

    def column_for(self, value: str) -> str:
        """Return the column for a bare value, as in "mark her as won".

        It is the one in which other leads have that value, and otherwise the stage.
        """
        words = columns.cell_words(value)
        other = self._everyone.first(AllOf([term(columns.ANY_COLUMN, word) for word in words]))
        cells = other.extra if other else {}
        alike = [heading for heading, cell in cells.items() if columns.cell_words(cell) == words]
        return alike[0] if len(alike) == 1 else self.ctx.word("people.stage")

    def change(self) -> tuple[Insert | Update, Lead]:
        """What stores it, and the lead as it will be. An update holds the id, by which erasure finds it in the log."""
        if not (self.fields["name"] or self.fields["email"] or self.fields["profile_url"]):
            raise BusinessError("people.nothing_left")
        ctx, extra = self.ctx, {heading: cell for heading, cell in self.extra.items() if cell}
        row = lead_columns(ctx.user, self.fields | {"extra": extra})
        twin = ctx.db.scalar(sa.select(Lead).filter_by(owner=ctx.user, key=row["key"]))
        if twin and twin is not self.lead:
            raise BusinessError("people.taken", lead=twin.row())
        if self.lead:
            row |= {"id": self.lead.id, "version": self.lead.version}
            changed = {name: value for name, value in row.items() if getattr(self.lead, name) != value}
            return Update(self.lead, id=self.lead.id, **changed), Lead(**row)
        while ctx.db.get(Lead, row["id"]):  # it belongs to a lead whose address has changed since
            row["id"] = digest(row["id"])
        ctx.rely_on_others(Lead)  # all users' leads are numbered in one series
        new = Lead(**row, number=(ctx.db.scalar(sa.select(sa.func.max(Lead.number))) or 0) + 1)
        return Insert(new), new

    def _heading(self, said: str, *, clears: bool) -> str:
        """Return the heading to store a value under.

        It is the one that this lead has, else one that others have, else a new one.
        """
        is_phone = columns.kind_called(said) == columns.PHONE
        own = columns.meant(said, self.extra, every_phone=False)
        if not own and (clears or said == self.ctx.word("people.phone")):
            own = columns.meant(said, self.extra)
        if own[1:] and (clears or not is_phone):
            raise BusinessError("people.which_column", column=said, headings=own)
        stored = own or ([] if is_phone else columns.meant(said, headings_like(self._everyone, said)))
        return stored[0] if len(stored) == 1 else one_line(said[:1].upper() + said[1:])

    @property
    def _everyone(self) -> Scope:
        return Scope(self.ctx.db, self.ctx.user)
