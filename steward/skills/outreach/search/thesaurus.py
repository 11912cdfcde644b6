"""Other ways to say a title, an industry or a place, from the files in `data/`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import islice, product
from pathlib import Path

import yaml

from steward.sdk.people import HAN, words
from steward.skills.outreach.terms import JOINERS, held, singular

MOST_WORDINGS = 400


class Thesaurus:
    """The synonyms and related terms of one field.

    A file names `same` things by their spellings, and puts the first spellings in `related` groups.
    """

    def __init__(self, document: Mapping[str, Sequence[str]], *, nested: bool) -> None:
        self._nested = nested  # in a group of places, the first contains the rest
        self._groups = [_items(line) for line in document["related"]]
        self._spellings = {name: [name] for group in self._groups for name in group}
        self._spellings |= {name: names for names in map(_items, document["same"]) for name in names}
        self._ranks, self._qualifiers, self._fillers = (
            {name for line in document.get(part, ()) for name in _items(line)}
            for part in ("ranks", "qualifiers", "fillers")
        )
        self._stand_ins = [_items(line) for line in document.get("stand_ins", ())]
        known = sorted({*self._spellings, *self._fillers}, key=lambda name: (-len(name), name))
        self._known = re.compile(
            "({})".format("|".join(name if HAN.search(name) else rf"(?<![a-z]){name}(?![a-z])" for name in known))
        )

    def same(self, text: str) -> list[str]:
        """Return other wordings of the same thing.

        "CEO" is "Chief Executive Officer". A place is the same in every language, and takes in its parts.
        """
        if self._nested:
            return self._reworded(text, self._within)
        return self._reworded(
            text, lambda name: [one for one in self._spellings[name] if _is_han(one) == _is_han(name)]
        )

    def translated(self, text: str) -> list[str]:
        return self._reworded(text, self._spellings.__getitem__)

    def related(self, text: str) -> list[str]:
        if self._nested:
            return self._reworded(text, self._around)
        ways = set(map(_normal, self.translated(text)))
        stand_ins = [one for first, *others in self._stand_ins if first in ways for one in others]
        return [*self._reworded(text, self._beside), *(one for title in stand_ins for one in self.translated(title))]

    def barred(self, text: str) -> list[str]:
        """The words that would make this another job: an assistant to the CEO is no CEO."""
        terms = set(held(text))
        return sorted(self._qualifiers - terms) if terms & self._ranks else []

    def _within(self, name: str) -> list[str]:
        parts = [part for whole, *parts in self._groups if whole == self._spellings[name][0] for part in parts]
        return [*self._spellings[name], *(one for part in parts for one in self._within(part))]

    def _around(self, name: str) -> list[str]:
        return [next((whole for whole, *parts in self._groups if self._spellings[name][0] in parts), name)]

    def _beside(self, name: str) -> list[str]:
        first = self._spellings[name][0]
        names = [first, *(other for group in self._groups if first in group for other in group)]
        return [spelling for one in dict.fromkeys(names) for spelling in self._spellings[one]]

    def _reworded(self, text: str, others: Callable[[str], Iterable[str]]) -> list[str]:
        pieces = [piece.strip() for piece in self._known.split(_normal(text))]
        pieces = [piece for piece in pieces if piece and piece not in self._fillers]
        choices = [others(piece) if piece in self._spellings else [piece] for piece in pieces]
        return list(dict.fromkeys([text, *filter(None, map(" ".join, islice(product(*choices), MOST_WORDINGS)))]))


@cache
def thesaurus(field: str) -> Thesaurus:
    file = Path(__file__).with_name("data") / f"{field}.yml"
    document = yaml.load(file.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return Thesaurus(document, nested=field == "city")


def _items(line: str) -> list[str]:
    return [_normal(item) for item in line.split(",")]


def _normal(text: str) -> str:
    return " ".join(singular(word) for word in words(text) if word not in JOINERS)


def _is_han(text: str) -> bool:
    return bool(HAN.search(text))
