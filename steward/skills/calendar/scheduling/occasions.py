"""The usual hours of meals and outings, which are not working hours."""

from __future__ import annotations

from dataclasses import replace
from datetime import time, timedelta
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from steward.sdk.values import since_midnight
from steward.skills.calendar.lookup.words import contains, words_of
from steward.skills.calendar.scheduling.timing import Wish

LEEWAY = timedelta(hours=2)


def at_usual_hours(wish: Wish, title: str | None) -> Wish:
    """Move a vague time to the usual hours for the title.

    Dinner "at 7" is in the evening, and so is a time that is found for it.
    """
    start, words = wish.start, words_of(title or "")
    occasion = next(
        (one for one in _occasions() if any(contains(words, words_of(word)) for word in one["words"])), None
    )
    if occasion is None:
        return wish
    opens, closes = time.fromisoformat(occasion["from"]), time.fromisoformat(occasion["to"])
    if start.hours is None and wish.leaves_choice():
        return replace(wish, start=replace(start, clock=opens, until=closes), find_time=True)
    for halves in (0, 1) if start.clock and start.bare_hour else ():
        clock, until = (one and one.replace(hour=(one.hour + 12 * halves) % 24) for one in (start.clock, start.until))
        if clock and since_midnight(opens) - LEEWAY <= since_midnight(clock) <= since_midnight(closes):
            return replace(wish, start=replace(start, clock=clock, until=until, bare_hour=False))
    return wish


@cache
def _occasions() -> list[dict[str, Any]]:
    return list(yaml.safe_load(Path(__file__).with_suffix(".yml").read_bytes()))
