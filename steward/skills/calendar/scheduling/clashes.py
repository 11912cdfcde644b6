"""Whether a time is free for the user and the others who take part, and what is free instead."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any

from steward.sdk import BusinessError, Context, Missing, Option, When
from steward.sdk.values import DAY, since_midnight
from steward.skills.calendar import hours
from steward.skills.calendar.free_time import Busy, Span, after, busy_times, nearest, utc
from steward.skills.calendar.lookup.finding import first_of_each
from steward.skills.calendar.lookup.listing import row_of
from steward.skills.calendar.lookup.people import Directory
from steward.skills.calendar.occurrence import Occurrence, Person
from steward.skills.calendar.remote import colleagues
from steward.skills.calendar.store import queries
from steward.skills.calendar.tables import Calendar, Event
from steward.skills.calendar.workdays.schedule import Schedule

OPTIONS, OPEN_DAYS, DAYS_AFTER, MOST_NAMED = 3, 14, 7, 5
NEARBY = timedelta(hours=3)


@dataclass(frozen=True)
class Clash:
    """The user's own events in the way, and the others who are busy, by name alone."""

    events: Sequence[Occurrence] = ()
    people: Sequence[str] = ()

    def __bool__(self) -> bool:
        return bool(self.events or self.people)

    @property
    def facts(self) -> dict[str, Any]:
        return {
            "clashes": [row_of(one) for one in first_of_each(self.events)[:MOST_NAMED]],
            "busy_people": list(self.people),
        }


