"""Which of the parts that the reader cuts a message into are requests of their own."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import zip_longest

from steward.kernel.tools.tool import Tool
from steward.understanding.binding import OLD, identifies
from steward.understanding.reading import Request

LIKELY = 0.3  # a part that is this likely to ask for the same as the last may only lead up to it


def separate(parts: Sequence[Request], tools: Mapping[str, Tool]) -> list[Request]:
    """Return the parts that are separate requests.

    There are none if they only complete each other, as "I'm in Oslo on Monday" and "book a twin" do.
    """
    kinds = [kind for part in parts for kind in {one.entity for one in part.mentions}]
    is_one_tool = all(part.intent == parts[0].intent or _amends(part, parts[0], tools) for part in parts)
    may_be_one = all(part.about["ranking"].get(parts[-1].intent, 0) >= LIKELY for part in parts)
    if (is_one_tool or may_be_one) and len(kinds) == len(set(kinds)):
        return []
    return [part for part, then in zip_longest(parts, parts[1:]) if not _leads_up(part, then)]


def _amends(part: Request, first: Request, tools: Mapping[str, Tool]) -> bool:
    """Whether a part such as "and set the check-in to Monday" is about what the first one makes."""
    tool, making = tools.get(part.intent), tools.get(first.intent)
    if not (tool and tool.amends and making and making.writes and making.skill == tool.skill):
        return False
    record = tool.record_param
    names = (
        one.role == OLD or identifies(tool, one) or (record and one.entity == record.entity) for one in part.mentions
    )
    return not (making.record_param or any(names))


def _leads_up(part: Request, then: Request | None) -> bool:
    """Whether the part only leads up to the next, as "the trip is off" does to a cancellation."""
    return then is not None and then.intent == part.intent and not (part.mentions or part.asides)
