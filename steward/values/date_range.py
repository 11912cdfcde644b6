"""A first and a last day, as one value in two parameters. A new end keeps the start, and a move the length."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Any

from steward.kernel.errors import ParameterError
from steward.kernel.tools.tool import Tool
from steward.values import anchor
from steward.values.mention import Mention
from steward.values.merging import OPPOSITES, Ambiguous, as_change

START, END = "start", "end"
MOVE = "move"  # a new start that the user did not call the first day: the end moves with it
NUDGE = timedelta(days=3)
HALF_A_YEAR = timedelta(days=183)
SHIFTS = ("later", "earlier")  # roles of a length that moves both days
START_SHIFTS, END_SHIFTS = ("starts_later", "starts_earlier"), ("longer", "shorter")  # and of one that moves one
RESTATING = {START: (*SHIFTS, *START_SHIFTS), MOVE: (*SHIFTS, *START_SHIFTS), END: (*SHIFTS, *END_SHIFTS)}
DATE_KEYS = {"date", "candidates", "invalid", "offset_days"}


@dataclass
class DateRange:
    """The two parameters by name, with the dates that they have so far."""

    start_param: str
    end_param: str
    start: date | None
    end: date | None

    @classmethod
    def of(cls, tool: Tool, known: Mapping[str, Any]) -> DateRange | None:
        names = {param.role: param.name for param in tool.params.values() if param.kind is date}
        if not names.keys() >= {START, END}:
            return None
        return cls(names[START], names[END], _day(known.get(names[START])), _day(known.get(names[END])))

    def label(self, mentions: Sequence[Mention], asked: str | None) -> list[Mention]:
        """Return one message's dates, each with the role of a start or an end, and its lengths."""
        replaced = [_day(one.value.get("date")) for one in mentions if one.entity == "time" and one.role == "old"]
        times = [one for one in mentions if one.entity == "time" and one.role != "old"]
        points = [point for one in times for point in _points(self._moved_to(one))]
        if [one.role for one in points] == [END] * 2 and not (self.start or self.end):  # the first is the start
            points[0] = replace(points[0], role=START)
        if [one.role for one in points] in ([START] * 2, [END] * 2):  # "the 9th, not the 8th" names the present day
            present = self.start if points[0].role == START else self.end
            points = [
                one for one in points if not present or anchor(one.value, present - timedelta(1)) != present
            ] or points
        lengths = [one for one in mentions if one.entity == "length" and "days" in one.value]
        if asked == self.end_param and not points and not lengths:  # a bare "3" to "for how long?"
            numbers = [one for one in mentions if one.entity == "number" and one.value["amount"].isdigit()]
            lengths = [replace(one, entity="length", value={"days": int(one.value["amount"][:6])}) for one in numbers]
        if len(points) == 1 and not points[0].role:
            ends = asked == self.end_param or (self.start and not self.end) or (self.end and self.end in replaced)
            points = [replace(points[0], role=END if ends and not lengths else MOVE)]
        free = [role for role in (START, END) if role not in {point.role for point in points}]
        points = [point if point.role or not free else replace(point, role=free.pop(0)) for point in points]
        return [point for point in points if point.role] + lengths

    def _moved_to(self, mention: Mention) -> Mention:
        """Turn a month or a week into a move of the known dates to the same days in it."""
        if not (self.start and "period" in mention.value):
            return mention
        moved = as_change({"date": self.start.isoformat()}, mention, date.min, ("week", "month"))
        return mention if moved == mention else replace(moved, role=MOVE)

    def place(self, loose: list[Mention], today: date) -> None:
        """Set the dates from `loose`, removing each mention that is used or refused.

        One that needs a date that is still missing stays. In "a day early, on the 25th" the date says it all.
        """
        restating = {role for one in loose if one.entity == "time" for role in RESTATING.get(one.role or "", ())}
        loose[:] = [one for one in loose if not (one.entity == "length" and one.role in restating)]
        ends_too = any(one.role == END or (one.entity == "length" and not one.role) for one in loose)
        for mention in sorted(loose, key=lambda one: (one.entity == "length", one.role == END)):
            if mention.entity == "time" and mention.role in (START, MOVE, END):
                param = self.end_param if mention.role == END else self.start_param
                if problem := mention.value.get("invalid"):
                    loose.remove(mention)
                    raise ParameterError(problem["reason"], param=param, text=mention.text, problem=problem)
                placed = (
                    self._place_end(mention) if mention.role == END else self._place_start(mention, today, ends_too)
                )
            else:
                try:
                    placed = mention.entity == "length" and self._place_length(mention)
                except OverflowError:
                    placed = True  # beyond the calendar; the tool will refuse the date that it was counted from
            if placed:
                loose.remove(mention)

    def _place_start(self, mention: Mention, today: date, ends_too: bool) -> bool:
        point, said = mention.value, mention.value.get("said", {})
        day = self._only(mention, self.start_param, today) or (self.start and anchor(point, self.start))
        if day is None:
            return True  # "the day after", with nothing before it
        if self.start and said and "month" not in said:  # "make it the 20th" stays near the date that it corrects
            near = anchor(point, self.start - timedelta(days=4 if "weekday" in said else 15))
            day = near if near and near >= today else day
        if self.end and not ends_too:
            nudged = mention.role == START and self.start and abs(day - self.start) <= NUDGE and day < self.end
            if self.start and not nudged:
                self.end += day - self.start
            elif day >= self.end:
                self.end = None
        self.start = day
        return True

    def _place_end(self, mention: Mention) -> bool:
        if self.start is None and "date" not in mention.value:
            return False
        day = self._only(mention, self.end_param, self.start)
        if self.start and "candidates" not in mention.value:
            after = anchor(mention.value, self.start)  # "until Sunday" is the Sunday after the start
            day = after if after and (day is None or after - self.start < HALF_A_YEAR) else day
        self.end = day
        return True

    def _place_length(self, mention: Mention) -> bool:
        days = timedelta(days=min(mention.value["days"], 10_000)) * (-1 if mention.role in OPPOSITES else 1)
        if self.start and not mention.role:
            self.end = self.start + days
        elif self.start and self.end and mention.role in START_SHIFTS and self.start + days <= self.end:
            self.start += days
        elif self.start and mention.role in (*SHIFTS, *START_SHIFTS):
            self.start, self.end = self.start + days, self.end and self.end + days
        elif self.end and mention.role in END_SHIFTS:
            self.end += days
        else:
            return False
        return True

    @staticmethod
    def _only(mention: Mention, param: str, earliest: date | None) -> date | None:
        """Return the mention's one date, or raise Ambiguous. Of two readings, one before `earliest` is ignored."""
        readings = mention.value.get("candidates") or [mention.value.get("date")]
        possible = [one for one in readings if not earliest or str(one) >= earliest.isoformat()] or readings[:1]
        if len(possible) > 1:
            raise Ambiguous(param, mention.text, possible)
        return _day(possible[0])


def one_day_less(dropped: Mention) -> Mention:
    """Turn a "first" or a "last" day that is given up into the length that takes it off."""
    role = "starts_later" if dropped.value == "first" else "shorter"
    return replace(dropped, entity="length", value={"days": 1}, role=role, is_fixed=False)


def _points(mention: Mention) -> Iterator[Mention]:
    """Yield the dates in a mention, splitting a range into start and end.

    A period such as "next week" is too vague and gives none, unless it is a weekend.
    """
    value = mention.value
    if value.get("period", "weekend") != "weekend":
        return
    ends = [(value.get("from", {}), START), (value.get("to", {}), END)]
    if "date" in ends[0][0] and ends[0][0]["date"] == ends[1][0].get("date") and "time" in ends[0][0]:
        ends = [(ends[0][0], MOVE)]  # some hours of one day
    for point, role in [(value, mention.role), *ends]:
        if point.keys() & DATE_KEYS:
            yield replace(mention, value=point, role=role)


def _day(value: Any) -> date | None:
    return date.fromisoformat(value) if value else None
