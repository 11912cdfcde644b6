"""A goal's lowest layer: each week's tasks, in free time."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import combinations, pairwise

from steward.sdk import Context, When
from steward.sdk.values import DAY, since_midnight
from steward.skills.calendar import hours
from steward.skills.calendar.free_time import Busy
from steward.skills.calendar.scheduling.clashes import NEARBY, Diary
from steward.skills.calendar.tools.planners.course import Week
from steward.skills.calendar.tools.planners.templates import Hours, Names
from steward.skills.calendar.workdays.schedule import Schedule


@dataclass(frozen=True)
class Session:
    phase: Names
    task: Names
    start: datetime
    minutes: int


class Timetable:
    """Places a goal's sessions in free time.

    `named` are the times that the user asked for, and `never` the hours that they ruled out.
    """

    def __init__(
        self, ctx: Context, days: Sequence[date], usual: Hours, named: Sequence[When], never: Sequence[When]
    ) -> None:
        self._ctx, self._usual, self._named = ctx, usual, [one for one in named if one.hours]
        self._works = Schedule(ctx).works
        self._busy = Diary(ctx).busy(hours.windows(ctx, days, (timedelta(), DAY * 2)))
        for one in never:
            for span in hours.windows(ctx, [day for day in days if is_on(one, day)], one.hours) if one.hours else ():
                self._busy.add(*span)
        working = [day for day in days if self._works(day) and not usual.at_work]
        self._work = Busy(hours.windows(ctx, working, hours.working_hours(ctx)))

    def sessions(self, course: Sequence[Week]) -> list[Session]:
        sessions: list[Session] = []
        for week in course:
            sessions += self._week(week, [one.start.date() for one in sessions[-2:]])
        return sessions

    def _week(self, week: Week, before: Sequence[date]) -> list[Session]:
        """Place a week's sessions on the best spread of days that has room, with the main task last.

        If none has, the least task is dropped.
        """
        lengths = {minutes for _, minutes in week.tasks}
        starts = {(day, minutes): self._start(day, minutes) for day in week.days for minutes in lengths}
        for count in range(len(week.tasks), 0, -1):
            tasks = [*week.tasks[1:count], week.tasks[0]]
            for days in sorted(combinations(week.days, count), key=lambda days: self._strain(before, days)):
                found = [
                    Session(week.phase.name, name, start, minutes)
                    for day, (name, minutes) in zip(days, tasks, strict=True)
                    if (start := starts[day, minutes])
                ]
                if len(found) == count:
                    return found
        return []

    def _strain(self, before: Sequence[date], days: Sequence[date]) -> tuple[int, ...]:
        """Score a spread of days, the best lowest.

        Days of rest come first, then a day off for the main task, then even gaps.
        """
        gaps = [(later - earlier).days for earlier, later in pairwise([*before, *days])]
        three_running = sum(pair == (1, 1) for pair in pairwise(gaps))
        misplaced = self._works(days[-1]) != self._usual.at_work
        return three_running, gaps.count(1) + misplaced * 2, sum(gap**2 for gap in gaps)

    def _start(self, day: date, minutes: int) -> datetime | None:
        length = timedelta(minutes=minutes)
        for within, may_be_at_work in self._choices(day, length):
            windows = hours.windows(self._ctx, [day], within)
            windows = windows if may_be_at_work else list(self._work.gaps(windows))
            if start := next(self._busy.slots(windows, length), None):
                return start
        return None

    def _choices(self, day: date, length: timedelta) -> Iterator[tuple[hours.Hours, bool]]:
        """Hours to try, in order, and whether they may be working hours."""
        named = [one for one in self._named if is_on(one, day)] or self._named[-1:]
        if not named:
            usual = self._usual.working_day if self._works(day) else self._usual.day_off
            yield from (((since_midnight(first), since_midnight(last)), False) for first, last in usual)
        for opens, closes in filter(None, (one.hours for one in named)):
            if opens == closes:
                yield (opens, opens + length + NEARBY), True
                continue
            awake = max(opens, hours.WAKING_HOURS[0]), min(closes, hours.WAKING_HOURS[1])
            yield from ((within, at_work) for within in (awake, (opens, closes)) for at_work in (False, True))


def weekdays_of(when: When) -> set[int]:
    """Return the weekdays that a time names, as days of any week."""
    if when.period == "weekend":
        return {5, 6}
    count = len(when.days(date.min))
    return set() if when.weekday is None else {(when.weekday + step) % 7 for step in range(count)}


def is_on(when: When, day: date) -> bool:
    weekdays = weekdays_of(when)
    return day.weekday() in weekdays if weekdays else when.day is None or when.day <= day <= (when.last_day or when.day)
