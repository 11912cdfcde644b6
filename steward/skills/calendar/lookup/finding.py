"""Which events a description means."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any, Literal

from rapidfuzz import fuzz

from steward.sdk import Context, Missing, NoMatch, Option, When
from steward.sdk.values import DAY, since_midnight
from steward.skills.calendar.editing.answers import OPEN
from steward.skills.calendar.editing.events import Scope
from steward.skills.calendar.free_time import utc
from steward.skills.calendar.hours import MOST_DAYS, at, days_from, days_of
from steward.skills.calendar.lookup.importance import is_important
from steward.skills.calendar.lookup.listing import row_of
from steward.skills.calendar.lookup.particulars import particulars
from steward.skills.calendar.lookup.words import contains, involves, words_of
from steward.skills.calendar.occurrence import Occurrence
from steward.skills.calendar.store import queries

WEEK, NEAR_DAYS, MOST_OPTIONS = 7, 62, 8
EXACT, CLOSE = 100, 75  # how well a title fits
HALF_DAY = DAY / 2
SCOPES: tuple[Scope, ...] = ("this", "following", "series")


@dataclass(frozen=True)
class Found:
    """The events that fit a description. `exact` is False if they only resemble it, or if there was none."""

    events: list[Occurrence]
    exact: bool = True


@dataclass(frozen=True)
class Description:
    when: When | None = None
    named: str | None = None
    people: Sequence[str] = ()
    reminder: bool | None = None
    important: bool | None = None
    upcoming: bool | None = None
    place: str | None = None
    invited: Literal["any", "open"] | None = None  # only invitations: declined ones too, or those with no answer yet

    @property
    def has_day(self) -> bool:
        return bool(self.when and self.when.day)

    @property
    def is_blank(self) -> bool:
        return self == Description()

    def facts(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.__dataclass_fields__}

    def find(self, ctx: Context) -> Found:
        """Find the events that fit.

        With no day named, the search widens until something fits, and leaves out what is over.
        """
        found = Found([])
        for days in self._stretches(ctx):
            start, end = at(days[0], DAY * 0, ctx.zone), at(days[-1], DAY, ctx.zone)
            events = queries.between(ctx.db, ctx.user, start, end, ctx.zone, declined=self.invited == "any")
            events = [one for one in events if self.has_day or not is_over(ctx, one)]
            events = [one for one in events if self._has_marks(ctx, one)]
            wider = self._by_words(ctx, self._by_hours(ctx, events, days))
            found = wider if wider.events and (wider.exact or not found.events) else found
            if found.events and found.exact:
                break
        if self.upcoming:
            coming = [one for one in found.events if utc(one.start) >= utc(ctx.now)]
            return Found(sorted(coming, key=lambda one: (bool(one.shared_in), one.all_day))[:1], found.exact)
        return Found(found.events, found.exact and not self.is_blank)

    def _stretches(self, ctx: Context) -> list[list[date]]:
        if self.when and self.when.day:
            return [days_of(ctx, self.when, "when")]
        if self.invited == "open":
            return [days_from(ctx.today, MOST_DAYS)]
        specific = self.named or self.people or self.place or self.reminder or self.important or self.upcoming
        counts = [*([1] if self.when else []), *((NEAR_DAYS, MOST_DAYS) if specific else (WEEK,))]
        return [days_from(ctx.today, count) for count in counts]

    def _has_marks(self, ctx: Context, event: Occurrence) -> bool:
        if self.invited and (not event.organizer or event.shared_in):
            return False
        if self.invited == "open" and particulars(ctx, event)["answer"] != OPEN.lower():
            return False
        weighty = self.important is None or self.important == is_important(ctx, event)
        return weighty and (not self.reminder or bool(event.alarms))

    def _by_hours(self, ctx: Context, events: list[Occurrence], days: Sequence[date]) -> list[Occurrence]:
        """Keep the events in the hours that were said.

        One clock time means what starts then, or else what is going on then.
        """
        if self.when is None or (hours := self.when.hours) is None:
            return events
        zone, timed = self.when.zone or ctx.zone, [one for one in events if not one.all_day]
        if hours[0] == hours[1]:
            turn = HALF_DAY if self.when.bare_hour else DAY
            starts = [(one, since_midnight(one.start.astimezone(zone).time())) for one in timed]
            if starting := [
                one for one, clock in starts if not (clock - hours[0]) % turn and one.start.date() >= days[0]
            ]:
                return starting
        spans = [(at(day, hours[0], zone), at(day, hours[1], zone)) for day in days]
        return [
            one
            for one in timed
            if any(opens <= one.start < closes or one.start < opens < one.end for opens, closes in spans)
        ]

    def _by_words(self, ctx: Context, events: list[Occurrence]) -> Found:
        """Keep the events that fit the title, people and place.

        A person may be a participant, or only a name in the title, and so may a place.
        """
        if place := words_of(self.place or ""):
            telling = [word for word in place if word not in ctx.word("calendar.generic_words").split()] or place
            events = [one for one in events if contains(words_of(f"{one.location or ''} {one.title}"), telling)]
        people = [ctx.people.without_possessive(name) for name in self.people]
        events = [one for one in events if all(involves(one, name) for name in people)]
        is_as_said = people == [*self.people]
        if not self.named:
            return Found(events, is_as_said)
        generic = ctx.word("calendar.generic_words").split()
        scores = {title: likeness(self.named, title, generic) for title in {one.title for one in events}}
        scored = [(max(scores[one.title], EXACT * involves(one, self.named)), one) for one in events]
        if exact := [one for score, one in scored if score >= EXACT]:
            return Found([one for one in exact if words_of(one.title) == words_of(self.named)] or exact, is_as_said)
        # Only called "Meeting", the event with the people who were named may be anything.
        unnamed = [one for one in events if self.people and one.title == ctx.word("calendar.untitled")]
        return Found([one for score, one in scored if score >= CLOSE] or unnamed, exact=False)


def likeness(said: str, title: str, generic: Sequence[str] = ()) -> float:
    """Score how well words describe a title.

    It is EXACT if the title has every word that was said. "The budget meeting" is close to "Budget review".
    """
    wanted, held = words_of(said), words_of(title)
    if wanted and contains(held, wanted):
        return EXACT
    telling = " ".join(wanted)
    for word in generic:
        telling = re.sub(rf"(?<!\S){' '.join(words_of(word))}(?!\S)", "", telling)
    if not telling.strip() or contains(held, telling.split()):
        return EXACT - 1
    if len("".join(held)) > 1 and contains(wanted, held):
        return EXACT - 1
    if any(word not in held for word in wanted if word.isdigit() or (word.isascii() and len(word) == 1)):
        return 0  # "project A" is nothing like "project B"
    compare = fuzz.partial_ratio if len(said) > 3 and len(title) > len(said) else fuzz.ratio
    return min(float(compare("".join(telling.split()), "".join(held))), EXACT - 1)


def one_event(ctx: Context, event_id: str | None, description: Description, *, declined: bool = False) -> Found:
    """The event with that id, or the only one that fits. A series counts once, unless a day was named.

    With `declined`, an id also finds a meeting that the user has declined.
    """
    if event_id:
        event = queries.occurrence(ctx.db, ctx.user, event_id, ctx.zone, declined=declined)
        if event is None:
            raise NoMatch("event_gone")
        return Found([event])
    found = every_event(ctx, description)
    events = [one for one in found.events if not one.shared_in] or found.events
    events = events if description.has_day else first_of_each(events)
    if len(events) > 1:
        options = [Option(one.id, row_of(one)) for one in events[:MOST_OPTIONS]]
        raise Missing("ask.event_id", param="event_id", options=options, more=len(events) - len(options))
    return Found(events, found.exact)


def every_event(ctx: Context, description: Description) -> Found:
    """Find all the events that a change is meant for. What is over counts only if nothing else fits."""
    found = description.find(ctx)
    if not found.events:
        raise NoMatch("no_such_event", **description.facts())
    return Found([one for one in found.events if not is_over(ctx, one)] or found.events, found.exact)


def first_of_each(events: Sequence[Occurrence]) -> list[Occurrence]:
    firsts = {one.event_id: one for one in reversed(events)}
    return [one for one in events if firsts[one.event_id] is one]


def is_over(ctx: Context, event: Occurrence) -> bool:
    return utc(event.end) < utc(ctx.now) - timedelta(seconds=59)


def reach_of(event: Occurrence, scope: str | None, description: Description) -> Scope:
    """Return how much of a series is meant. Naming a day names one occurrence; otherwise the user is asked."""
    if event.repeat is None:
        return "this"
    if scope is None and not (description.has_day or description.upcoming):
        options = [Option(one, {"scope": one, "event": row_of(event)}) for one in SCOPES]
        raise Missing("ask.scope", param="scope", options=options, event=row_of(event))
    return next((one for one in SCOPES if one == (scope or "this")), "series")
