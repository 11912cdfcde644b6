"""The word lists and patterns of every language, read from `data/`."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import yaml

DATA = Path(__file__).with_name("data")
LANGUAGES = ("en", "zh")

Facts = dict[str, Any]  # what a phrase says, before `now` gives it a meaning


@cache
def load(name: str) -> dict[Any, Any]:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return dict(yaml.load((DATA / f"{name}.yml").read_text(encoding="utf-8"), loader))


def section(name: str) -> list[Any]:
    """One section of each language that has it."""
    return [load(language)[name] for language in LANGUAGES if name in load(language)]


def spellings(*terminals: str) -> list[str]:
    return [spelling for terminal, spelling, _ in words() if terminal in terminals]


def words() -> Iterator[tuple[str, str, Facts]]:
    """Every spelling, with its terminal and its facts."""
    for terminals in section("words"):
        for terminal, entries in terminals.items():
            for written, facts in ({entries: {}} if isinstance(entries, str) else entries).items():
                for spelling in written.split("|"):
                    yield terminal, spelling, facts
