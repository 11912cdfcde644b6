"""Writes and reads the goal's name in each session's text, so a plan stays one through export, import and a server."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import date

from sqlalchemy import select

from steward.sdk import Context
from steward.skills.calendar.editing.details import GOAL
from steward.skills.calendar.ical.series import series_of
from steward.skills.calendar.occurrence import Occurrence
from steward.skills.calendar.store import queries
from steward.skills.calendar.tables import Event


@dataclass(frozen=True)
class Goal:
    """A goal that was planned in the calendar. `sessions` are in order, each with the name of its phase."""

    name: str
    deadline: date
    sessions: list[tuple[str, Occurrence]] = field(default_factory=list)

    @property
    def id(self) -> str:
        return f"{self.deadline} {self.name}"


def mark_of(goal: str, deadline: date, phase: str) -> str:
    return f"{deadline}|{phase}|{goal}"


def goals_of(ctx: Context) -> list[Goal]:
    """Return the goals that the user's events are marked with, in order of their deadlines."""
    marked = select(Event.id, Event.ical).filter_by(owner=ctx.user).where(Event.__table__.c.ical.contains(GOAL))
    goals: dict[tuple[date, str], Goal] = {}
    for event_id, ical in ctx.db.execute(marked).all():
        try:
            day, phase, name = series_of(ical).calendar.parts("VEVENT")[0].text(GOAL).split("|", 2)
            deadline = date.fromisoformat(day)
        except ValueError:  # someone else's text
            continue
        if session := queries.occurrence(ctx.db, ctx.user, event_id, ctx.zone):
            goals.setdefault((deadline, name), Goal(name, deadline)).sessions.append((phase, session))
    for goal in goals.values():
        goal.sessions.sort(key=lambda session: session[1].start)
    return [goals[key] for key in sorted(goals)]
