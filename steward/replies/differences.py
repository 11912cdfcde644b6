"""What a correction changed, for the new proposal to point out."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import Any

from steward.kernel.people import DISCUSSED
from steward.kernel.task import Task
from steward.kernel.tools.tool import Param, Tool
from steward.understanding.binding import KEPT, REMOVED
from steward.values.when import When

LONGEST = 80  # characters. A longer text is read in the proposal itself


def differences(old: Task, new: Task, tools: Mapping[str, Tool]) -> list[dict[str, Any]]:
    """List the arguments that differ between two tasks.

    Each has a `kind`, for its wording, and the values `was` and `now`, either of which may be None.
    """
    params = tools[new.tool].params
    changes = [
        change
        for name, param in params.items()
        if (was := old.arguments.get(name)) != (now := new.arguments.get(name))
        for change in _changes(param, was, now)
    ]
    return [one for one in changes if not _only_moves(one, changes)]


def _only_moves(change: dict[str, Any], changes: Sequence[dict[str, Any]]) -> bool:
    """Whether a value that comes or goes has only moved to another list, as from Bcc to Cc."""
    was, now = change["was"], change["now"]
    return None in (was, now) and change | {"was": now, "now": was} in changes


def _changes(param: Param, was: Any, now: Any) -> Iterator[dict[str, Any]]:
    if isinstance(was, list) or isinstance(now, list):
        before, after = ([one for one in _items(value) if _is_text(param, one)] for value in (was, now))
        moves = [(None, one) for one in after if one not in before] + [
            (one, None) for one in before if one not in after
        ]
        is_opposite = param.spares or param.role in (KEPT, REMOVED)
        for gone, come in (reversed(one) if is_opposite else one for one in moves):
            yield {"kind": "text", "was": gone, "now": come}
    elif param.kind in (When, date) and was and now:
        yield from _times(When.of(was), When.of(now))
    elif param.unit in ("minutes", "days") and now and not param.role:
        yield {"kind": param.unit, "was": was, "now": now}
    elif param.erases and _is_text(param, now):
        yield {"kind": "text", "was": now, "now": None}
    elif now is not None and (_is_text(param, now) or (param.kind is int and not param.role and not param.merge)):
        yield {"kind": "text", "was": was, "now": now}


def _times(was: When, now: When) -> Iterator[dict[str, Any]]:
    for kind, old, new in (("day", was.day, now.day), ("clock", was.clock, now.clock), ("clock", was.until, now.until)):
        if new is not None and old != new:
            yield {"kind": kind, "was": old, "now": new}


def _items(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value] * (value is not None)


def _is_text(param: Param, value: Any) -> bool:
    """Whether the value is words that the user gave, and not a hidden id, choice or rule."""
    is_hidden = not param.options and (
        param.names_record or param.entity in ("time", "picked", DISCUSSED) or param.entity.endswith("_id")
    )
    return param.kind in (str, list[str]) and isinstance(value, str) and len(value) <= LONGEST and not is_hidden
