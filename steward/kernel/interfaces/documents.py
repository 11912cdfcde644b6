"""What a tool may ask of a skill's documents."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Passage:
    source: str
    heading: str
    text: str


# Takes a folder under `data/`, a question and its language. Gives None when no passage is good enough.
Search = Callable[[str, str, str], Passage | None]

# Gives a matrix with a unit vector for each text, or None where no encoder is in use.
Embed = Callable[[Sequence[str]], Any]


def no_encoder(texts: Sequence[str]) -> None:
    return None
