"""Tags, which say what each word is, and the marks that a message's scores for them amount to."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from steward.understanding.commands import POSITION
from steward.understanding.conditions import CONDITION
from steward.understanding.model.encoder import Vectors
from steward.understanding.model.head import softmax
from steward.understanding.model.reader import Words
from steward.values import ENTITIES
from steward.values.mention import Mention

OUTSIDE = "::"  # a tag is `entity:role:value`, and this one is for the wording of the request
QUOTED = re.compile(r'"([^"]+)"|“([^”]+)”|「([^」]+)」')
EDGES = ' ,，、:："“”「」'
DICTATED = 12  # words. What follows so long a stretch of free text, up to its last word of that tag, is part of it


class Tagging(NamedTuple):
    """A message's marks.

    `confidence` is that of the least sure word. `condition` is the highest chance of one on an unmarked word.
    """

    marks: list[Mention]
    confidence: float
    condition: float


def tag_of(mark: Mention) -> str:
    return f"{mark.entity}:{mark.role or ''}:{'' if mark.is_text else mark.value}"


def entity_of(tag: str) -> str:
    return tag.partition(":")[0]


def decode(
    text: str, words: Words, tags: Sequence[str], scores: Vectors, values: Sequence[Mention], divisible: Collection[str]
) -> Tagging:
    """Turn the words' tag scores into marks.

    `scores` have a column for each of `tags`, the first of which is OUTSIDE. A word's entity is chosen first.

    Two marks may touch only if their entity is `divisible`: the reader has learnt where those begin.
    """
    chances, (entities, member) = _without_needless(softmax(scores), words, tags, values), _entities_of(tuple(tags))
    by_entity = np.einsum("wt,te->we", chances, member)
    roles = [entity in ENTITIES for entity in entities]
    taken = {offset for one in values for offset in range(one.start, one.end)}
    for at, span in enumerate(words.spans):
        if taken.isdisjoint(range(*span)):  # a role needs a value to be the role of
            by_entity[at, 0] += by_entity[at, roles].sum()
            by_entity[at, roles] = 0
    chosen, marks = by_entity.argmax(axis=1), []
    plain = by_entity[:, np.isin(entities, ("", POSITION))].sum(axis=1)  # the grammar finds an unmarked place too
    confidence = float(np.maximum(by_entity.max(axis=1), plain).min())
    for entity, first, last in _runs(text, words, chosen, [one in divisible for one in entities]):
        shares = chances[first:last].sum(axis=0) * member[:, entity]
        confidence = min(confidence, float(shares.max() / shares.sum()))
        marks += _mark(tags[shares.argmax()], text, words.spans[first][0], words.spans[last - 1][1])
    missed = by_entity[chosen == 0][:, np.isin(entities, CONDITION)]
    return Tagging(
        list({(one.start, one.end): one for one in marks}.values()), confidence, float(missed.max(initial=0))
    )


def _without_needless(
    chances: NDArray[np.float64], words: Words, tags: Sequence[str], values: Sequence[Mention]
) -> NDArray[np.float64]:
    """Count a listed name's own tag as no tag. The list finds the name either way, so a split is no doubt."""
    for value in values:
        if value.entity not in ENTITIES and (own := f"{value.entity}::") in tags:
            covered = [at for at, (start, end) in enumerate(words.spans) if value.start <= start and end <= value.end]
            chances[covered, 0] += chances[covered, tags.index(own)]
            chances[covered, tags.index(own)] = 0
    return chances


@cache
def _entities_of(tags: tuple[str, ...]) -> tuple[list[str], NDArray[np.bool_]]:
    """The tags' entities, and a table with a row a tag that says which of them is its own."""
    entities = list(dict.fromkeys(map(entity_of, tags)))
    return entities, np.array([[entity_of(tag) == entity for entity in entities] for tag in tags])


def _runs(text: str, words: Words, chosen: Sequence[int], divisible: Sequence[bool]) -> list[tuple[int, int, int]]:
    """Each mark's entity, its first word, and the word after its last."""
    runs: list[tuple[int, int, int]] = []
    for at, entity in enumerate(chosen):
        last, first, end = runs[-1] if runs else (0, 0, 0)
        touches = end == at and (words.begins[at] < 0 or not divisible[entity])
        if entity and entity == last and (touches or (words.is_long and end - first >= DICTATED)):
            runs[-1] = entity, first, at + 1
        elif entity and text[slice(*words.spans[at])].strip(EDGES):
            runs.append((entity, at, at + 1))
    return runs


def _mark(tag: str, text: str, start: int, end: int) -> list[Mention]:
    """Return the mark for a stretch of text, if it has any words.

    Free text inside quotes is widened to all that they hold.
    """
    entity, role, value = tag.split(":", 2)
    for quote in QUOTED.finditer(text) if not value and entity not in (*ENTITIES, CONDITION) else ():
        if quote.start() <= start and end <= quote.end():
            start, end = quote.start() + 1, quote.end() - 1
    words = text[start:end] if QUOTED.search(text[start:end][1:]) else text[start:end].strip(EDGES)
    start = text.index(words, start)
    return (
        [Mention(entity, value or words, start, start + len(words), words, role or None, is_fixed=bool(value))]
        if words
        else []
    )
