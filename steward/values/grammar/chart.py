"""Finds every phrase that the grammar knows, anywhere in a text.

Lark's own parsers read a whole text as one phrase, and give a token one meaning. Here most words belong to no
phrase, and "3" may be a day, an hour or a count. So the rules run bottom-up from right to left, where all that can
follow a word is already known. No rule repeats without bound, which keeps the time linear.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from steward.values.grammar import numerals
from steward.values.grammar.lexicon import Facts
from steward.values.grammar.rules import ATOM, Prefix, grammar, literal

Edge = tuple[str, int, Facts]  # a symbol, the atom after it, and what it says
Cell = dict[str, dict[int, Facts]]  # the edges that start at one atom


class Phrase(NamedTuple):
    kind: str
    start: int
    end: int
    facts: Facts


def phrases(text: str) -> Iterator[Phrase]:
    """All phrases of a folded text, overlapping ones included."""
    atoms = list(ATOM.finditer(text))
    after = {atom.end(): index + 1 for index, atom in enumerate(atoms)}
    shapes = _shapes(text, after)
    first_symbols, goals = grammar().rules.then, grammar().goals
    chart: list[Cell] = [{} for _ in range(len(atoms) + 1)]
    for index in reversed(range(len(atoms))):
        start, cell = atoms[index].start(), chart[index]
        agenda: list[Edge] = [(literal(atoms[index][0]), index + 1, {}), *shapes.get(start, ())]
        if (numeral := numerals.NUMERAL.match(text, start)) and numeral.end() in after:
            readings = numerals.readings(numeral[0], bool(numeral["ordinal"]))
            agenda += [(terminal, after[numeral.end()], facts) for terminal, facts in readings]
        for symbol, end, facts in agenda:  # grows as rules complete
            ends = cell.setdefault(symbol, {})
            if end not in ends:
                ends[end] = facts
                if symbol in first_symbols:
                    _advance(first_symbols[symbol], end, (facts,), chart, agenda)
        for goal in filter(cell.__contains__, goals):
            for end, facts in cell[goal].items():
                yield Phrase(goal, start, atoms[end - 1].end(), facts)


def _advance(prefix: Prefix, position: int, parts: tuple[Facts, ...], chart: list[Cell], agenda: list[Edge]) -> None:
    for name, action in prefix.completes:
        if (facts := action(parts)) is not None:
            agenda.append((name, position, facts))
    cell = chart[position]
    if prefix.then and not cell.keys().isdisjoint(prefix.then.keys()):
        for symbol in filter(prefix.then.__contains__, cell):
            for end, facts in cell[symbol].items():
                _advance(prefix.then[symbol], end, (*parts, facts), chart, agenda)


def _shapes(text: str, after: dict[int, int]) -> dict[int, list[Edge]]:
    """Matches of the grammar's patterns, by where they start."""
    shapes = defaultdict(list)
    for terminal, pattern in grammar().patterns.items():
        for match in pattern.finditer(text):
            if match.end() in after:
                facts = {
                    name: int(said) if said.isdigit() else said for name, said in match.groupdict().items() if said
                }
                shapes[match.start()].append((terminal, after[match.end()], facts))
    return shapes
