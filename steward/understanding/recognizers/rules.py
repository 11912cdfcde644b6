"""The recogniser that needs no model: whole clauses, matched against the hassil templates in `data/*/sentences`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from hassil.expression import Sentence
from hassil.intents import Intents
from hassil.util import check_required_context

from steward.kernel.tools.tool import Tool
from steward.understanding import intents
from steward.understanding.conditions import CONDITION
from steward.understanding.extractor import Message, mask
from steward.understanding.recognizers import reading
from steward.understanding.recognizers.templates import SILENT, WORD, Grammar, Line, Part, one_of
from steward.understanding.understanding import Situation, Understanding
from steward.values.text import fold

FILLER, REASON, UNKNOWN = "filler", "reason", "unknown"  # what a clause may be, other than an intent
COURTESIES = ("goodbye", intents.THANKS, "small_talk", "greet")  # of several, the first is answered
RUN_ON = {intents.AFFIRM, intents.THANKS, "greet", FILLER, REASON}  # the next clause may follow with no comma
TAILS = {intents.THANKS, REASON}  # these may follow any clause with no comma
MOST_CLAUSES, MOST_WORDS = 10, 80
NO_MATCH = 0.2

TRAILING_OFF = re.compile(r"(\.\.|。。|…)$")  # "ok..." is no more a yes than "ok?"
PAUSE = re.compile(r"[.;:!。、~…()]| - |(?<=[\u3400-\u9fff]) +(?=[\u3400-\u9fff])")


@dataclass(frozen=True)
class Block:
    """Sentences of one intent. `priority` decides between matches of the same length."""

    intent: str
    sentences: Part
    context: dict[str, Any]
    priority: int


class RulesRecognizer:
    def __init__(
        self, sentences: Sequence[Mapping[str, Any]], tools: Mapping[str, Tool], mend: Callable[[str], str] = str
    ) -> None:
        self._mend = mend
        documents = [Intents.from_dict(dict(document)) for document in sentences]
        self._tools = tools
        self._commits = {intents.AFFIRM, *(name for name, tool in tools.items() if tool.writes)}
        known = {*tools, *intents.SHARED, FILLER, REASON}
        self._blocks = [block for block in _blocks(documents) if block.intent in known]
        self._tails = one_of([block.sentences for block in self._blocks if block.intent in TAILS])
        skipped = sorted((word for one in documents for word in one.skip_words), key=len, reverse=True)
        spaced = (re.escape(" ".join(WORD.findall(SILENT.sub("", fold(word))))) for word in skipped)
        self._skipped = re.compile(rf"(?<!\S)(?:{'|'.join(spaced)})(?!\S)")

    def recognize(self, message: Message, situation: Situation) -> Understanding:
        clauses = list(self._clauses(self._line(message), {"tool": situation.task.tool if situation.task else "none"}))
        said = [clause[0] for clause in clauses]
        torn = next((clause for clause in clauses if len(clause) > 1), None)
        meant = torn or self._meaning(said, awaited=bool(situation.task or situation.unsure))
        about = {"by": "rules", "clauses": ["|".join(clause) for clause in clauses]}
        if len(meant) == 1:
            # In "don't, cancel it" a comma is all that parts a request from its opposite.
            sure = meant[0] not in self._commits or intents.DENY not in said
            return reading(message, meant[0], 1.0, sure=sure, **about)
        intent = intents.UNSURE if meant or situation.task else intents.OUT_OF_SCOPE
        unsure = reading(message, intent, 1 / len(meant) if meant else NO_MATCH, sure=False, **about)
        return replace(unsure, alternatives=tuple(name for name in meant if name in self._tools))

    def _line(self, message: Message) -> Line:
        clauses = [aside for aside in message.asides if aside.entity == CONDITION]
        values = [value for value in message.mentions if not any(value.overlaps(clause) for clause in clauses)]
        spans = sorted(clauses + values, key=lambda span: span.start)
        masked = self._mend(mask(fold(message.text).replace("#", " ").replace("\n", ","), spans))
        words = WORD.findall(SILENT.sub("", PAUSE.sub(",", TRAILING_OFF.sub("?", masked))))
        text = self._skipped.sub("", " ".join(words)) if len(words) <= MOST_WORDS else ""
        return Line.of(re.sub(r"[, ]*[,?][,? ]*", lambda marks: "?" if "?" in marks[0] else ",", text).strip(", "))

    def _clauses(self, line: Line, context: dict[str, Any]) -> Iterator[Sequence[str]]:
        """What each clause may mean, taking the longest match each time."""
        blocks = [block for block in self._blocks if check_required_context(block.context, context)]
        start, size = 0, len(line.letters)
        for _ in range(MOST_CLAUSES):
            found = [(end, one.priority, one.intent) for one in blocks for end in self._ends(one, line, start)]
            best = max(found)[:2] if found else (next(filter(line.ends_clause, range(start + 1, size)), size), 0)
            names = {intent for end, priority, intent in found if (end, priority) == best}
            start = best[0] + line.letters.startswith(",", best[0])
            opens = FILLER in names and start < size  # "yes, but" trails off into the unknown
            yield [FILLER] if opens else sorted(names - {FILLER}) or [UNKNOWN]
            if start >= size:
                return
        yield [UNKNOWN]

    def _ends(self, block: Block, line: Line, start: int) -> Iterator[int]:
        """A write or a yes ends in a question mark only where its template has one."""
        for end in line.edges.intersection(block.sentences.ends(line, start)) - {start}:
            if line.letters.startswith("?", end):
                yield from [end + 1] * (block.intent not in (*self._commits, intents.DENY, FILLER))
            elif line.ends_clause(end) or block.intent in RUN_ON or self._tails.ends(line, end):
                yield end

    def _meaning(self, said: Sequence[str], awaited: bool) -> list[str]:
        """What the clauses mean together: one intent, several that are equally likely, or none."""
        main = list(dict.fromkeys(one for one in said if one not in (*COURTESIES, FILLER, REASON)))
        if main == [intents.AFFIRM] and awaited and not {REASON, "goodbye", "small_talk"}.intersection(said):
            return main
        if main in ([], [intents.AFFIRM]):
            chat = [one for one in COURTESIES[: 3 if main else None] if one in said]
            return [] if REASON in said else chat[:1] or main
        requests = [one for one in main if one not in (*intents.REPLIES, UNKNOWN, "remark")]
        if writes := self._commits.intersection(requests):
            after = said[min(map(said.index, writes)) :]
            if {UNKNOWN, "remark", intents.HESITATE}.intersection(said) or intents.DENY in after:
                return []
        if requests:
            return [one for one in requests if one in self._tools] or requests[-1:]
        if UNKNOWN in main or main == [intents.DENY, intents.AFFIRM]:
            return [intents.HESITATE] * (intents.HESITATE in main)
        return [next(one for one in (intents.INFORM, intents.DENY, intents.HESITATE, "remark") if one in main)]


def _blocks(documents: Sequence[Intents]) -> Iterator[Block]:
    """The files of one language share their expansion rules. One that several of them define matches any of those."""
    for language in sorted({document.language for document in documents}):
        own = [document for document in documents if document.language == language]
        rules: dict[str, list[Sentence]] = {}
        for name, rule in (one for document in own for one in document.expansion_rules.items()):
            rules.setdefault(name, []).append(rule)
        grammar = Grammar(rules)
        for intent in (intent for document in own for intent in document.intents.values()):
            for data in intent.data:
                sentences = one_of([grammar.part(sentence.expression) for sentence in data.sentences])
                priority = int((data.metadata or {}).get("priority", bool(data.requires_context)))
                yield Block(intent.name, sentences, data.requires_context, priority)
