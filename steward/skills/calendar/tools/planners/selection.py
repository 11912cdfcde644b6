"""Which events a plan may move, and why it leaves the others."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from steward.sdk import BusinessError, Context, NoMatch, When
from steward.skills.calendar.free_time import utc
from steward.skills.calendar.lookup.finding import Description, Found, every_event
from steward.skills.calendar.lookup.importance import weighed
from steward.skills.calendar.lookup.picks import Ids, Picks, ids_of, titled
from steward.skills.calendar.occurrence import Occurrence
from steward.skills.calendar.tools.writing import Edits

MOST_EVENTS = 1000


@dataclass(frozen=True)
class Selection:
    """The events that a plan is about.

    `left` gives the reason for each event that stays. `unmatched` is what the user pointed at in vain.
    """

    events: list[Occurrence]
    left: dict[str, str]
    unmatched: list[dict[str, Any]]
    exact: bool
    keeps_important: bool

    @property
    def movable(self) -> list[Occurrence]:
        return [one for one in self.events if one.id not in self.left]

    @property
    def protects_nothing(self) -> bool:
        return self.keeps_important and not any(one.important for one in self.events)


def select(
    ctx: Context, description: Description, kept: Picks, only: Picks, also: Sequence[str] | None, priority: str | None
) -> Selection:
    found = _described(ctx, description)
    events, edits = [weighed(ctx, one) for one in found.events], Edits(ctx)
    keeping, choosing, adding = (list(one.matches(ctx, events)) for one in (kept, only, Picks(also or ())))
    asked, added = _any_of(keeping), _any_of(adding)
    chosen = _all_of(choosing) | added if _any_of(choosing) else ids_of(events)
    reasons: dict[str, Callable[[Occurrence], object]] = {
        "asked": lambda one: one.id in asked,
        "important": lambda one: priority == "leave" and one.important,
        "not_chosen": lambda one: one.id not in chosen or (priority == "only" and not one.important),
        "feed": lambda one: not edits.may_change(one),
        "organizer": lambda one: one.organizer,
        "all_day": lambda one: one.all_day,
        "begun": lambda one: utc(one.start) < utc(ctx.now),
        "reminder": lambda one: one.is_reminder and not (description.named or choosing or one.id in added),
    }
    left = {one.id: why for one in events if (why := next((name for name in reasons if reasons[name](one)), None))}
    unmatched = [_shown(kind, said) for kind, said, ids in (*keeping, *choosing, *adding) if not ids]
    return Selection(events, left, unmatched, found.exact, priority == "leave")


def _described(ctx: Context, description: Description) -> Found:
    """Find the events to move. A topic means every title that has it, where one event's name would mean the closest."""
    if description.has_day and description.named:
        during = replace(description, named=None).find(ctx).events
        found = titled(ctx, during, description.named)
        if not found.events:
            raise NoMatch("no_such_event", **description.facts())
    else:
        found = every_event(ctx, description)
    if len(found.events) > MOST_EVENTS:
        raise BusinessError("too_many_events", most=MOST_EVENTS)
    return found


def _any_of(matches: Sequence[tuple[str, Any, Ids]]) -> Ids:
    return {one for _, _, ids in matches for one in ids}


def _all_of(matches: Sequence[tuple[str, Any, Ids]]) -> Ids:
    """Combine what several descriptions match.

    "The review at three" is one event. If nothing is both, it was "the review, and the one at three".
    """
    kinds = [_any_of([one for one in matches if one[0] == kind]) for kind in {one[0] for one in matches}]
    return set.intersection(*kinds) or _any_of(matches)


def _shown(kind: str, said: Any) -> dict[str, Any]:
    return {"kind": kind, "said": vars(replace(said, zone=None)) if isinstance(said, When) else said}
