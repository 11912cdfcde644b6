"""The recogniser that needs no model: whole clauses, matched against the hassil templates in `data/*/sentences`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from hassil.expression import Sentence
from hassil.intents import Intents
from hassil.util import check_required_context

from steward.kernel.task import Doubt
from steward.kernel.tools.tool import Tool
from steward.understanding import intents
from steward.understanding.conditions import CONDITION
from steward.understanding.marking import filled, only_listed
from steward.understanding.reading import Request
from steward.understanding.recognizers.base import Recognizer
from steward.understanding.recognizers.phrases import Phrase, marks_in
from steward.understanding.recognizers.templates import Grammar, Line, Part, one_of
from steward.understanding.recognizers.worded import Worded
from steward.understanding.situation import Situation
from steward.understanding.vocabulary import JOINT, Vocabulary
from steward.values import ENTITIES
from steward.values.mention import Mention

FILLER, REASON, UNKNOWN = "filler", "reason", "unknown"  # what a clause may be, other than an intent
COURTESIES = ("goodbye", intents.THANKS, intents.SMALL_TALK, intents.GREET)  # of several, the first is answered
RUN_ON = {intents.AFFIRM, intents.THANKS, intents.GREET, FILLER, REASON}  # the next clause may follow with no comma
TAILS = {intents.THANKS, REASON}  # these may follow any clause with no comma
MOST_CLAUSES, MOST_WORDS = 10, 80
NO_MATCH = 0.2


@dataclass(frozen=True)
class Block:
    """Sentences of one intent. `priority` decides between matches of the same length."""

    intent: str
    sentences: Part
    context: dict[str, Any]
    priority: int


class Clause(NamedTuple):
    """A matched clause: what it may mean, and where on the line it lies."""

    meanings: Sequence[str]
    start: int
    end: int


class RulesRecognizer(Recognizer):
    def __init__(
        self, vocabulary: Vocabulary, tools: Mapping[str, Tool], model: str, sentences: Sequence[Mapping[str, Any]]
    ) -> None:
        super().__init__(vocabulary, tools, model)
        documents = [Intents.from_dict(dict(document)) for document in sentences]
        grammars, known = _grammars(documents), {*tools, *intents.SHARED, FILLER, REASON}
        self._commits = {intents.AFFIRM, *(name for name, tool in tools.items() if tool.writes)}
        self._blocks = [block for block in _blocks(documents, grammars) if block.intent in known]
        self._tails = one_of([block.sentences for block in self._blocks if block.intent in TAILS])
        self._phrases = [
            Phrase.of(mark, grammars[one["language"]]) for one in sentences for mark in one.get("marks", ())
        ]
        skipped = (list(Worded.of(words, ()).words) for one in documents for words in one.skip_words)
        self._skipped = sorted(skipped, key=len, reverse=True)
        self._joints = tuple(Worded.of(words, ()).line.letters for words in vocabulary.spellings(JOINT))

    def requests(self, text: str, situation: Situation, meant: str | None = None) -> Sequence[Request]:
        values = self.vocabulary.values_in(text, situation.now)
        if len((plain := Worded.of(text, values)).words) > MOST_WORDS:
            return [Request(meant or intents.UNSURE, NO_MATCH, text, about={"by": "rules"})]
        conditions = marks_in(text, plain, [one for one in self._phrases if one.entity == CONDITION])
        outside = [one for one in values if not any(map(one.overlaps, conditions))]
        worded = Worded.of(text, [*conditions, *outside], self._skipped)
        context = {"tool": situation.task.tool if situation.task else "none"}
        clauses = list(self._clauses(worded.line, context))
        about = {"by": "rules", "clauses": ["|".join(clause.meanings) for clause in clauses]}
        if not meant and (parts := self._several(clauses)):
            found = [(Request(one.meanings[0], about=about), worded.between(one.start, one.end)) for one in parts]
        else:
            request = Request(meant, about=about) if meant else self._request(clauses, situation, about)
            found = [(request, (0, len(text)))]
        return [self._filled(request, text, span, conditions, values, situation) for request, span in found]

    def _several(self, clauses: Sequence[Clause]) -> list[Clause]:
        """Requests for several things, with nothing else beside them that means anything."""
        parts = [one for one in clauses if one.meanings[0] not in (FILLER, *COURTESIES)]
        tools = [self.tools.get(one.meanings[0]) for one in parts if len(one.meanings) == 1]
        if len(tools) < max(len(parts), 2) or not all(tools) or intents.PLAN not in self.tools:
            return []
        return (
            parts
            if len({tool.name for tool in tools if tool}) > 1 or all(tool and tool.writes for tool in tools)
            else []
        )

    def _request(self, clauses: Sequence[Clause], situation: Situation, about: Mapping[str, Any]) -> Request:
        said = [clause.meanings[0] for clause in clauses]
        torn = next((clause.meanings for clause in clauses if len(clause.meanings) > 1), None)
        meant = torn or self._meaning(said, awaited=bool(situation.task or situation.unsure))
        if len(meant) == 1:
            # In "don't, cancel it" a comma is all that parts a request from its opposite.
            is_hedged = meant[0] in self._commits and intents.DENY in said
            return Request(meant[0], doubts=(Doubt.HEDGED,) * is_hedged, about=about)
        intent = intents.UNSURE if meant or situation.task else intents.OUT_OF_SCOPE
        alternatives = tuple(name for name in meant if name in self.tools)
        confidence = 1 / len(meant) if meant else NO_MATCH
        return Request(intent, confidence, doubts=(Doubt.LOW_CONFIDENCE,), alternatives=alternatives, about=about)

    def _filled(
        self,
        request: Request,
        text: str,
        span: tuple[int, int],
        conditions: Sequence[Mention],
        values: Sequence[Mention],
        situation: Situation,
    ) -> Request:
        """Return the request with its values and conditions.

        Free text that a wildcard took is a guess, and so is a range in a change, which may be from old to new.
        """
        (start, end), tool = span, self.tool_for(request.intent, situation)
        entities = self.entities_for(request.intent, situation)
        conditions, values = ([one for one in some if start <= one.start < end] for some in (conditions, values))
        values = only_listed(values, entities)
        topic = situation.topic.tool if situation.topic and request.intent in intents.REPLIES else None
        phrases = [
            one
            for one in self._phrases
            if one.entity in (*ENTITIES, *(self.vocabulary.entities if entities is None else entities))
            if not one.intents or request.intent in one.intents or f"{topic} {request.intent}" in one.intents
        ]
        outside = [one for one in values if not any(map(one.overlaps, conditions))]
        worded = Worded.of(" " * start + text[start:end], [*conditions, *outside], self._skipped)
        marks = [one for one in marks_in(text, worded, phrases) if not any(map(one.overlaps, conditions))]
        request = filled(replace(request, text=text[start:end]), text, [*conditions, *marks], values, situation.now)
        is_guess = any(one.is_text and not any(map(one.overlaps, values)) for one in marks)
        is_guess |= bool(tool and tool.amends) and any(one.entity == "time" and "to" in one.value for one in values)
        return request.doubted(Doubt.GUESSED) if is_guess else request

    def _clauses(self, line: Line, context: dict[str, Any]) -> Iterator[Clause]:
        """What each clause may mean, taking the longest match each time."""
        blocks = [block for block in self._blocks if check_required_context(block.context, context)]
        start, size = 0, len(line.letters)
        for _ in range(MOST_CLAUSES):
            found = [(end, one.priority, one.intent) for one in blocks for end in self._ends(one, line, start)]
            best = max(found)[:2] if found else (next(filter(line.ends_clause, range(start + 1, size)), size), 0)
            names = {intent for end, priority, intent in found if (end, priority) == best}
            begun, start = start, best[0] + line.letters.startswith(",", best[0])
            opens = FILLER in names and start < size  # "yes, but" trails off into the unknown
            yield Clause([FILLER] if opens else sorted(names - {FILLER}) or [UNKNOWN], begun, best[0])
            if start >= size:
                return
        yield Clause([UNKNOWN], start, size)

    def _ends(self, block: Block, line: Line, start: int) -> Iterator[int]:
        """Yield where a block's sentences can end a clause.

        A write or a yes ends in a question mark only where its template has one.
        """
        for end in line.edges.intersection(block.sentences.ends(line, start)) - {start}:
            if line.letters.startswith("?", end):
                yield from [end + 1] * (block.intent not in (*self._commits, intents.DENY, FILLER))
            elif (
                line.ends_clause(end)
                or block.intent in RUN_ON
                or self._tails.ends(line, end)
                or (block.intent in self.tools and line.letters.startswith(self._joints, end))
            ):
                yield end

    def _meaning(self, said: Sequence[str], awaited: bool) -> list[str]:
        """What the clauses mean together: one intent, several that are equally likely, or none."""
        main = list(dict.fromkeys(one for one in said if one not in (*COURTESIES, FILLER, REASON)))
        if main == [intents.AFFIRM] and awaited and not {REASON, "goodbye", intents.SMALL_TALK}.intersection(said):
            return main
        if main in ([], [intents.AFFIRM]):
            chat = [one for one in COURTESIES[: 3 if main else None] if one in said]
            return [] if REASON in said else chat[:1] or main
        requests = [one for one in main if one not in (*intents.REPLIES, UNKNOWN, intents.REMARK)]
        if writes := self._commits.intersection(requests):
            after = said[min(map(said.index, writes)) :]
            if {UNKNOWN, intents.REMARK, intents.HESITATE}.intersection(said) or intents.DENY in after:
                return []
        if requests:
            return [one for one in requests if one in self.tools] or requests[-1:]
        if UNKNOWN in main or main == [intents.DENY, intents.AFFIRM]:
            return [intents.HESITATE] * (intents.HESITATE in main)
        return [next(one for one in (intents.INFORM, intents.DENY, intents.HESITATE, intents.REMARK) if one in main)]


def _grammars(documents: Sequence[Intents]) -> dict[str, Grammar]:
    """Build a grammar for each language from its files' expansion rules.

    A rule that several define matches any of those.
    """
    rules: dict[str, dict[str, list[Sentence]]] = {}
    for document in documents:
        own = rules.setdefault(document.language, {})
        for name, rule in document.expansion_rules.items():
            own.setdefault(name, []).append(rule)
    return {language: Grammar(own) for language, own in rules.items()}


def _blocks(documents: Sequence[Intents], grammars: Mapping[str, Grammar]) -> Iterator[Block]:
    for document in documents:
        for intent in document.intents.values():
            for data in intent.data:
                sentences = one_of([grammars[document.language].part(one.expression) for one in data.sentences])
                priority = int((data.metadata or {}).get("priority", bool(data.requires_context)))
                yield Block(intent.name, sentences, data.requires_context, priority)
