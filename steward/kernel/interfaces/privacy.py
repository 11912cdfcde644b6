"""Keeps a user's private records from a language model's provider, who may learn only that the user is busy."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

BUSY, HIDDEN = "Busy", "…"
TIMING = ("id", "day", "start", "end", "all_day", "busy", "important", "repeats")  # what stays of a private row
LONG = 40  # characters of a detail, past which a reply may have shortened it


@dataclass(frozen=True)
class Private:
    """One private record, as it is or lately was. The id of a row about it may go on after an `@`."""

    id: str
    title: str
    details: Collection[str] = ()  # its place, people and notes


class Privacy:
    """Masks a user's private records. All stored text passes through it on its way to a provider."""

    def __init__(self, records: Iterable[Private] = ()) -> None:
        self._records = list(records)
        self._ids = {record.id for record in self._records}
        self._titles = {record.title for record in self._records if record.title}

    def text(self, text: str) -> str:
        """Mask the private titles in what Steward said, and with each its details, which other records may share."""
        named = [record for record in self._records if record.title and record.title in text]
        named += [record for record in self._records if not record.title]
        masks = {detail: HIDDEN for record in named for detail in record.details if detail}
        masks |= {record.title: BUSY for record in named if record.title}
        for words in sorted(masks, key=len, reverse=True):
            text = re.sub(_pattern(words), masks[words], text)
        return text

    def data(self, value: Any) -> Any:
        """Mask plain JSON. A row is judged by its id, so one that only shares a private one's words stays whole."""
        if isinstance(value, str):
            return self.text(value)
        if isinstance(value, list | tuple):
            return [self.data(item) for item in value]
        if not isinstance(value, Mapping):
            return value
        key, title = str(value.get("id") or "").partition("@")[0], value.get("title")
        if key in self._ids or (not key and isinstance(title, str) and title in self._titles):
            return {name: value[name] for name in TIMING if name in value} | {"title": BUSY, "private": True}
        is_public = bool(key) and title is not None
        return {name: part if is_public and _is_text(part) else self.data(part) for name, part in value.items()}


def _is_text(value: Any) -> bool:
    return isinstance(value, str) or (isinstance(value, list) and all(isinstance(item, str) for item in value))


def _pattern(words: str) -> str:
    """Return a pattern for the words, which never matches inside a longer English word or number."""
    if len(words) > LONG:
        return rf"{re.escape(words)}|{re.escape(words[:LONG])}.*"
    before = "(?<![A-Za-z0-9])" if words[0].isascii() and words[0].isalnum() else ""
    after = "(?![A-Za-z0-9])" if words[-1].isascii() and words[-1].isalnum() else ""
    return before + re.escape(words) + after
