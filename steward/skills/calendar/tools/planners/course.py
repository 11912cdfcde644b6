"""A goal's upper layers: its phases, and the tasks of each week."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import accumulate, groupby

from steward.skills.calendar.tools.planners.templates import Names, Phase, Task, Template

ROUND_TO, SHORTEST = 5, 15  # minutes
LAST_DAYS = 4  # of a taper, which have no main task


@dataclass(frozen=True)
class Week:
    """One week of a goal's plan. `days` are those on which a session may fall. The main task comes first."""

    phase: Phase
    days: list[date]
    tasks: list[tuple[Names, int]]  # with their minutes


def course_of(
    template: Template, days: Sequence[date], weekdays: set[int], per_week: int, minutes: int | None
) -> list[Week]:
    """Lay a goal's sessions out in weeks. Weeks run from Monday, and a part of one gets its share of the sessions."""
    weeks = [list(week) for _, week in groupby(days, key=lambda day: day.isocalendar()[:2])]
    taper = template.taper
    easing = [week for week in weeks[1:] if taper and (days[-1] - week[len(week) // 2]).days < taper.days]
    building = len(weeks) - len(easing)
    course = []
    for number, week in enumerate(weeks):
        if taper and number >= building:
            phase: Phase = taper
            load = taper.loads[max(number - len(weeks), -len(taper.loads))]
        else:
            phase = _phase_at(template.phases, (number + 0.5) / building)
            is_easy = template.easy_every and (number + 1) % template.easy_every == 0 and number < building - 1
            load = template.easy_load if is_easy else 1
        open_days = [day for day in week if day.weekday() in weekdays]
        count = max(round(per_week * len(open_days) / len(weekdays)), bool(open_days) and len(weeks) <= 2)
        is_last = phase is taper and (days[-1] - week[-1]).days < LAST_DAYS
        tasks = [*phase.tasks[is_last:], *[phase.tasks[-1]] * count][:count]
        lengths = [minutes or _minutes(template, one, min(number, building - 1), building, load) for one in tasks]
        course.append(Week(phase, open_days, [(one.name, length) for one, length in zip(tasks, lengths, strict=True)]))
    return course


def _phase_at(phases: Sequence[Phase], progress: float) -> Phase:
    ends = list(accumulate(one.share for one in phases))
    return next(one for one, end in zip(phases, ends, strict=True) if progress * ends[-1] <= end)


def _minutes(template: Template, task: Task, number: int, weeks: int, load: float) -> int:
    """Return a session's length, which climbs evenly from the first week to the peak.

    With too few weeks the peak is lower, and the climb no steeper.
    """
    first, peak = task.minutes
    peak = min(peak, round(first * template.growth ** (weeks - 1)))
    minutes = (first + (peak - first) * number / max(weeks - 1, 1)) * load
    return max(round(minutes / ROUND_TO) * ROUND_TO, SHORTEST)
