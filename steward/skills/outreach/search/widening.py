"""Looser descriptions, the nearest first. Nothing here ever holds an `Identity`."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace

from rapidfuzz import process
from rapidfuzz.distance import OSA

from steward.sdk.people import HAN, words
from steward.skills.outreach.search.filters import FIELDS, Description
from steward.skills.outreach.search.thesaurus import thesaurus
from steward.skills.outreach.terms import singular

DESCRIPTIVE = ("jobs", "industries", "locations")
StoredWords = Callable[[str], Collection[str]]  # the words that the user's leads have in a field


@dataclass(frozen=True)
class Loosening:
    """One step of widening a search.

    `way` is spelling, language, related or dropped. Each builds on those before it.
    """

    key: str
    way: str
    description: Description


def loosenings(description: Description, stored: StoredWords, *, may_drop_title: bool) -> Iterator[Loosening]:
    def reworded(way: str, key: str, value: str) -> list[str]:
        if way == "spelling":
            return [_respelled(value, stored(FIELDS[key]))]
        return thesaurus(FIELDS[key]).translated(value) if way == "language" else thesaurus(FIELDS[key]).related(value)

    for way, keys in (("spelling", DESCRIPTIVE), ("language", DESCRIPTIVE[:2]), ("related", DESCRIPTIVE)):
        for key in keys:
            held = getattr(description, key)
            wider = tuple(dict.fromkeys([*held, *(other for value in held for other in reworded(way, key, value))]))
            if wider != held:
                description = replace(description, **{key: wider})
                yield Loosening(key, way, description)
    if may_drop_title and description.jobs:
        yield Loosening("jobs", "dropped", replace(description, jobs=()))


def _respelled(value: str, stored: Collection[str]) -> str:
    def meant(word: str) -> str:
        slips = int(len(word) >= 3) if HAN.match(word) else min(len(word) // 4, 2)
        nearest = process.extractOne(word, stored, scorer=OSA.distance, score_cutoff=slips)
        return str(nearest[0]) if nearest else word

    said = [singular(word) for word in words(value)]
    mended = [meant(word) for word in said]
    return value if mended == said else " ".join(mended)
