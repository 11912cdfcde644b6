"""A request such as "cancel it" names no skill. It goes to the one under discussion."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path

from steward.kernel.tools.tool import Tool
from steward.understanding.training.examples import Example
from steward.values.text import fold

FILE = "counterparts.json"
WORD = re.compile(r"#?[a-z_]+|[^\W\d_]")
TELLING = 12  # a word that is this many times commoner in one tool's requests says which is meant


class Counterparts:
    """Tools of different skills are counterparts if both amend a record, or both end one."""

    def __init__(self, folder: Path, tools: Mapping[str, Tool]) -> None:
        file = folder / FILE
        self._shares: dict[str, dict[str, float]] = json.loads(file.read_bytes()) if file.exists() else {}
        self._tools = tools

    @staticmethod
    def train(requests: Iterable[tuple[str, Example]], folder: Path) -> None:
        """`requests` are the examples of writes, each after its masked text."""
        counts: dict[str, Counter[str]] = {}
        totals: Counter[str] = Counter()
        for masked, example in requests:
            free_text = " ".join(mark.text for mark in example.marks if not mark.role and mark.value == mark.text)
            counts.setdefault(example.intent, Counter()).update(_words(masked) - _words(free_text))
            totals[example.intent] += 1
        shares = {
            tool: {word: round(count / totals[tool], 5) for word, count in sorted(seen.items())}
            for tool, seen in counts.items()
        }
        (folder / FILE).write_text(json.dumps(shares), encoding="utf-8")

    def meant(self, intent: str, masked: str, topic: str) -> str:
        heard, skill = self._tools.get(intent), self._tools[topic].skill
        kind = kind_of(heard) if heard and heard.skill != skill else None
        other = next((one for one in self._tools.values() if one.skill == skill and kind_of(one) == kind), None)
        if other is None or not {intent, other.name} <= self._shares.keys():
            return intent
        theirs, ours = self._shares[intent], self._shares[other.name]
        names_neither = all(ours.get(word, 0) * TELLING > theirs.get(word, 0) for word in _words(masked))
        return other.name if names_neither else intent


def kind_of(tool: Tool) -> str:
    """Counterparts share one."""
    return "amendment" if tool.amends and tool.record_param else "ending" if tool.ends else tool.name


def _words(text: str) -> set[str]:
    return set(WORD.findall(fold(text)))
