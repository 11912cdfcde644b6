"""Plain forms of what people type."""

from __future__ import annotations

import re
import unicodedata
from functools import cache, lru_cache

from opencc import OpenCC

HAN = re.compile("[\u3400-\u9fff]")
LOOK_ALIKES = {"’": "'", "‘": "'", "“": '"', "”": '"', "‐": "-", "‑": "-", "–": "-", "—": "-", "−": "-", "〜": "~"}


def fold(text: str) -> str:
    """Lower case, half width and simplified, one character for one, so that offsets hold in the original."""
    return "".join(map(_fold_character, text))


@lru_cache(maxsize=20_000)
def _fold_character(character: str) -> str:
    if HAN.match(character):
        plain: str = _simplifier().convert(character)
    else:
        plain = LOOK_ALIKES.get(character) or unicodedata.normalize("NFKC", character).lower()
    return plain if len(plain) == 1 else character


@cache
def _simplifier() -> OpenCC:
    return OpenCC("t2s")
