"""What one write does to the calendar, occurrence by occurrence, whichever tool made it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cached_property

from steward.sdk import Context
from steward.sdk.users import ADDRESSES
from steward.skills.calendar.free_time import Span, utc
from steward.skills.calendar.ical.expansion import occurrences_of
from steward.skills.calendar.occurrence import Occurrence
from steward.skills.calendar.tools.history import Step

YEAR = timedelta(days=366)


@dataclass(frozen=True)
class Effect:
    """The occurrences that one write changes.

    `was` and `became` are what the tool named. A `broad` write, as to a whole series, touches more than those.
    """

    ctx: Context
    steps: Sequence[Step]
    was: Sequence[Occurrence]
    became: Sequence[Occurrence]
    broad: bool

    @cached_property
    def gone(self) -> Sequence[Occurrence]:
        """The occurrences that the write changes or deletes, as they were."""
        return [*self.was, *self._only_in(*self._sides)]

    @cached_property
    def come(self) -> Sequence[Occurrence]:
        """The occurrences that the write changes or adds, as they will be."""
        return [*self.became, *self._only_in(*self._sides[::-1])]

    @property
    def moved(self) -> list[Occurrence]:
        """The occurrences that moved, as they were. What is only deleted has not moved."""
        return _elsewhere(self.gone, self.come) if self.come else []

    @property
    def placed(self) -> list[Occurrence]:
        """The occurrences that are at a new time."""
        return _elsewhere(self.come, self.gone)

    @cached_property
    def _sides(self) -> tuple[list[Occurrence], list[Occurrence]]:
        steps = self.steps if self.broad else ()
        before, after = ([(one.event_id, getattr(one, side)) for one in steps] for side in ("before", "after"))
        return list(self._expanded(before)), list(self._expanded(after))

    def _expanded(self, texts: Iterable[tuple[str, str | None]]) -> Iterator[Occurrence]:
        """Yield the texts' occurrences, from now until a year after the last that was named."""
        ctx = self.ctx
        end = max([ctx.now, *(one.start for one in (*self.was, *self.became))]) + YEAR
        for event_id, text in texts:
            if text:
                yield from occurrences_of(text, event_id, ctx.now, end, ctx.zone, ctx.preference(ADDRESSES, ()))

    def _only_in(self, these: Sequence[Occurrence], others: Sequence[Occurrence]) -> list[Occurrence]:
        """Return those of `these` that `others` lack.

        Repeat rules are ignored: cutting a series short changes its rule, but not the occurrences that remain.
        """
        same = {replace(one, repeat=None) for one in others}
        return [one for one in these if replace(one, repeat=None) not in same]


def span_of(event: Occurrence) -> Span:
    return utc(event.start), utc(event.end)


def _elsewhere(these: Sequence[Occurrence], others: Sequence[Occurrence]) -> list[Occurrence]:
    spans = set(map(span_of, others))
    return [one for one in these if span_of(one) not in spans]
