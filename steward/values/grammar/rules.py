"""Compiles the .lark files and the word lists into one tree of rule prefixes."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, partial

from lark import Lark

from steward.values.grammar import lexicon, numerals
from steward.values.grammar.facts import ACTIONS, Action, merge
from steward.values.grammar.lexicon import Facts

# Chinese needs no word breaks this way: a word is a rule over its characters.
ATOM = re.compile(r"[a-z]+|[0-9]+|\S")


@dataclass
class Prefix:
    """The rules that start with some run of symbols: those it completes, and those that go on."""

    completes: list[tuple[str, Action]] = field(default_factory=list)
    then: dict[str, Prefix] = field(default_factory=dict)

    def add(self, symbols: Iterable[str], name: str, action: Action) -> None:
        node = self
        for symbol in symbols:
            node = node.then.get(symbol) or node.then.setdefault(symbol, Prefix())
        node.completes.append((name, action))


@dataclass(frozen=True)
class Grammar:
    rules: Prefix
    patterns: dict[str, re.Pattern[str]]
    goals: list[str]  # what a whole phrase can be, best first


def literal(atom: str) -> str:
    return f'"{atom}"'


@cache
def grammar() -> Grammar:
    words = list(lexicon.words())
    listed = {terminal for terminal, _, _ in words} | set(numerals.TERMINALS)
    files = [(lexicon.DATA / f"{name}.lark").read_text(encoding="utf-8") for name in ("common", *lexicon.LANGUAGES)]
    # Placeholders, not %declare: lark would give a declared name such as DAY to the literal "day" as well.
    placeholders = [f'{terminal}: "<{terminal}>"' for terminal in sorted(listed)]
    compiled = Lark("\n".join(placeholders + files), parser=None, lexer="basic")

    terminals = {terminal.name: terminal.pattern for terminal in compiled.terminals if terminal.name not in listed}
    literals = {name: _spell(pattern.value) for name, pattern in terminals.items() if pattern.type == "str"}
    rules, goals = Prefix(), []
    for rule in compiled.rules:
        symbols = [atom for symbol in rule.expansion for atom in literals.get(symbol.name, [str(symbol.name)])]
        if rule.origin.name == "start":
            goals += symbols
        else:
            rules.add(symbols, str(rule.origin.name), ACTIONS[rule.alias] if rule.alias else merge)
    for terminal, spelling, facts in words:
        rules.add(_spell(spelling), terminal, partial(_constant, facts))
    patterns = {name: re.compile(p.value, re.ASCII) for name, p in terminals.items() if name not in literals}
    return Grammar(rules, patterns, goals)


def _spell(text: str) -> list[str]:
    return [literal(atom) for atom in ATOM.findall(text)]


def _constant(facts: Facts, _: object) -> Facts:
    return facts
