"""Fits each skill's head on the reader's tags."""

from __future__ import annotations

import random
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

import numpy as np
from scipy import sparse
from scipy.special import logsumexp

from steward.kernel.tools.tool import Tool
from steward.understanding import intents
from steward.understanding.binding import KEPT, OLD, REMOVED
from steward.understanding.commands import POINTING
from steward.understanding.conditions import CONDITION
from steward.understanding.marking import ASIDE, EXCLUDED
from steward.understanding.model.analogy import A_NAME, AN_ID, LISTED
from steward.understanding.model.encoder import Vectors
from steward.understanding.model.head import fit_correction
from steward.understanding.model.own import TagHead, features_of
from steward.understanding.model.tags import OUTSIDE, entity_of, tag_of
from steward.understanding.training.analogies import Readings, is_own
from steward.understanding.training.corpus import CORE, Corpus
from steward.understanding.training.examples import Example
from steward.understanding.training.variants import Variants
from steward.values import ENTITIES
from steward.values.date_range import SHIFTS, START_SHIFTS, DateRange

LEAST_ROWS, MOST_EXAMPLES, REHEARSED = 12, 300, 120
SHARED = (CONDITION, *ENTITIES, *POINTING)  # the entities that any skill's messages may hold
FEE, COST = "condition:fee_zero:", "condition:cost_zero:"  # only the hotel tells a fee from what a write costs
TEACHER = "hotel"  # the skill whose tags a project's own inherits


def tag_head(readings: Readings, corpus: Corpus, tools: Mapping[str, Tool], skill: str) -> TagHead:
    """Fit one skill's head on the reader's tags.

    A skill has its own examples' tags, and core's for the entities that any skill may take.
    """
    examples, tuning = corpus.by_skill.get(skill, ()), readings.reader.tuning
    new, old = ([one for one in examples if (one.key in tuning.seen) == seen] for seen in (False, True))
    its_tools = [tool for tool in tools.values() if tool.skill == skill]
    taken = {param.entity for tool in its_tools for param in tool.params.values()}
    shared = [tag for tag in tuning.marked[CORE] if entity_of(tag) in (*SHARED, *taken)]
    taught = {tag_of(mark) for one in new for mark in one.marks}
    copied = {tag_of(mark) for one in old for mark in one.marks}  # an example of ours may stand in another skill
    tags = {*tuning.marked.get(skill, ()), *shared, *copied, *taught}
    if inherits := any(is_own(tool, tuning) for tool in its_tools):
        head = _inheriting(readings, tags, taught, its_tools)
    else:
        head = TagHead([OUTSIDE, *sorted(tags)])
    if not (taught or (new and old and not inherits)):
        return head
    rows = _rows(corpus, skill, new, old, readings.analogy.entities)
    return replace(head, weights=_correction(readings, head, rows, taught if inherits else head.tags[1:]))


def _inheriting(readings: Readings, tags: Collection[str], marked: Collection[str], tools: Sequence[Tool]) -> TagHead:
    """A head in which each of the reader's tags counts for the skill's like it, or else for OUTSIDE."""
    tuning, likes = readings.reader.tuning, readings.analogy.entities
    taken = {param.entity for tool in tools for param in tool.params.values()}
    has_range = any(DateRange.of(tool, {}) for tool in tools)
    kept = {*tags, *(tag for tag in tuning.marked[TEACHER] if entity_of(tag) in SHARED)}

    def heirs(tag: str) -> list[str]:
        entity, role, _ = tag.split(":", 2)
        if tag == FEE and tag not in marked:
            return [COST]
        if role in START_SHIFTS and not has_range:  # what has one time moves whole
            return [f"{entity}:{SHIFTS[START_SHIFTS.index(role)]}:"]
        if tag in kept:
            return [tag]
        if entity in (AN_ID, A_NAME, "city") and role in (OLD, EXCLUDED, ASIDE):
            return [f"{LISTED}:{role}:"]
        alike = [own for own in sorted(taken) if likes.get(own) == entity and f"{own}::" in kept]
        if role == KEPT:  # what is to be spared must never become what is acted on
            return [f"{one}:{EXCLUDED}:" for one in ([entity] if entity in ENTITIES else [*alike, LISTED][:1])]
        return [f"{own}::" for own in alike if role != REMOVED] or [OUTSIDE]

    by_tag = [heirs(tag) for tag in tuning.tags]
    names = [OUTSIDE, *sorted(kept.union(*by_tag) - {OUTSIDE})]
    return TagHead(names, heritage=np.array([np.isin(names, some) / len(some) for some in by_tag], np.float32))


def _rows(
    corpus: Corpus, skill: str, new: Sequence[Example], old: Sequence[Example], likes: Mapping[str, str]
) -> list[Example]:
    """The new examples, again with other values, and some that the reader knows. Of very many, only a sample.

    The other values are the examples' own, and those that core's examples have for the entities that these are like.
    """
    marked_as = {likes.get(mark.entity): mark.entity for one in new for mark in one.marks}
    lent = [
        replace(one, marks=(replace(mark, entity=marked_as[mark.entity]),))
        for one in corpus.by_skill.get(CORE, ())
        for mark in one.marks
        if mark.entity in marked_as
    ]
    chance, variants = random.Random(0), Variants([*new, *old, *lent], random.Random(0))
    if len(new) > MOST_EXAMPLES:
        marked, bare = ([one for one in new if bool(one.marks) == wanted] for wanted in (True, False))
        new = [one for some in (marked, bare) for one in chance.sample(some, min(len(some), MOST_EXAMPLES))]
    others = old or [one for one in corpus.by_skill.get(CORE, ()) if one.intent in intents.REPLIES and not one.marks]
    rows = [
        *new,
        *(variants.with_other_values(one, 1) for one in [*new] * (4 if lent else 2) if one.marks and skill != CORE),
    ]
    return rows + [*new] * (LEAST_ROWS // len(new)) + chance.sample(others, min(len(others), REHEARSED if old else 30))


def _correction(readings: Readings, head: TagHead, rows: Sequence[Example], taught: Collection[str]) -> Vectors:
    """Weights for the `taught` tags alone: examples that leave roles unmarked must not teach that there are none."""
    features, scores, wanted, labels = [], [], [], [OUTSIDE, *(tag for tag in head.tags if tag in taught)]
    for one in rows:
        words = readings.of(one)
        wanted += [_tag_at(span, one) for span in words.spans]
        features.append(features_of(one.text, words))
        scores.append(head.scores(one.text, words, readings.reader.tuning))
    given, is_taught = np.vstack(scores), np.isin(head.tags, labels[1:])
    folded = np.column_stack([logsumexp(given[:, ~is_taught], axis=1), given[:, is_taught]])
    targets = np.array([labels.index(tag) if tag in labels else 0 for tag in wanted])
    weights = fit_correction(sparse.vstack(features), folded, targets)
    return np.asarray(weights[:, [labels.index(tag) if tag in labels else 0 for tag in head.tags]])


def _tag_at(span: tuple[int, int], example: Example) -> str:
    """The tag of the mark that covers at least half of the word."""
    start, end = span
    marks = (one for one in example.marks if min(one.end, end) - max(one.start, start) >= (end - start) / 2)
    return next(map(tag_of, marks), OUTSIDE)
