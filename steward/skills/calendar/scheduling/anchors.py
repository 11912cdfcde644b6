"""Times that are counted from another event: "right after the standup"."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from steward.sdk import Context, Missing, NoMatch, When
from steward.sdk.values import DAY
from steward.skills.calendar.free_time import after
from steward.skills.calendar.lookup.finding import Description, every_event, first_of_each, one_event
from steward.skills.calendar.lookup.listing import row_of
from steward.skills.calendar.occurrence import Occurrence
from steward.skills.calendar.scheduling.timing import Wish


@dataclass(frozen=True)
class Anchor:
    """The event that a time is counted from.

    `is_clear` is False if other events fit the description as well, or if this one only resembles it.
    """

    event: Occurrence
    side: str
    is_clear: bool

    @classmethod
    def find(
        cls,
        ctx: Context,
        side: str,
        event_id: str | None,
        said: Description,
        day: When,
        moving: Occurrence | None = None,
    ) -> Anchor:
        """Find the event that a time is counted from.

        It is on the `day` that was named, or else on that of the event which is `moving`, or else the next to come.
        """
        if event_id:
            return cls(one_event(ctx, event_id, said).events[0], side, True)
        if said.is_blank:
            raise Missing("ask.anchor_title", param="anchor_title")
        when = said.when or When(part_of_day=day.part_of_day)
        when = when if when.day else replace(when, day=day.day, last_day=day.last_day)
        said = replace(said, when=None if when == When() else when)
        nearby = moving and not when.day and replace(said, when=replace(when, day=moving.start.date())).find(ctx)
        found = nearby if nearby and set(nearby.events) - {moving} else every_event(ctx, said)
        if not (events := first_of_each([one for one in found.events if one != moving])):
            raise NoMatch("no_such_event", **said.facts())
        return cls(events[0], side, found.exact and len(events) == 1)

    @property
    def edge(self) -> datetime:
        return self.event.end if self.side == "after" else self.event.start

    @property
    def facts(self) -> dict[str, Any]:
        return {"anchor": {"side": self.side, "event": row_of(self.event)}}

    def stretch(self) -> When:
        """The rest of its day, on that side."""
        return When(self.edge.date(), clock=self.edge.time(), bound=self.side)

    def wish(self, said: Wish, length: timedelta) -> Wish:
        """Turn "after that" into a start for something of that length.

        A shift is the gap between the two. An all-day event gives only the day.
        """
        gap = timedelta(minutes=abs(said.shift))
        if said.find_time and not gap and not self.event.all_day:
            return replace(said, start=self.stretch())
        begins = after(self.edge, gap if self.side == "after" else -gap - length)
        if self.event.all_day:
            return replace(
                said, start=When((self.edge + (gap if self.side == "after" else -(gap or DAY))).date()), shift=0
            )
        return replace(said, start=When(begins.date(), clock=begins.time()), shift=0)
