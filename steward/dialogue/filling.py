"""Fills a task from one part of a message, for any tool, by what its parameters declare."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import Any, get_origin

from steward.dialogue.choosing import Choosing
from steward.dialogue.draft import slot_of
from steward.dialogue.parts import Part
from steward.dialogue.pronouns import PERSON, PRONOUN
from steward.dialogue.selection import dates_in, start_in
from steward.kernel.errors import ParameterError
from steward.kernel.io.plain import plain
from steward.kernel.option import Option
from steward.kernel.tools.namesakes import MOST_OPTIONS
from steward.kernel.tools.outcome import Outcome, Status
from steward.kernel.tools.tool import WHOLE_MESSAGE, Param
from steward.understanding.binding import KEPT, OLD, REMOVED, bind, is_withdrawn, param_for, takes
from steward.values.date_range import DateRange
from steward.values.mention import Mention
from steward.values.merging import LATER, OPPOSITES, Ambiguous, merged, overruled, shifted
from steward.values.when import When


class Filling(Choosing):
    def take_in(self, part: Part) -> Outcome | None:
        """Fill the task from one part of a message, and return a question if that raises one."""
        frame, record = self.frame, self.tool.record_param
        frame.task = frame.task.provided(part.conditions)
        if part.message:
            self.give(
                {name: part.message.value for name, one in self.tool.params.items() if one.entity == WHOLE_MESSAGE}
            )
        values, unclear = self.from_screen(self.decided(part))
        question = self._bind(values) or unclear or self._whom(values)
        if record and record.options:
            question = self.find_record(record, part, values) or question
        self._shift(values)
        self._keep(values, corrects=part.tool != self.tool.name)
        return question or self._unusual(part, values) or self._point(part) or self.settle()

    def settle(self) -> Outcome | None:
        """Places every loose value that can be placed now. Returns an outcome if one is impossible or ambiguous."""
        record = self.tool.record_param
        held = self.held(record)
        if not self.frame.loose or len(held) > 1 or (record and record.required and not held):
            return None
        known = self.known()
        try:
            for param in self.tool.params.values():
                self._place(param, known)
            self._place_dates(known)
        except (Ambiguous, ParameterError) as problem:
            return self._asking_about(problem)
        return None

    def known(self) -> dict[str, Any]:
        """The arguments so far, over the facts of the record that they would change."""
        param, arguments = self.tool.record_param, self.frame.task.arguments
        if not (param and param.name in arguments and len(self.tool.params) > 1):
            return dict(arguments)
        return {
            **next((plain(one.facts) for one in self.records if one.value == arguments[param.name]), {}),
            **arguments,
        }

    def _bind(self, values: list[Mention]) -> Outcome | None:
        """Takes out of `values` what it gives to a parameter. A problem with one value keeps none of the others out."""
        values[:] = [one for one in values if not is_withdrawn(self.tool, self.frame.task.arguments, one)]
        pairs = bind(self.tool, values, self.tool.params.get(self.frame.asked or ""))
        values[:] = [one for one in values if not any(one == taken or one.overlaps(taken) for _, taken in pairs)]
        given, problems = {param.name for param, _ in pairs}, []
        self.give(dict.fromkeys({name for param, _ in pairs for name in param.clears} - given))
        for param in (one for one in self.tool.params.values() if one.name in given):
            said = [one for taking, one in pairs if taking is param]
            try:
                changes = merged(param, self.frame.task.arguments, said, self.world.today)
                self.unused += overruled(param, said)
            except (Ambiguous, ParameterError) as problem:
                changes = problem.kept if isinstance(problem, Ambiguous) else {}
                problems.append(problem)
            free = self.tool.params.keys() - (given - {param.name})  # what the message gives outranks a side effect
            self.give({name: one for name, one in changes.items() if name in free or (one and name in given)})
            self._unlist(param, said, given)
        return self._asking_about(problems[0]) if problems else None

    def _shift(self, values: list[Mention]) -> None:
        """Applies "an hour later" to the task's one time, or else its record's, where no parameter takes a shift."""
        shifts = [one for one in values if one.entity == "length" and OPPOSITES.get(one.role or "", one.role) == LATER]
        times = [one for one in self.tool.params.values() if one.kind in (When, date)]
        if len(shifts) != 1 or len(times) != 1 or any(one.entity == "length" for one in self.tool.params.values()):
            return
        [param], known = times, self.known()
        held, days = self.frame.task.arguments.get(param.name, {}), dates_in(known)
        start = When.of(start_in(known) or (days[0] if len(days) == 1 else {}))
        if self.tool.writes and (moved := shifted(When.of(held), start, shifts[0])):
            self.give({param.name: moved if param.kind is When else moved["date"]})
            values.remove(shifts[0])

    def _whom(self, values: list[Mention]) -> Outcome | None:
        """Ask which of several people "her" means, and take the pronoun out of `values`."""
        for pronoun in (one for one in values if one.entity == PRONOUN and one.value):
            param = param_for(self.tool, replace(pronoun, entity=PERSON))
            if param and get_origin(param.kind) is list:
                values.remove(pronoun)
                options = [Option([*self.held(param), one]) for one in pronoun.value[:MOST_OPTIONS]]
                return self.question("ambiguous", param.name, options, text=pronoun.text)
        return None

    def _unlist(self, param: Param, said: Sequence[Mention], given: set[str]) -> None:
        """Take values that are added again off the list of those that were removed or spared."""
        arguments, added = self.frame.task.arguments, [one.value for one in said]
        for name, other in self.tool.params.items() if not param.identifies else ():
            is_opposite = other.spares or (other.role in (REMOVED, KEPT) and other.entity == param.entity)
            if is_opposite and name in arguments.keys() - given:
                self.give({name: [value for value in arguments[name] if value not in added]})

    def _asking_about(self, problem: Ambiguous | ParameterError) -> Outcome:
        if isinstance(problem, ParameterError):
            return Outcome(Status.CLARIFY, problem.reason, problem.values, self.frame.task, refuses=problem.param)
        return self.question("ambiguous", problem.param, [Option(one) for one in problem.values], text=problem.text)

    def _unusual(self, part: Part, values: Sequence[Mention]) -> Outcome | None:
        """Ask for a value that was ruled out or cleared, even if a preference would fill it."""
        doubted = {one.entity for one in values if one.role == OLD} - {one.entity for one in self.frame.loose}
        for name, param in self.tool.params.items():
            is_filled = param.preference and self.tool.writes and self.tool.missing(self.frame.task.arguments) == [name]
            if is_filled and (param.entity in doubted or part.cleared == name):
                return self.question(f"ask.{name}", name, ())
        return None

    def _point(self, part: Part) -> Outcome | None:
        """Ask again for the value that the part calls wrong, as in "the date is wrong"."""
        is_whole = self.tool.writes and not self.tool.missing(self.frame.task.arguments)
        if is_whole and part.cleared and part.cleared in self.tool.params:
            return self.question(f"ask.{part.cleared}", part.cleared, ())
        return None

    def _keep(self, values: Sequence[Mention], *, corrects: bool) -> None:
        """Keep new values as loose, in place of older loose ones for the same parameter."""
        frame, days = self.frame, DateRange.of(self.tool, self.known()) if values else None
        names = [one for one in values if one.entity not in ("time", "length", "number") and takes(self.tool, one)]
        for rejected in (one for one in names if one.role == OLD and corrects):
            self.give({name: None for name, value in frame.task.arguments.items() if value == rejected.value})
        if not self.tool.writes and all(one.role == OLD for one in names):  # what describes the records is the filter
            names = [replace(one, role=None) for one in names if not one.negated]
        kept = [*(days.label(values, frame.asked) if days else ()), *(one for one in names if one.role != OLD)]
        frame.loose = [old for old in frame.loose if slot_of(old) not in map(slot_of, kept)] + kept
        used = [*kept, *(one for one in values if one.role == OLD and (corrects or days or one.entity != "time"))]
        self.unused += [one for one in values if not any(one.overlaps(other) or one == other for other in used)]

    def _place(self, param: Param, known: Mapping[str, Any]) -> None:
        given = [one for one in self.frame.loose if one.entity == param.entity != "time"]
        values = list(dict.fromkeys(one.value for one in given))
        if len(values) > 1:  # "from this to that" names the present value too
            values = [value for value in values if value != known.get(param.name)]
        if len(values) > 1:
            raise Ambiguous(param.name, " / ".join(one.text for one in given), values)
        if values:
            self.drop_loose(param)
            self.give({param.name: values[0]})

    def _place_dates(self, known: Mapping[str, Any]) -> None:
        if days := DateRange.of(self.tool, known):
            before, self.frame.loose = (days.start, days.end), (loose := [*self.frame.loose])
            try:
                days.place(loose, self.world.today)
            finally:  # a good date is kept even if the other is refused
                if (days.start, days.end) != before:
                    self.give({days.start_param: days.start, days.end_param: days.end})
