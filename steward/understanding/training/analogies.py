"""Finds what a project's own tools and entities are like, by how the reader reads their examples."""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from steward.kernel.tools.tool import Tool
from steward.project.template import TEMPLATE
from steward.understanding import intents
from steward.understanding.model.analogy import A_NAME, AN_ID, ANALOGUES, Analogy
from steward.understanding.model.head import softmax
from steward.understanding.model.inputs import CREATES, kind_of, situation_cues
from steward.understanding.model.partial_names import PartialNames
from steward.understanding.model.reader import Reader, Words
from steward.understanding.model.tags import entity_of
from steward.understanding.model.tuning import Tuning
from steward.understanding.training.corpus import CORE, Corpus, read_replies
from steward.understanding.training.dealing import ANY_DAY, situation_of
from steward.understanding.training.examples import Example
from steward.values import ENTITIES

FREE_TEXTS = ("person", "title", "company", "place", "city")  # those that a project's own may be like
EACH_TOOL = 30  # examples that are read
LIKE = 0.15  # the least share of the reader's probability that makes an analogue
OWN_MEANING = 40  # examples' worth of belief that an intent which the project also has means itself


class Readings:
    """Reads examples as the recogniser will, each only once."""

    def __init__(self, reader: Reader, corpus: Corpus, tools: Mapping[str, Tool]) -> None:
        self.reader, self.vocabulary, self._tools = reader, corpus.vocabulary, tools
        self._words: dict[tuple[str, str, int], Words] = {}
        self._values_in = cache(lambda text: corpus.vocabulary.values_in(text, ANY_DAY))
        listed = _listed_entities(corpus, tools, reader.tuning)
        self.analogy = Analogy(entities=listed, disguised=[name for name in listed if listed[name] == AN_ID])
        # A calendar's events have any name, so only a skill that is like the hotel needs its own names disguised.
        likes = _analogy(self, corpus, {name: one for name, one in tools.items() if kind_of(one) == CREATES}).tools
        goods = {one.entity for name in likes if likes[name] == "book_room" for one in tools[name].params.values()}
        self.analogy = replace(self.analogy, disguised=sorted({*self.analogy.disguised, *(goods & listed.keys())}))
        self.analogy = _analogy(self, corpus, tools)

    def of(self, example: Example) -> Words:
        values = self._values_in(example.text)
        key = example.text, example.situation, sum(one.entity in self.analogy.disguised for one in values)
        if key not in self._words:
            cues = situation_cues(situation_of(example.situation), self._tools)
            self._words[key] = self.analogy.read(self.reader, example.text, values, (), cues)
        return self._words[key]


def inherited_replies(tools: Mapping[str, Tool], tuning: Tuning) -> Iterator[Example]:
    """The replies to the built-in proposals, as replies to each of the project's own of the same kind."""
    own = [tool for tool in tools.values() if tool.writes and is_own(tool, tuning)]
    heirs = {name: [tool.name for tool in own if kind_of(tool) == kind] for name, (_, kind) in ANALOGUES.items()}
    for skill in sorted({ANALOGUES[name][0] for name in heirs if heirs[name] and name not in tools}):
        for file in sorted((TEMPLATE / "data" / skill).glob("replies/*.yml")):
            for reply in read_replies(file):
                yield from (replace(reply, situation=heir) for heir in heirs.get(reply.situation, [])[:1])


def partial_names(corpus: Corpus, analogy: Analogy, tools: Mapping[str, Tool], tuning: Tuning) -> PartialNames:
    """Fit the finder of partial names, for the values that the project's own skills list."""
    skills = {tool.skill for tool in tools.values() if is_own(tool, tuning)}
    own = [one.text for skill in skills for one in corpus.by_skill.get(skill, ())]
    entities = [name for name, like in analogy.entities.items() if like == A_NAME]
    return PartialNames.fit(corpus.vocabulary, entities, own, [one.text for one in corpus.by_skill.get(CORE, ())])


def is_own(tool: Tool, tuning: Tuning) -> bool:
    """Whether the reader was tuned on nothing of the tool's skill."""
    return tool.skill not in tuning.marked and not tool.relays


