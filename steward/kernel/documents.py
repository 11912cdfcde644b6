"""What a tool may ask of a skill's documents."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Passage:
    source: str
    heading: str
    text: str


# Takes a folder under `data/`, a question and its language. Gives None when no passage is good enough.
Search = Callable[[str, str, str], Passage | None]
