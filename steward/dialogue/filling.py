"""Fills a task from one part of a message, for any tool, by what its parameters declare."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from steward.dialogue.parts import Part
from steward.dialogue.selection import cheapest, described
from steward.dialogue.state import Frame, World
from steward.kernel.errors import ParameterError
from steward.kernel.option import Option
from steward.kernel.plain import plain
from steward.kernel.task import Doubt
from steward.kernel.tools.outcome import Outcome, Status
from steward.kernel.tools.tool import WHOLE_MESSAGE, Param
from steward.understanding.binding import END, KEPT, OLD, REMOVED, bind, is_withdrawn, takes
from steward.understanding.commands import ALL, CHEAPEST, OTHER
from steward.values.date_range import DateRange
from steward.values.mention import Mention
from steward.values.merging import Ambiguous, merged, overruled

NO_DESCRIPTIONS = ("number", "money", "quantity", "length")


class Filling:
    """Changes `frame`. `unused` gathers the values that found no place, and `remarks` what is to be said."""

    def __init__(self, frame: Frame, world: World) -> None:
        self.frame, self.world = frame, world
        self.tool = world.tools[frame.task.tool]
        self.unused: list[Mention] = []
        self.remarks: list[Outcome] = []

    @property
    def records(self) -> Sequence[Option]:
        return self.world.records[self.tool.name]

    def take_in(self, part: Part) -> Outcome | None:
        """Returns a question, if the part raises one."""
        frame, record = self.frame, self.tool.record_param
        frame.task = frame.task.provided(part.conditions)
        if part.message:
            self._give(
                {name: part.message.value for name, one in self.tool.params.items() if one.entity == WHOLE_MESSAGE}
            )
        values = (
            self._choose(part, frame.asked, frame.choice.options) if frame.choice and frame.asked else [*part.values]
        )
        question = self._bind(values)
        if record and record.options:
            question = self._find_record(record, values) or question
        self._keep(values, corrects=part.tool != self.tool.name)
        return question or self._unusual(part, values) or self._point(part) or self.settle()

    def settle(self) -> Outcome | None:
        """Places every loose value that can be placed now. Returns an outcome if one is impossible or ambiguous."""
        record = self.tool.record_param
        if not self.frame.loose or (record and record.required and record.name not in self.frame.task.arguments):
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
        self._give(dict.fromkeys({name for param, _ in pairs for name in param.clears} - given))
        for param in (one for one in self.tool.params.values() if one.name in given):
            said = [one for taking, one in pairs if taking is param]
            try:
                changes = merged(param, self.frame.task.arguments, said, self.world.today)
                self.unused += overruled(param, said)
            except (Ambiguous, ParameterError) as problem:
                changes = problem.kept if isinstance(problem, Ambiguous) else {}
                problems.append(problem)
            free = self.tool.params.keys() - (given - {param.name})  # what the message gives outranks a side effect
            self._give({name: one for name, one in changes.items() if name in free or (one and name in given)})
            self._unlist(param, said, given)
        return self._asking_about(problems[0]) if problems else None

    def _unlist(self, param: Param, said: Sequence[Mention], given: set[str]) -> None:
        """What was taken off a list may be added again."""
        arguments, added = self.frame.task.arguments, [one.value for one in said]
        for name, other in self.tool.params.items() if not param.identifies else ():
            if other.role in (REMOVED, KEPT) and other.entity == param.entity and name in arguments.keys() - given:
                self._give({name: [value for value in arguments[name] if value not in added]})

    def _asking_about(self, problem: Ambiguous | ParameterError) -> Outcome:
        if isinstance(problem, ParameterError):
            return Outcome(Status.CLARIFY, problem.reason, problem.values, self.frame.task, refuses=problem.param)
        return self._question("ambiguous", problem.param, [Option(one) for one in problem.values], text=problem.text)

    def _unusual(self, part: Part, values: Sequence[Mention]) -> Outcome | None:
        """A value that is ruled out or cleared is asked for, even if a preference would fill it."""
        doubted = {one.entity for one in values if one.role == OLD} - {one.entity for one in self.frame.loose}
        for name, param in self.tool.params.items():
            is_filled = param.preference and self.tool.writes and self.tool.missing(self.frame.task.arguments) == [name]
            if is_filled and (param.entity in doubted or part.cleared == name):
                return self._question(f"ask.{name}", name, ())
        return None

    def _point(self, part: Part) -> Outcome | None:
        """ "The date is wrong" asks for that value again. "The other one" and "both" are about the records."""
        record, arguments = self.tool.record_param, self.frame.task.arguments
        held = arguments.get(record.name) if record else None
        if self.tool.writes and record and record.options and (part.pick == OTHER or (part.pick == ALL and not held)):
            others = [one for one in self.records if part.pick == ALL or one.value != held]
            self.frame.task = self.frame.task.doubted(Doubt.GUESSED)
            self._give({record.name: others[0].value if len(others) == 1 else None})
            return (
                self._question("one_at_a_time", record.name, others) if part.pick == ALL and len(others) > 1 else None
            )
        if self.tool.writes and part.cleared and part.cleared in self.tool.params and not self.tool.missing(arguments):
            return self._question(f"ask.{part.cleared}", part.cleared, ())
        return None

    def _choose(self, part: Part, name: str, options: Sequence[Option]) -> list[Mention]:
        """A reply may pick an option by number, by description, or with a yes if there is only one."""
        param, values = self.tool.params[name], [*part.values]
        chosen: Sequence[Option] = ()
        if part.place is not None:
            chosen = options[part.place - 1 : part.place] if part.place > 0 else ()
            self.remarks += (
                [] if chosen else [Outcome(None, "no_such_option", {"count": len(options)}, self.frame.task)]
            )
        elif part.is_yes and not bind(self.tool, values):
            chosen = options
        elif part.pick == CHEAPEST:
            chosen = cheapest(options)
        elif part.act is None and values and param.names_record and param.options:
            chosen = described(options, values)
            values = [] if len(chosen) == 1 else values
        if len(chosen) == 1:
            self._drop_loose(param)
            self._give(dict.fromkeys(param.clears) | {name: chosen[0].value})
        return values

    def _find_record(self, param: Param, values: list[Mention]) -> Outcome | None:
        """Takes out of `values` what names the record: its id, or values that are no arguments."""
        ids = [one for one in values if one.entity == param.entity and one.role != OLD]
        hints = [one for one in values if one.role == OLD or not takes(self.tool, one)]
        hints = [one for one in hints if one.entity not in NO_DESCRIPTIONS]
        values[:] = [one for one in values if one not in ids + hints]
        wanted = list(dict.fromkeys(one.value for one in ids))
        if len(wanted) > 1:  # "B rather than A" names the present one too
            wanted = [one for one in wanted if one != self.frame.task.arguments.get(param.name)]
        if len(wanted) > 1:
            self._give({param.name: None})
            return self._question("one_at_a_time", param.name, [one for one in self.records if one.value in wanted])
        self._give({param.name: wanted[0]} if wanted else {})
        return self._narrow(param.name, hints, has_id=bool(wanted)) if hints else None

    def _narrow(self, name: str, hints: Sequence[Mention], *, has_id: bool) -> Outcome | None:
        """A description picks a record. Beside an id, it is only checked."""
        fitting = described(self.records, hints)
        held = [one for one in self.records if one.value == self.frame.task.arguments.get(name)]
        names_another = bool(fitting) or any(hint.role == OLD for hint in hints)
        if has_id or (held and (held[0] in fitting or not names_another)):
            # "Cancel A on Friday" may mean part of it, or a day on which to act.
            unclear = [one for one in hints if has_id and one.entity == "time" and not takes(self.tool, one)]
            self.unused += [one for one in hints if held and (one in unclear or not described(held, [one]))]
            return None
        self._give({name: fitting[0].value if len(fitting) == 1 else None})
        if not fitting:
            texts = {"texts": [hint.text for hint in hints]}
            self.remarks.append(Outcome(Status.NOT_FOUND, "none_like_that", texts, self.frame.task))
        return self._question(f"ask.{name}", name, fitting) if len(fitting) > 1 else None

    def _keep(self, values: Sequence[Mention], *, corrects: bool) -> None:
        """New values become loose, in place of older loose ones for the same parameter."""
        frame, days = self.frame, DateRange.of(self.tool, self.known()) if values else None
        names = [one for one in values if one.entity not in ("time", "length", "number") and takes(self.tool, one)]
        for rejected in (one for one in names if one.role == OLD and corrects):
            self._give({name: None for name, value in frame.task.arguments.items() if value == rejected.value})
        if not self.tool.writes and all(one.role == OLD for one in names):  # what describes the records is the filter
            names = [replace(one, role=None) for one in names if not one.negated]
        kept = [*(days.label(values, frame.asked) if days else ()), *(one for one in names if one.role != OLD)]
        frame.loose = [old for old in frame.loose if _slot(old) not in map(_slot, kept)] + kept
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
            self._drop_loose(param)
            self._give({param.name: values[0]})

    def _place_dates(self, known: Mapping[str, Any]) -> None:
        if days := DateRange.of(self.tool, known):
            before, self.frame.loose = (days.start, days.end), (loose := [*self.frame.loose])
            try:
                days.place(loose, self.world.today)
            finally:  # a good date is kept even if the other is refused
                if (days.start, days.end) != before:
                    self._give({days.start_param: days.start, days.end_param: days.end})

    def _drop_loose(self, param: Param) -> None:
        slot = END if param.role == END else param.entity
        self.frame.loose = [one for one in self.frame.loose if _slot(one) != slot]

    def _give(self, arguments: Mapping[str, Any]) -> None:
        self.frame.task = self.frame.task.given(**plain(arguments))

    def _question(self, key: str, name: str, options: Sequence[Option], **values: Any) -> Outcome:
        return Outcome(Status.CLARIFY, key, values, self.frame.task, asks=name, options=options)


def _slot(mention: Mention) -> str:
    """Loose values with the same slot compete for one parameter."""
    return END if mention.role == END or mention.entity == "length" else mention.entity