class Diary:
    """The busy times of the user and of the others who take part.

    `moving` tells the events that are being changed. They are in nobody's way, though others hold copies.
    """

    def __init__(
        self, ctx: Context, people: Sequence[Person] = (), moving: Callable[[Occurrence], bool] = lambda _: False
    ) -> None:
        directory = Directory(ctx)
        self._ctx, self._moving = ctx, moving
        self._others = {user: one.name for one in people if (user := directory.user_of(one))}
        strangers = {one.address: one for one in people if one.address and not directory.user_of(one)}
        seen = self._at_providers(strangers, [(ctx.now, ctx.now)])
        self._colleagues = {address: strangers[address] for address in seen}
        self.unknown = directory.unknown(one for one in people if one.address not in seen)
        if self._others:
            ctx.rely_on_others(Event)

    @property
    def _names(self) -> list[str]:
        return [*self._others.values(), *(one.name for one in self._colleagues.values())]

    def clash(self, spans: Sequence[Span]) -> Clash:
        wanted = Busy(spans)
        own, others = self._taken(spans)
        people = [name for name, taken in others.items() if any(wanted.overlaps(*span) for span in taken)]
        return Clash([one for one in own if wanted.overlaps(one.start, one.end)], people)

    def busy(self, windows: Sequence[Span]) -> Busy:
        own, others = self._taken(windows)
        return Busy([*((one.start, one.end) for one in own), *(span for taken in others.values() for span in taken)])

    def earliest(self, when: When, length: timedelta, avoiding: datetime | None = None) -> datetime:
        days = hours.days_asked(self._ctx, when, "start", OPEN_DAYS)
        windows = hours.search_windows(self._ctx, when, days)
        starts = (one for one in self.busy(windows).slots(windows, length) if one != avoiding)
        if found := next(starts, None):
            return found
        day = max(when.day or self._ctx.today, self._ctx.today)
        wanted = windows[0][0] if windows else hours.at(day, timedelta(), self._ctx.zone)
        options = self._options(self._starts(day, DAYS_AFTER, hours.working_hours(self._ctx), length), wanted, length)
        people, holidays = self._names, Schedule(self._ctx).exceptions(days)["holidays"]
        raise _offering("no_free_time", options, when=when, length=length, people=people, holidays=holidays)

    def beyond(self, start: datetime, step: timedelta, length: timedelta) -> datetime:
        """The nearest free time on that day which is at least `step` from `start`."""
        free = [one for one in self._starts(start.date(), 1, hours.WAKING_HOURS, length) if (one - start) / step >= 1]
        if not free:
            when = When(start.date(), clock=start.time(), bound="after" if step > timedelta() else "before")
            raise _offering("no_free_time", (), when=when, length=length, people=self._names)
        return min(free, key=lambda one: abs(one - start))

    def refusal(self, clash: Clash, spans: Sequence[Span], present: Span | None = None) -> BusinessError | Missing:
        """Make the refusal of a clash.

        It offers the nearest free times on that day, or else on the next ones. For a series they are free every time.
        """
        (start, end), day = spans[0], spans[0][0].date()
        length, clock = utc(end) - utc(start), since_midnight(start.time())
        opens, closes = hours.working_hours(self._ctx)
        if clock < opens or clock + length > closes:
            opens, closes = max(hours.WAKING_HOURS[0], clock - NEARBY), min(clock + length + NEARBY, DAY)
        later = self.busy([(one[0] - DAY, one[1] + DAY) for one in spans[1:]])

        def fits(candidate: datetime) -> bool:
            step = candidate - start
            is_new = (candidate, after(candidate, length)) != present
            return is_new and not any(later.overlaps(one[0] + step, one[1] + step) for one in spans[1:])

        options = self._options(self._starts(day, 1, (opens, closes), length), start, length, fits)
        if not options and len(spans) == 1:
            options = self._options(self._starts(day + DAY, DAYS_AFTER, (opens, closes), length), start, length)
        return _offering("clash", options, start=start, end=end, **clash.facts)

    def _starts(self, first: date, count: int, within: hours.Hours, length: timedelta) -> list[datetime]:
        """Return the free starts on `count` days.

        One day is the user's own choice, whatever day it is. Several reach as much further as holidays take.
        """
        days = [first]
        if count > 1:
            count += sum(map(Schedule(self._ctx).is_holiday, hours.days_from(first, count)))
            days = hours.search_days(self._ctx, hours.days_from(first, count), within)
        windows = hours.windows(self._ctx, days, within)
        return list(self.busy(windows).slots(windows, length))

    def _options(
        self, starts: list[datetime], wanted: datetime, length: timedelta, fits: Callable[[datetime], bool] = bool
    ) -> list[Option]:
        spans = [(start, after(start, length)) for start in nearest(starts, wanted, length, OPTIONS, fits)]
        return [Option(f"{a:%Y-%m-%dT%H:%M}/{b:%Y-%m-%dT%H:%M}", {"start": a, "end": b}) for a, b in spans]

    def _taken(self, spans: Sequence[Span]) -> tuple[list[Occurrence], dict[str, list[Span]]]:
        ctx = self._ctx
        if not spans:
            return [], {}
        start, end = min(span[0] for span in spans), max(span[1] for span in spans)
        own = [one for one in queries.between(ctx.db, ctx.user, start, end, ctx.zone) if one.busy]
        vacated = {(one.start, one.end) for one in own if self._moving(one)}
        others = {
            name: [span for span in busy_times(ctx.db, [user], spans, ctx.zone) if span not in vacated]
            for user, name in self._others.items()
        }
        seen = self._at_providers(self._colleagues, spans)
        lost = (one.name for address, one in self._colleagues.items() if address not in seen)
        self.unknown += [name for name in lost if name not in self.unknown]
        for address, taken in seen.items():
            with_them = (one for one in own if self._moving(one) and address in _addresses(one))
            freed = Busy((one.start, one.end) for one in with_them)  # a provider may have merged it with the next
            others[self._colleagues[address].name] = list(freed.gaps(taken))
        return [one for one in own if not self._moving(one)], others

    def _at_providers(self, addresses: Collection[str], spans: Sequence[Span]) -> dict[str, list[Span]]:
        return colleagues.busy_times(self._ctx.all_own(Calendar), addresses, spans) if addresses else {}


def _addresses(event: Occurrence) -> list[str | None]:
    return [one.address for one in (*event.participants, event.organizer) if one]


def _offering(reason: str, options: Sequence[Option], **values: Any) -> BusinessError | Missing:
    """Make a refusal that offers other times.

    With nothing to offer it is still a question, since the user may name another time or insist.
    """
    return (BusinessError if options else Missing)(
        reason, param="start", options=options, offers=bool(options), **values
    )
