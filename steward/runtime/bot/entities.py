"""Joins a recogniser's entities with those of the components before it, and applies the project's synonyms."""

from __future__ import annotations

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from steward.kernel.tools.tool import Tool
from steward.project.skills import BUILT_IN, absent_entities
from steward.understanding.commands import POINTING
from steward.understanding.conditions import CONDITION
from steward.understanding.training.corpus import CORE, ELSEWHERE, Corpus
from steward.understanding.training.dealing import ANY_DAY
from steward.understanding.vocabulary import Vocabulary
from steward.values import ENTITIES, find_values

Entity = dict[str, Any]
FILE = "entities.json"
OF_ALL_SKILLS = (CORE, "plans")  # their examples mark every skill's entities


@dataclass(frozen=True)
class EntityRules:
    """What training learnt about the project's entities, beyond the tagger's weights."""

    synonyms: Mapping[str, Any] = field(default_factory=dict)  # by spelling, in lower case
    spellings: Mapping[str, Sequence[str]] = field(default_factory=dict)  # the synonyms of each of the bot's entities
    wordy: Sequence[str] = ()  # the bot's entities that are never a number or a time
    foreign: Sequence[str] = ()  # those of skills that the project lacks

    @classmethod
    def of(cls, synonyms: Mapping[str, Any], corpus: Corpus, tools: Mapping[str, Tool]) -> EntityRules:
        synonyms = {words.lower(): value for words, value in synonyms.items() if words.strip()}
        marked: dict[str, set[str]] = {}
        for mark in (mark for one in corpus.by_skill.get(ELSEWHERE, ()) for mark in one.marks):
            marked.setdefault(mark.entity, set()).add(str(synonyms.get(mark.text.lower(), mark.text)).lower())
        spellings = {
            entity: [words for words, value in synonyms.items() if str(value).lower() in values]
            for entity, values in marked.items()
        }
        ours = {
            *ENTITIES,
            *POINTING,
            CONDITION,
            *(one.entity for tool in tools.values() for one in tool.params.values()),
        }
        wordy = [name for name, values in marked.items() if name not in ours and not any(map(_is_value, values))]
        by_skill = {name: {mark.entity for one in some for mark in one.marks} for name, some in corpus.by_skill.items()}
        shared = {entity for name in OF_ALL_SKILLS for entity in by_skill.pop(name, ())}
        absent = absent_entities(tools.values())
        kept = [some - absent if name in BUILT_IN else some for name, some in by_skill.items()]
        foreign = (shared | absent).difference(ours, corpus.vocabulary.entities, *kept)
        return cls(synonyms, spellings, wordy, sorted(foreign))

    def save(self, folder: Path) -> None:
        (folder / FILE).write_text(json.dumps(asdict(self)), encoding="utf-8")

    @classmethod
    def load(cls, folder: Path) -> EntityRules:
        return cls(**json.loads((folder / FILE).read_bytes())) if (folder / FILE).exists() else cls()

    def spelt_in(self, text: str) -> list[Entity]:
        """The synonyms in a message. No example need spell one, so the tagger may miss it."""
        return [one.as_entity() for one in self._vocabulary.find(text)] if self.synonyms else []

    def joined(self, earlier: Sequence[Entity], ours: Sequence[Entity], asked: Collection[str]) -> list[Entity]:
        """Join the recogniser's entities with the earlier ones, and apply synonyms.

        Where an entity was found twice in the same words, the first stands, unless the second adds a role. `asked` are
        the entities that a form waits for.
        """
        entities = [*earlier]
        for one in (one for one in ours if one["entity"] in asked or not self._is_mistaken(one)):
            entities += [one] if "role" in one or not any(_is_same(one, other) for other in entities) else []
        return [one | {"value": self.synonyms.get(str(one["value"]).lower(), one["value"])} for one in entities]

    def _is_mistaken(self, entity: Entity) -> bool:
        """Whether the recogniser's entity should be dropped.

        The tagger takes almost any lone word for an entity that answers are made of, even "twelve".
        """
        name, words = entity["entity"], str(entity["value"])
        return name in self.foreign or (name in self.wordy and words.lower() not in self.synonyms and _is_value(words))

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        return Vocabulary({name: {"names": dict.fromkeys(words, ())} for name, words in self.spellings.items()})


def _is_value(words: str) -> bool:
    return any(2 * len(one.text) > len(words) for one in find_values(words, ANY_DAY))


def _is_same(one: Entity, other: Entity) -> bool:
    overlaps = one["start"] < other.get("end", 0) and other.get("start", 0) < one["end"]
    return bool(overlaps and one["entity"] == other["entity"])
