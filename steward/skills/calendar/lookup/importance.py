"""Tells which events are important. Few real ones carry a priority, so the user may also name kinds."""

from __future__ import annotations

from dataclasses import replace

from steward.sdk import Context
from steward.skills.calendar.lookup.words import involves
from steward.skills.calendar.occurrence import Occurrence

RULES = "important_events"  # a preference: a list of words from a title, or of people


def is_important(ctx: Context, occurrence: Occurrence) -> bool:
    """Whether an event is marked as important, or matches a rule that the user had remembered."""
    return occurrence.important or any(involves(occurrence, rule) for rule in ctx.preference(RULES, ()))


def weighed(ctx: Context, occurrence: Occurrence) -> Occurrence:
    """Return an occurrence with the remembered rules of importance applied, for showing.

    The stored one keeps its mark.
    """
    return replace(occurrence, important=is_important(ctx, occurrence))
