"""Mends slips of the finger in the words that the examples use most."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping

from rapidfuzz import process
from rapidfuzz.distance import OSA

WORD = re.compile(r"(?<![\w#'])[A-Za-z]{5,20}(?![\w'])", re.ASCII)
COMMON, RARE = 20, 0.08  # a slip is far rarer than the word that it stands for


class Speller:
    def __init__(self, counts: Mapping[str, int]) -> None:
        self.counts = counts
        self._common = sorted(
            (word for word, count in counts.items() if count >= COMMON), key=lambda word: -counts[word]
        )

    @classmethod
    def of(cls, texts: Iterable[str]) -> Speller:
        return cls(Counter(word.lower() for text in texts for word in WORD.findall(text)))

    def mended(self, text: str) -> str:
        return WORD.sub(lambda match: self._meant(match[0].lower()) or match[0], text)

    def _meant(self, word: str) -> str | None:
        for common, _, _ in process.extract(word, self._common, scorer=OSA.distance, score_cutoff=1):
            if self.counts.get(word, 0) < self.counts[common] * RARE and _is_slip(word, common):
                return str(common)
        return None


def _is_slip(word: str, common: str) -> bool:
    """A letter swapped, dropped or added inside. Any other edit too often makes a real word: cooking, changed."""
    is_swap = sorted(word) == sorted(common)
    is_inside = len(word) != len(common) and word[-1] == common[-1]
    return word[0] == common[0] and (is_swap or is_inside)
