"""Taggers for the free text that only one skill knows, such as an event's title.

One runs once the tool is known. It can then be bold where the shared tagger must not be, and a new skill's examples
change nothing in how the others' sentences are read.
"""

from __future__ import annotations

import json
import random
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from steward.understanding import intents
from steward.understanding.conditions import CONDITION
from steward.understanding.stages import Stages
from steward.understanding.tagger import Sentence, Tagger
from steward.understanding.training.corpus import Corpus
from steward.understanding.training.examples import Example
from steward.values import ENTITIES
from steward.values.mention import Mention
from steward.values.text import HAN

INDEX, LISTED, REPLY = "specialists.json", "listed.json", "reply"
MAIL_ADDRESS = re.compile(r"\w[\w.%+'-]*@[\w-]+(?:\.[\w-]+)+", re.ASCII)
PLAIN_REPLIES, COPIES = 700, 2


class Specialists:
    def __init__(self, folder: Path) -> None:
        self._skills: dict[str, str] = json.loads((folder / INDEX).read_bytes())
        self._listed: dict[str, list[str]] = json.loads(file.read_bytes()) if (file := folder / LISTED).exists() else {}
        self._taggers = {skill: Tagger(folder / f"{skill}.crf") for skill in set(self._skills.values())}

    @staticmethod
    def train(corpus: Corpus, values: Callable[[str], Sequence[Mention]], stages: Stages) -> None:
        index: dict[str, str] = {}
        plain = [one for one in corpus.examples if one.intent in intents.REPLIES and not one.marks]
        for skill, entities in own_entities(corpus).items():
            examples = [one for one in corpus.by_skill[skill] if _hint(one.intent) or one.marks]
            if not (tools := {one.intent for one in examples} - set(intents.SHARED)):
                continue  # core marks some entities of skills that the project may lack
            replies = [one for tool in sorted(tools) for one in corpus.replies.get(tool, ())]
            others = random.Random(0).sample(plain, min(len(plain), PLAIN_REPLIES))
            rows = [*examples, *_with_other_text(examples, entities), *replies, *others]
            sentences = [Sentence(one.text, values(one.text), one.marks, _hint(one.intent) or REPLY) for one in rows]
            stages.start(Tagger.train, sentences, entities, f"{skill}.crf")
            index |= dict.fromkeys(tools, skill)
        (stages.folder / INDEX).write_text(json.dumps(index, sort_keys=True), encoding="utf-8")
        (stages.folder / LISTED).write_text(json.dumps(corpus.listed), encoding="utf-8")

    def serves(self, tool: str | None) -> bool:
        return tool in self._skills

    def with_listed(self, tool: str, found: Sequence[Mention], listed: Sequence[Mention]) -> list[Mention]:
        """A skill whose examples mark a listed entity gets that list's values, unless other free text holds them.

        So does one whose own `values.yml` lists it.
        """
        unmarked = self._listed.get(self._skills[tool], ())
        texts = [one for one in found if one.value == one.text]
        names = [
            name
            for name in listed
            if name.entity in self._taggers[self._skills[tool]].entities or name.entity in unmarked
            if not any(one.entity != name.entity and one.start < name.start and name.end < one.end for one in texts)
        ]
        others = [one for one in found if not any(one.overlaps(name) for name in names)]
        return sorted([*names, *others], key=lambda mention: mention.start)

    def mentions(self, tool: str, intent: str, text: str, values: Sequence[Mention]) -> list[Mention]:
        """`intent` is that tool, or a reply while it is pending. Free text swallows the values inside it."""
        tagging = self._taggers[self._skills[tool]].tag(text, values, _hint(intent) or REPLY)
        spans = _with_whole_addresses(text, [span for span in tagging.spans if span.entity != CONDITION])
        left = [value for value in tagging.values if not any(value.overlaps(span) for span in spans)]
        return sorted([*spans, *left], key=lambda mention: mention.start)


def own_entities(corpus: Corpus) -> Mapping[str, frozenset[str]]:
    """For each skill that has any: the entities that it annotates, and that no grammar or list finds."""
    found = {CONDITION, *ENTITIES, *corpus.vocabulary.entities}
    marked = {skill: {mark.entity for one in some for mark in one.marks} for skill, some in corpus.by_skill.items()}
    return {skill: frozenset(entities - found) for skill, entities in marked.items() if entities - found}


def _with_whole_addresses(text: str, spans: list[Mention]) -> list[Mention]:
    """Part of a mail address may be someone else's. One that is not inside longer text names a person."""
    for match in MAIL_ADDRESS.finditer(text):
        whole = Mention("person", match[0], *match.span(), match[0])
        parts = [span for span in spans if span.overlaps(whole)]
        if not any(one.start < whole.start and one.end >= whole.end and one.entity != whole.entity for one in parts):
            kept = next((one for one in parts if one.start == whole.start and one.value == one.text), whole)
            spans = [*(one for one in spans if one not in parts), replace(whole, entity=kept.entity, role=kept.role)]
    return spans


def _hint(intent: str) -> str | None:
    return REPLY if intent in intents.REPLIES else None if intent in intents.SHARED else intent


def _with_other_text(examples: Sequence[Example], entities: frozenset[str]) -> Iterator[Example]:
    """Copies with the free text dealt out again, so that the tagger learns where it stands more than what it is."""

    def is_free(mark: Mention) -> bool:
        return mark.entity in entities and mark.value == mark.text

    def pile(example: Example, mark: Mention) -> tuple[str, bool, frozenset[str]]:
        kinds = frozenset(
            one.entity for one in example.marks if one.value != one.text and example.intent not in intents.SHARED
        )
        return mark.entity, bool(HAN.search(example.text)), kinds

    chance, piles = random.Random(0), dict[object, list[str]]()
    for example in examples:
        for mark in filter(is_free, example.marks):
            piles.setdefault(pile(example, mark), []).append(mark.text)
    for example in (one for one in examples for _ in range(COPIES) if any(map(is_free, one.marks))):
        copy = example
        for mark in reversed([one for one in example.marks if is_free(one)]):
            text = chance.choice(piles[pile(example, mark)])
            copy = copy.spliced(mark.start, mark.end, "", replace(mark, text=text, value=text))
        yield copy
