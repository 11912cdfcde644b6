"""A person, whichever skill keeps them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

DISCUSSED = "discussed"  # in an answer's subject or a preview's result: whom "her" and "them" mean afterwards
MOST_DISCUSSED = 50


@dataclass(frozen=True)
class Person:
    """Someone with a name, an address in lower case, or both."""

    name: str | None = None
    address: str | None = None
    title: str | None = None
    company: str | None = None
    record: str | None = None  # the id of the record that a skill keeps of them, if one does
    former_addresses: tuple[str, ...] = ()  # which the user has corrected

    @property
    def id(self) -> str:
        return self.record or self.address or self.name or ""

    @property
    def addresses(self) -> list[str]:
        return [*filter(None, [self.address]), *self.former_addresses]

    @property
    def label(self) -> str:
        """ "Name <address>", or whichever is known. The address book finds the person again by this."""
        return f"{self.name} <{self.address}>" if self.name and self.address else self.name or self.address or ""

    def row(self) -> dict[str, Any]:
        return {"id": self.id, "name": self.name, "title": self.title, "company": self.company, "email": self.address}


@dataclass(frozen=True)
class Section:
    """What one skill has on a person. `line` is a line of that skill's wording, which `values` fill."""

    line: str
    values: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Gathering:
    """An occasion that stands for its people, as a meeting does for its guests. The user is not among them."""

    id: str
    title: str
    start: datetime
    people: tuple[Person, ...]


def discussing(people: Iterable[Person]) -> dict[str, list[str]]:
    """Mark people as under discussion, so that "let her know" works in any skill.

    Put it in an answer's `subject` or a preview's `result`.
    """
    labels = [one.label for one in people if one.label]
    return {DISCUSSED: labels} if 0 < len(labels) <= MOST_DISCUSSED else {}
