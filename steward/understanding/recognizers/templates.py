"""Walks hassil's templates over a text.

hassil's own matcher drops the commas and question marks that tell "no problem" from "no, problem" and "yes" from
"yes?", and it backtracks where this one remembers.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from hassil import expression as syntax

from steward.kernel.errors import SetupError
from steward.understanding.conditions import CONDITION
from steward.values.text import fold

WILDCARD_LETTERS = 48
ANY, NOTHING = "any", ""  # among the first letters of a part
WORD = re.compile(r"#[a-z_]+|[a-z0-9]+|[^\s-]")
SILENT = re.compile("['\ufe0f\U0001f3fb-\U0001f3ff]")


@dataclass(frozen=True)
class Line:
    """A text without its spaces, and the places where its words begin and end."""

    letters: str
    edges: frozenset[int]
    matched: dict[tuple[Part, int], Collection[int]] = field(default_factory=dict)

    @classmethod
    def of(cls, text: str) -> Line:
        words = WORD.findall(SILENT.sub("", text))
        return cls("".join(words), frozenset(accumulate(map(len, words), initial=0)))

    def ends_clause(self, end: int) -> bool:
        before, after = self.letters[:end], self.letters[end:] or ","
        return before.endswith(("?", f"#{CONDITION}")) or after.startswith((",", f"#{CONDITION}"))


@dataclass(frozen=True, eq=False)
class Part:
    """A piece of a template: where it can end if it starts at a place, and the letters that it can begin with."""

    ends: Callable[[Line, int], Collection[int]]
    firsts: frozenset[str]


class Grammar:
    """The expansion rules of one language. A rule may repeat by naming itself, after at least one word."""

    def __init__(self, rules: Mapping[str, Sequence[syntax.Sentence]]) -> None:
        self._rules = rules
        self._parts: dict[str, Part] = {}

    def part(self, piece: syntax.Expression) -> Part:
        match piece:
            case syntax.TextChunk(text=text):
                return _words(text)
            case syntax.Sequence(items=items):
                return _in_turn([self.part(item) for item in items])
            case syntax.Alternative(items=items):
                return one_of([self.part(item) for item in items])
            case syntax.ListReference():
                return Part(_any_words, frozenset([ANY]))
            case syntax.RuleReference(rule_name=name) if name in self._rules:
                return self._rule(name)
            case syntax.RuleReference(rule_name=name):
                raise SetupError(f"A sentence template names <{name}>, which is no expansion rule of its language.")
        raise SetupError("A sentence template has a permutation (a;b). Write its orders as alternatives.")

    def _rule(self, name: str) -> Part:
        def ends(line: Line, start: int) -> Collection[int]:
            if (key := (body, start)) not in line.matched:
                line.matched[key] = body.ends(line, start)
            return line.matched[key]

        if name not in self._parts:
            self._parts[name] = Part(ends, frozenset([ANY]))  # what the rule finds where it names itself
            body = one_of([self.part(rule.expression) for rule in self._rules[name]])
            self._parts[name] = Part(ends, body.firsts)
        return self._parts[name]


def _words(text: str) -> Part:
    own = Line.of(fold(text))
    size = len(own.letters)
    gaps = [*(own.edges - {0, size}), *[0] * text.startswith(" "), *[size] * text.endswith(" ")]

    def ends(line: Line, start: int) -> Collection[int]:
        fits = line.letters.startswith(own.letters, start) and line.edges.issuperset([start + gap for gap in gaps])
        return (start + size,) if fits else ()

    return Part(ends, frozenset([own.letters[:1]]))


def _any_words(line: Line, start: int) -> Collection[int]:
    room = len(re.split("[,?]", line.letters[start : start + WILDCARD_LETTERS])[0])
    return line.edges.intersection(range(start + 1, start + room + 1))


def _in_turn(parts: Sequence[Part]) -> Part:
    def ends(line: Line, start: int) -> Collection[int]:
        places: Collection[int] = (start,)
        for part in parts:
            if not (places := {end for place in places for end in part.ends(line, place)}):
                break
        return places

    firsts = frozenset([NOTHING])
    for part in parts:
        firsts = firsts - {NOTHING} | part.firsts if NOTHING in firsts else firsts
    return parts[0] if len(parts) == 1 else Part(ends, firsts)


def one_of(parts: Sequence[Part]) -> Part:
    firsts = frozenset().union(*(part.firsts for part in parts))
    always = [part for part in parts if part.firsts & {ANY, NOTHING}]
    by_first = {first: [part for part in parts if first in part.firsts or part in always] for first in firsts}

    def ends(line: Line, start: int) -> Collection[int]:
        return {end for part in by_first.get(line.letters[start : start + 1], always) for end in part.ends(line, start)}

    return Part(ends, firsts)
