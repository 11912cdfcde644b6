"""Everything under `data/` that recognisers learn from."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from steward.understanding import intents
from steward.understanding.training.examples import Example, read_examples, read_yaml
from steward.understanding.vocabulary import JOINT, POINTER, Vocabulary

VALUES, REPLIES, SENTENCES = "*/values.yml", "*/replies/*.yml", "*/sentences/*.yml"
CLAUSES = "*/clauses/*.yml"
ELSEWHERE, BARE_VALUES = "_project", 5


@dataclass(frozen=True)
class Corpus:
    """`replies` are the examples that hold only while a given tool is pending. `sentences` are hassil documents.

    `by_skill` has the examples in each skill's own folder, and under ELSEWHERE those of ordinary Rasa intents.
    """

    examples: Sequence[Example]
    vocabulary: Vocabulary
    replies: Mapping[str, Sequence[Example]]
    sentences: Sequence[Mapping[str, Any]]
    by_skill: Mapping[str, Sequence[Example]]
    listed: Mapping[str, Sequence[str]] = field(default_factory=dict)  # the entities in each skill's values.yml
    clauses: Mapping[str, str] = field(default_factory=dict)  # parts of a message, each a reason or a request

    @classmethod
    def read(cls, data: Path, examples: Sequence[Example]) -> Corpus:
        replies: dict[str, list[Example]] = {}
        for file in sorted(data.glob(REPLIES)):
            for tool, by_intent in read_yaml(file).items():
                found = [Example(text, intent) for intent, texts in by_intent.items() for text in texts]
                replies.setdefault(tool, []).extend(found)
        sentences = [read_yaml(file) for file in sorted(data.glob(SENTENCES))]
        vocabulary = Vocabulary(read_values(data))
        ordered = sorted([*examples, *_bare_values(vocabulary, examples)], key=lambda one: (one.intent, one.text))
        by_skill = {folder.parent.name: read_examples(folder) for folder in sorted(data.glob("*/nlu"))}
        known = {*intents.SHARED, *(one.intent for some in by_skill.values() for one in some)}
        by_skill[ELSEWHERE] = [one for one in ordered if one.intent not in known]
        listed = {file.parent.name: list(read_yaml(file)) for file in sorted(data.glob(VALUES))}
        by_kind = (pair for file in sorted(data.glob(CLAUSES)) for pair in read_yaml(file).items())
        clauses = {text: kind for kind, texts in by_kind for text in texts}
        return cls(ordered, vocabulary, replies, sentences, by_skill, listed, clauses)


def _bare_values(vocabulary: Vocabulary, examples: Sequence[Example]) -> Iterator[Example]:
    """A listed value alone is an answer, which a skill need not teach."""
    replies = {one.text for one in examples if one.intent == intents.INFORM}
    for entity in sorted(vocabulary.entities.keys() - {POINTER, JOINT}):
        if replies.isdisjoint(spellings := vocabulary.spellings(entity)):
            yield from (Example(spelling, intents.INFORM) for spelling in spellings[:BARE_VALUES])


def read_values(data: Path) -> dict[str, Any]:
    """Skills may share an entity, and each add names or units to it."""
    entities: dict[str, Any] = {}
    for name, one in (pair for file in sorted(data.glob(VALUES)) for pair in read_yaml(file).items()):
        known = entities.get(name, {})
        entities[name] = known | one
        if "names" in known:
            entities[name]["names"] = known["names"] | one.get("names", {})
        if "units" in known:
            entities[name]["units"] = known["units"] + one.get("units", [])
    return entities


def side_files(data: Path) -> list[Path]:
    """The files that a corpus reads and that Rasa does not know of."""
    return [file for pattern in (VALUES, REPLIES, SENTENCES, CLAUSES) for file in sorted(data.glob(pattern))]


def digest(parts: Sequence[bytes]) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:12]
