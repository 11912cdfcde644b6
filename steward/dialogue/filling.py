"""Fills a task from a message, for any tool, by what its parameters declare."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from typing import Any

from steward.dialogue.dates import END, Ambiguous, Span
from steward.dialogue.descriptions import cheapest, described
from steward.dialogue.exchange import Exchange
from steward.dialogue.placing import assigned, is_withdrawn, place
from steward.dialogue.state import Draft
from steward.kernel.errors import ParameterError
from steward.kernel.option import Option
from steward.kernel.plain import plain
from steward.kernel.tools.outcome import Outcome, Status
from steward.kernel.tools.tool import WHOLE_MESSAGE, Arguments, Param
from steward.understanding import intents
from steward.understanding.takers import OLD, takes
from steward.values.mention import Mention

NO_DESCRIPTIONS = ("number", "money", "quantity", "length")
OTHER, ALL, CHEAPEST = "other", "all", "cheapest"


class Filling:
    def __init__(self, exchange: Exchange, draft: Draft) -> None:
        self.exchange = exchange
        self.draft = draft
        self.tool = exchange.tool(draft.task.tool)
        self.unused: list[Mention] = []

    def take_in(self) -> Outcome | None:
        """Adds the message to the draft. Returns a question if it describes no single record."""
        heard, draft = self.exchange.heard, self.draft
        draft.task = draft.task.provided(heard.conditions)
        self._give({name: heard.text for name, param in self.tool.params.items() if param.entity == WHOLE_MESSAGE})
        mentions = list(heard.mentions)
        if draft.choice and draft.asked:
            mentions = self._choose(draft.asked, draft.choice.options, mentions)
        question, record = self._place_direct(mentions), self.tool.record_param
        if record and record.options:
            question = self._find_record(record, mentions) or question
        self._keep(mentions)
        return question or self._unusual(mentions) or self._follow(heard.pointer if not heard.mentions else None)

    def settle(self) -> Outcome | None:
        """Places every loose value that can be placed now. Returns an outcome if one is impossible or ambiguous."""
        record = self.tool.record_param
        if not self.draft.loose or (record and record.required and record.name not in self.draft.task.arguments):
            return None
        known = self.known()
        try:
            for param in self.tool.params.values():
                self._place(param, known)
            self._place_dates(known)
        except (Ambiguous, ParameterError) as problem:
            return self._asking_about(problem)
        return None

    def within(self, step: str | None) -> AbstractContextManager[Filling]:
        """For a question about one step of a plan."""
        return nullcontext(self)

    def options(self, name: str) -> Sequence[Option]:
        return self.exchange.assistant.executor.options(self.exchange.turn, self.draft.task, name)

    def _place_direct(self, mentions: list[Mention]) -> Outcome | None:
        """Takes out of `mentions` what it places."""
        draft = self.draft
        mentions[:] = [one for one in mentions if not is_withdrawn(self.tool, draft.task.arguments, one)]
        values = assigned(self.tool, mentions, self.tool.params.get(draft.asked or ""))
        mentions[:] = [one for one in mentions if not any(one.overlaps(placed) for _, placed in values)]
        arguments = dict(draft.task.arguments)
        try:
            place(self.tool, arguments, values, self.exchange.today)
        except (Ambiguous, ParameterError) as problem:
            return self._asking_about(problem, arguments)
        finally:
            draft.task = replace(draft.task, arguments=arguments)
        return None

    def _asking_about(self, problem: Ambiguous | ParameterError, arguments: Arguments | None = None) -> Outcome:
        task = self.draft.task if arguments is None else replace(self.draft.task, arguments=arguments)
        if isinstance(problem, ParameterError):
            return Outcome(Status.CLARIFY, problem.reason, problem.values, task, refuses=problem.param)
        options = [Option(value) for value in problem.values]
        return Outcome(Status.CLARIFY, "ambiguous", {"text": problem.text}, task, asks=problem.param, options=options)

    def _unusual(self, mentions: Sequence[Mention]) -> Outcome | None:
        """ "Not a twin" and "another room type" ask for a value that a preference would fill."""
        arguments, heard = self.draft.task.arguments, self.exchange.heard
        doubted = {one.entity for one in mentions if one.role == OLD} - {one.entity for one in self.draft.loose}
        pointer = None if heard.mentions or heard.decision == "yes" else heard.pointer
        for name, param in self.tool.params.items():
            is_filled = param.preference and self.tool.writes and self.tool.missing(arguments) == [name]
            if is_filled and (param.entity in doubted or pointer == name):
                return self._question(f"ask.{name}", name, ())
        return None

    def _follow(self, pointer: str | None) -> Outcome | None:
        """ "The date is wrong" asks for that value again. "The other one" and "both" are about the records."""
        record = self.tool.record_param
        held = self.draft.task.arguments.get(record.name) if record else None
        if not self.tool.writes or pointer is None or (self.exchange.heard.decision == "yes" and pointer != OTHER):
            return None  # "all good" and "the dates are right" point at nothing
        if record and record.options and (pointer == OTHER or (pointer == ALL and not held)):
            others = [one for one in self.options(record.name) if pointer == ALL or one.value != held]
            self.draft.task = self.draft.task.held_for_yes()
            self._give({record.name: others[0].value if len(others) == 1 else None})
            return self._question("one_at_a_time", record.name, others) if pointer == ALL and len(others) > 1 else None
        if pointer in self.tool.params and not self.tool.missing(self.draft.task.arguments):
            return self._question(f"ask.{pointer}", pointer, ())
        return None

    def _choose(self, name: str, options: Sequence[Option], mentions: list[Mention]) -> list[Mention]:
        """A reply may pick an option by number, by description, or with a yes if there is only one."""
        heard, param = self.exchange.heard, self.tool.params[name]
        chosen: Sequence[Option] = ()
        if heard.option is not None:
            chosen = options[heard.option - 1 : heard.option] if heard.option > 0 else ()
            if not chosen:
                self._remark("no_such_option", count=len(options))
        elif heard.decision == "yes" and not assigned(self.tool, mentions):
            chosen = options
        elif heard.pointer == CHEAPEST:
            chosen = cheapest(options)
        elif heard.intent == intents.INFORM and mentions and param.names_record and param.options:
            chosen = described(options, mentions)
            mentions = [] if len(chosen) == 1 else mentions
        if len(chosen) == 1:
            self._drop_loose(param)
            self._give(dict.fromkeys(param.clears) | {name: chosen[0].value})
        return mentions

    def _find_record(self, param: Param, mentions: list[Mention]) -> Outcome | None:
        """Takes out of `mentions` what names the record: its id, or values that are no arguments."""
        ids = [one for one in mentions if one.entity == param.entity and one.role != OLD]
        hints = [one for one in mentions if one.role == OLD or not takes(self.tool, one)]
        hints = [one for one in hints if one.entity not in NO_DESCRIPTIONS]
        mentions[:] = [one for one in mentions if one not in ids + hints]
        wanted = list(dict.fromkeys(one.value for one in ids))
        if len(wanted) > 1:  # "DEMO-B rather than DEMO-A" names the present one too
            wanted = [one for one in wanted if one != self.draft.task.arguments.get(param.name)]
        if len(wanted) > 1:
            self._give({param.name: None})
            named = [one for one in self.options(param.name) if one.value in wanted]
            return self._question("one_at_a_time", param.name, named)
        self._give({param.name: wanted[0]} if wanted else {})
        return self._narrow(param.name, hints, has_id=bool(wanted)) if hints else None

    def _narrow(self, name: str, hints: Sequence[Mention], *, has_id: bool) -> Outcome | None:
        """ "My Beijing booking" picks a record. Beside an id, a description is only checked."""
        options = self.options(name)
        fitting = described(options, hints)
        held = [one for one in options if one.value == self.draft.task.arguments.get(name)]
        names_another = bool(fitting) or any(hint.role == OLD for hint in hints)
        if has_id or (held and (held[0] in fitting or not names_another)):
            # "Cancel DEMO-A on Friday" may mean one night, or a day on which to act.
            unclear = [one for one in hints if has_id and one.entity == "time" and not takes(self.tool, one)]
            self.unused += [one for one in hints if held and (one in unclear or not described(held, [one]))]
            return None
        self._give({name: fitting[0].value if len(fitting) == 1 else None})
        if not fitting:
            self._remark("none_like_that", Status.NOT_FOUND, texts=[hint.text for hint in hints])
        return self._question(f"ask.{name}", name, fitting) if len(fitting) > 1 else None

    def _keep(self, mentions: Sequence[Mention]) -> None:
        """New values become loose, in place of older loose ones for the same parameter."""
        draft, span = self.draft, Span.of(self.tool, self.known()) if mentions else None
        dates = span.label(mentions, draft.asked) if span else []
        values = [one for one in mentions if one.entity not in ("time", "length", "number") and takes(self.tool, one)]
        for rejected in (one for one in values if one.role == OLD and self.exchange.heard.intent != self.tool.name):
            self._give({name: None for name, value in draft.task.arguments.items() if value == rejected.value})
        if not self.tool.writes and not [one for one in values if one.role != OLD]:
            # In "my bookings in London" the city that identifies them is the filter.
            values = [replace(one, role=None) for one in values if not one.negated]
        kept = [*dates, *(one for one in values if one.role != OLD)]
        draft.loose = [old for old in draft.loose if _slot(old) not in map(_slot, kept)] + kept
        used = [*kept, *(one for one in mentions if one.role == OLD)]
        self.unused += [one for one in mentions if not any(one.overlaps(other) or one == other for other in used)]

    def _place(self, param: Param, known: Mapping[str, Any]) -> None:
        given = [one for one in self.draft.loose if one.entity == param.entity != "time"]
        values = list(dict.fromkeys(one.value for one in given))
        if len(values) > 1:  # "king to twin" names the present value too
            values = [value for value in values if value != known.get(param.name)]
        if len(values) > 1:
            raise Ambiguous(param.name, " / ".join(one.text for one in given), values)
        if values:
            self._drop_loose(param)
            self._give({param.name: values[0]})

    def _place_dates(self, known: Mapping[str, Any]) -> None:
        if span := Span.of(self.tool, known):
            before = span.start, span.end
            try:
                span.place(self.draft.loose, self.exchange.today)
            finally:  # a good date is kept even if the other is refused
                if (span.start, span.end) != before:
                    self._give({span.start_param: span.start, span.end_param: span.end})

    def known(self) -> dict[str, Any]:
        """The arguments so far, over the facts of the record that they would change."""
        param, arguments = self.tool.record_param, self.draft.task.arguments
        records = self.options(param.name) if param and param.name in arguments and len(self.tool.params) > 1 else ()
        facts = next((one.facts for one in records if param and one.value == arguments[param.name]), {})
        return {**plain(facts), **arguments}

    def _drop_loose(self, param: Param) -> None:
        slot = END if param.role == END else param.entity
        self.draft.loose = [one for one in self.draft.loose if _slot(one) != slot]

    def _give(self, arguments: Mapping[str, Any]) -> None:
        self.draft.task = self.draft.task.given(**plain(arguments))

    def _question(self, key: str, name: str, options: Sequence[Option], **values: Any) -> Outcome:
        return Outcome(Status.CLARIFY, key, values, self.draft.task, asks=name, options=options)

    def _remark(self, key: str, status: Status | None = None, **values: Any) -> None:
        self.exchange.say(Outcome(status, key, values, self.draft.task))


def _slot(mention: Mention) -> str:
    """Loose values with the same slot compete for one parameter."""
    return END if mention.role == END or mention.entity == "length" else mention.entity
