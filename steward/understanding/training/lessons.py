"""Turns the examples into what `tune.py` reads: for each epoch, new variants as tokens, cues and labels."""

from __future__ import annotations

import json
import random
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from steward.kernel.tools.tool import Tool
from steward.understanding import intents
from steward.understanding.model.inputs import ACTS, WHOLE, Tokens, situation_cues
from steward.understanding.model.tags import OUTSIDE, tag_of
from steward.understanding.situation import Situation
from steward.understanding.training.compounds import ASIDE, Compounds
from steward.understanding.training.corpus import CORE, Corpus
from steward.understanding.training.dealing import ANY_DAY, Dealer
from steward.understanding.training.examples import Example
from steward.understanding.training.variants import Variants
from steward.values.mention import Mention
from steward.values.text import HAN

FEW, MANY = 170, 450  # examples of an intent or a tag in one language
DWELLING, MOST_SHOWINGS = 2000, 6  # further showings that the new examples share, and the most that one gets
NAMED = ("title", "person", "company")  # the entities that skills offer names for


class Lessons:
    def __init__(self, corpus: Corpus, tools: Mapping[str, Tool], tokenizer: Any, learnt: Collection[int] = ()) -> None:
        """Given the keys of the examples that were `learnt` already, an epoch dwells on the others."""
        self._corpus, self._tools, self._tokenizer, self._learnt = corpus, tools, tokenizer, learnt
        examples = corpus.examples
        self._dwelling = min(MOST_SHOWINGS, 1 + DWELLING / max(1, sum(one.key not in learnt for one in examples)))
        self._chance = random.Random(len(examples))
        self._variants, self._dealer = Variants(examples, self._chance), Dealer(examples, tools, self._chance)
        self._compounds = {
            chinese: Compounds(
                [one for one in examples if one.is_chinese == chinese],
                [one for one in corpus.reasons if bool(HAN.search(one)) == chinese],
                tools,
                self._chance,
            )
            for chinese in (False, True)
        }

    def write(self, file: Path, epochs: int, about: Mapping[str, Any]) -> None:
        """JSON Lines. The first says what the labels are, and each other is one window of one message."""
        examples, by_skill = self._corpus.examples, self._corpus.by_skill
        marked = {skill: {tag_of(mark) for one in some for mark in one.marks} for skill, some in by_skill.items()}
        labels = {
            "intents": sorted({one.intent for one in examples} - {ASIDE}),
            "tags": [OUTSIDE, *sorted(set().union(*marked.values()))],
            "marked": {skill: sorted(tags) for skill, tags in marked.items()},
            "seen": sorted({one.key for one in examples}),
        }
        with file.open("w", encoding="utf-8") as lines:
            print(json.dumps({**about, **labels}), file=lines)
            for epoch in range(epochs):
                for example, situation in self._epoch():
                    for row in self._rows(example, situation):
                        print(json.dumps(row | {"epoch": epoch}), file=lines)

    def _epoch(self) -> Iterator[tuple[Example, Situation]]:
        counts = Counter((label, one.is_chinese) for one in self._corpus.examples for label in _labels(one))
        written = [
            (skill, one)
            for skill, some in self._corpus.by_skill.items()
            for one in some
            for _ in range(int(_showings(one, counts) * self._emphasis(one) + self._chance.random()))
        ]
        made = [(CORE, one) for compounds in self._compounds.values() for one in compounds.many()]
        for skill, example in (*written, *made):
            values = self._corpus.vocabulary.values_in(example.text, ANY_DAY)
            for dealt, situation in self._dealer.dealt(example, values, skill):
                if dealt.intent in self._tools and self._chance.random() < 0.07:
                    dealt = self._compounds[dealt.is_chinese].opened(dealt)
                yield self._variants.of(dealt), situation

    def _emphasis(self, example: Example) -> float:
        return self._dwelling if self._learnt and example.key not in self._learnt else 1

    def _rows(self, example: Example, situation: Situation) -> Iterator[dict[str, Any]]:
        values = self._corpus.vocabulary.values_in(example.text, ANY_DAY)
        if self._chance.random() < 0.1:  # as a project's own listed values look
            values = [replace(one, entity="own") if isinstance(one.value, str) else one for one in values]
        tokens = Tokens.of(self._tokenizer, example.text, values, self._known(example))
        tags, begins = tags_of(tokens, example.text, example.marks)
        parts = [(0, example.intent), *example.later]
        numbers = [sum(at < end for at, _ in parts[1:]) for _, end in tokens.spans]
        firsts = {numbers.index(number) for number in set(numbers) - {0}}
        opens = {next((at for at in range(first, len(tags)) if tags[at]), first) for first in firsts}
        cues = self._cues(example, situation)
        for places, _ in tokens.windows():
            yield {
                "ids": [tokens.ids[at] for at in places],
                "situation": cues,
                "cues": [[cue for cue in tokens.cues[at] if cue != "listed:own"] for at in places],
                "tags": [tags[at] for at in places],
                "begins": [begins[at] for at in places],
                "opens": [at in opens for at in places],
                "parts": [numbers[at] for at in places],
                "intents": [intent for _, intent in parts],
            }

    def _cues(self, example: Example, situation: Situation) -> list[str]:
        """Now and then only the general ones, which are all that a project's own tool or a plan will have."""
        cues = situation_cues(situation, self._tools)
        if not example.situation or (example.intent in intents.REPLIES and f"proposed:{ACTS}" not in cues):
            [hidden] = self._chance.choices(((), ("tool:",), ("tool:", "skill:")), (84, 6, 10))
            return [cue for cue in cues if not cue.startswith(hidden)]
        return cues

    def _known(self, example: Example) -> list[Mention]:
        """What the user's records might match: often the record that is meant, and now and then any word."""
        tool, chance = self._tools.get(example.intent), self._chance
        is_new = tool is None or (tool.writes and not tool.record_param)

        def is_unknown(mark: Mention) -> bool:
            return mark.role in ("new", "added") or (is_new and mark.role not in ("anchor", "kept"))

        names = [one for one in example.marks if one.entity in NAMED]
        known = [one for one in names if chance.random() < (0.15 if is_unknown(one) else 0.6)]
        words = [match.span() for match in WHOLE.finditer(example.text) if len(match[0]) > 4]
        words += [(match.start(), match.end() + 1) for match in HAN.finditer(example.text[:-1])]
        if words and chance.random() < 0.1:
            known.append(Mention(chance.choice(NAMED[:1] * 4 + NAMED), "", *chance.choice(words)))
        return known


def _labels(example: Example) -> set[str]:
    return {example.intent, *map(tag_of, example.marks)}


def _showings(example: Example, counts: Mapping[tuple[str, bool], int]) -> float:
    """More if it teaches something rare, a yes or a situation, and less if it is one plain request of many."""
    rarest = min(counts[label, example.is_chinese] for label in _labels(example))
    if rarest < FEW or example.intent == intents.AFFIRM or example.situation:
        return 1.5
    return 0.6 if rarest > MANY and not example.marks and example.intent not in intents.SHARED else 1.1


def tags_of(tokens: Tokens, text: str, marks: Sequence[Mention]) -> tuple[list[str | None], list[bool]]:
    """Each token's tag, and whether its word begins a mark. A token that stands for a space has no tag."""
    tags: list[str | None] = [None] * len(tokens.ids)
    begins, last = [False] * len(tags), None
    for places in tokens.words(text):
        start, end = tokens.spans[places[0]][0], tokens.spans[places[-1]][1]
        mark = next((one for one in marks if min(one.end, end) - max(one.start, start) >= (end - start) / 2), None)
        for place in places:
            tags[place], begins[place] = tag_of(mark) if mark else OUTSIDE, mark is not last
        last = mark
    return tags, begins
