"""Which words of a user's messages are the names of real people, companies, places and files."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from steward.kernel.skill import Skill
from steward.understanding.training.examples import MARKUP
from steward.understanding.vocabulary import Vocabulary
from steward.values.mention import Mention
from steward.values.text import HAN, fold

PERSON, COMPANY, PLACE, FILE = "person", "company", "place", "file"
LETTER = r"[^\W\u2e80-\ud7ff]"  # no Chinese, which has no spaces between its words
UNIT = re.compile(rf"{LETTER}+|\w")
MOST_UNITS, FEWEST_USES = 30, 3


def kinds_of(skills: Iterable[Skill]) -> dict[str, str]:
    """Map each entity whose values are to be masked to its kind of name."""
    params = (param for skill in skills for tool in skill.tools.values() for param in tool.params.values())
    declared: dict[str, str] = {param.entity: param.personal for param in params if param.personal}
    return {kind: kind for kind in (PERSON, COMPANY, PLACE)} | declared


@dataclass(frozen=True)
class Examples:
    """The project's training examples, which tell a name from an ordinary word such as "may" or "mark"."""

    data: Path
    kinds: Mapping[str, str]  # as `kinds_of` gives them

    def is_ordinary(self, folded: str) -> bool:
        everywhere, as_name = (_count(folded, text) for text in self._texts)
        return everywhere - as_name >= max(FEWEST_USES, as_name)

    def __contains__(self, folded: str) -> bool:
        return bool(_count(folded, self._texts[0]))

    @cached_property
    def _texts(self) -> tuple[str, str]:
        """Return the examples' raw text, and the names marked in it. Parsing the files would take seconds."""
        files = (file for folder in ("nlu", "replies") for file in self.data.glob(f"*/{folder}/*.y*ml"))
        text = "\n".join(file.read_text(encoding="utf-8") for file in files).lower()
        names = (
            one["text"]
            for one in MARKUP.finditer(text)
            if one["entity"] in self.kinds or any(f'"{entity}"' in (one["json"] or "") for entity in self.kinds)
        )
        return text, "\n".join(names)


@dataclass
class KnownNames:
    """The names to mask.

    Listed values, such as the hotel's cities, and `fictional` words stay, since a case needs them.
    """

    examples: Examples
    vocabulary: Vocabulary
    fictional: frozenset[str] = frozenset()
    _kinds: dict[str, str] = field(default_factory=dict)  # by folded name
    _heard: set[str] = field(default_factory=set)

    def add_stored(self, names: Iterable[tuple[str, str]]) -> None:
        """Add (entity, name) pairs from the user's records."""
        for entity, name in names:
            if "@" not in name and not self._is_fictional(name := " ".join(fold(name).split())):
                kind = self.examples.kinds[entity]
                self._kinds |= dict.fromkeys(_forms(kind, name), kind)

    def add_heard(self, mentions: Iterable[Mention]) -> None:
        """Add what the recogniser took for a name, unless it is a common phrase such as "my boss"."""
        for one in (one for one in mentions if one.entity in self.examples.kinds):
            if not (one.text.isascii() and one.text.islower() and one.text in self.examples):
                self.add_stored([(one.entity, one.text)])
                self._heard.add(fold(one.text))

    def find(self, folded: str, also: Mapping[str, str]) -> Iterator[tuple[int, int, str]]:
        """The start, end and kind of each name, or of one of `also`. Of those that overlap, the first and longest."""
        units, done = [one.span() for one in UNIT.finditer(folded)], 0
        for at, (start, _) in enumerate(units):
            for _, end in reversed(units[at : at + MOST_UNITS]) if start >= done else ():
                words = " ".join(folded[start:end].split())
                if words in also or (words in self._kinds and self._is_private(words)):
                    yield start, (done := end), self._kinds.get(words, "")
                    break

    def _is_private(self, name: str) -> bool:
        if len(name) < 2 or name.isdecimal() or any(one.text == name for one in self.vocabulary.find(name)):
            return False
        return " " in name or name in self._heard or not self.examples.is_ordinary(name)

    def _is_fictional(self, name: str) -> bool:
        """Whether the name is made of the demo's words, from which it puts its names together."""
        halves = ({name[:at], name[at:]} for at in range(1, len(name)))
        is_joined = bool(self.fictional and HAN.search(name)) and any(map(self.fictional.issuperset, halves))
        return is_joined or self.fictional.issuperset(re.findall(r"\w+", name))


def _forms(kind: str, name: str) -> list[str]:
    """Return a name and its shorter forms.

    Those are a first or a last name, a company's first word, or a street without its town.
    """
    if kind == FILE:  # its suffix stays, since that tells a reader that it is one
        name, shorter = re.sub(r"\.[a-z][a-z0-9]{1,4}$", "", name), []
    elif kind == PLACE:
        shorter = re.split(r"[,;()]", name)
    elif HAN.search(name):
        shorter = [*name.split(), name[1:] if kind == PERSON and len(name) == 3 else ""]
    else:
        shorter = UNIT.findall(name)[: None if kind == PERSON else 1]
    return [re.sub(r"^\W+|\W+$", "", one) for one in (name, *shorter)]


def _count(words: str, text: str) -> int:
    if not words.isascii():
        return text.count(words)
    return len(re.findall(rf"{re.escape(words)}(?<![a-z].{{{len(words)}}})(?![a-z])", text))