def _listed_entities(corpus: Corpus, tools: Mapping[str, Tool], tuning: Tuning) -> dict[str, str]:
    """Each listed entity of the project's own, as an id or as a name."""
    params = [param for tool in tools.values() if is_own(tool, tuning) for param in tool.params.values()]
    taken = {param.entity for param in params} - {*ENTITIES}
    listed = {name: one for name, one in corpus.vocabulary.entities.items() if name in taken}
    return {
        name: AN_ID if "pattern" in one else A_NAME
        for name, one in listed.items()
        if f"listed:{name}" not in tuning.cues
    }


def _analogy(readings: Readings, corpus: Corpus, tools: Mapping[str, Tool]) -> Analogy:
    tuning = readings.reader.tuning
    by_tool: dict[str, list[Example]] = defaultdict(list)
    for one in corpus.examples:
        if one.intent in tools and is_own(tools[one.intent], tuning) and not (one.situation or one.later):
            by_tool[one.intent].append(one)
    by_tool = {name: random.Random(0).sample(some, min(len(some), EACH_TOOL)) for name, some in by_tool.items()}
    counts = {name: _intent_counts(readings, some) for name, some in by_tool.items()}
    likes = {}
    for name, some in by_tool.items():
        siblings = [counts[other] for other in counts if tools[other].skill == tools[name].skill]
        if (like := _analogue(kind_of(tools[name]), counts[name], siblings)) and counts[name][like] >= LIKE * len(some):
            likes[name] = like
    free = _free_entities(readings, [one for some in by_tool.values() for one in some])
    entities = {**free, **readings.analogy.entities}
    return replace(readings.analogy, tools=likes, entities=entities, shares=_shares(counts, tools, tuning))


def _analogue(kind: str, counts: Mapping[str, float], siblings: Sequence[Mapping[str, float]]) -> str | None:
    """The tool of that kind that the examples are most often read as, weighted by how well its skill fits them all."""

    def fit(name: str) -> float:
        family = [other for other, (skill, _) in ANALOGUES.items() if skill == ANALOGUES[name][0]]
        return counts[name] * sum(one[other] for one in siblings for other in family)

    return max((name for name, (_, its) in ANALOGUES.items() if its == kind), key=fit, default=None)


def _intent_counts(readings: Readings, examples: Sequence[Example]) -> dict[str, float]:
    """How many of the examples the reader takes for each of its intents."""
    counts = sum(softmax(readings.of(one).intent_scores()) for one in examples)
    return dict(zip(readings.reader.tuning.intents, np.asarray(counts).tolist(), strict=True))


def _shares(
    counts: Mapping[str, Mapping[str, float]], tools: Mapping[str, Tool], tuning: Tuning
) -> dict[str, dict[str, float]]:
    """Work out how each of the reader's intents is shared among the project's own tools.

    An intent goes to the tools whose examples it was read in. Being of the same kind counts as one example more.
    """
    shares = {}
    for intent in tuning.intents if counts else ():
        kind = ANALOGUES[intent][1] if intent in ANALOGUES else None
        votes = {name: counts[name][intent] + (kind_of(tools[name]) == kind) for name in counts}
        total = sum(votes.values()) + (OWN_MEANING if intent in (*tools, *intents.SHARED) else 1)
        shares[intent] = {name: round(count / total, 4) for name, count in votes.items()}
    return shares


def _free_entities(readings: Readings, examples: Sequence[Example]) -> dict[str, str]:
    """For each entity of free text that the reader lacks, the one that it takes the marked words for."""
    entities = np.array([entity_of(tag) for tag in readings.reader.tuning.tags])
    chances: dict[str, list[list[float]]] = defaultdict(list)
    for example in examples:
        words = readings.of(example)
        for mark in example.marks:
            if mark.is_text and mark.entity not in (*entities, *ENTITIES, *readings.vocabulary.entities):
                inside = softmax(words.tags[[mark.start <= start < mark.end for start, _ in words.spans]])
                chances[mark.entity] += [[row[entities == like].sum() for like in FREE_TEXTS] for row in inside]
    means = {name: np.mean(rows, axis=0) for name, rows in chances.items() if rows}
    return {name: FREE_TEXTS[mean.argmax()] for name, mean in means.items() if mean.max() >= LIKE}
