"""Outcomes as a model is shown them."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from dataclasses import asdict, is_dataclass
from typing import Any

from steward.kernel.plain import plain
from steward.kernel.tools.outcome import Outcome, Status

MOST_CHARACTERS, MOST_IN_A_TEXT = 16_000, 1000


def is_parameter_error(outcome: Outcome) -> bool:
    return outcome.status is Status.CLARIFY and not (outcome.asks or outcome.options)


def shown(outcome: Outcome) -> str:
    """Rows give way to the size limit, and the model is told how many did."""
    result = _compact(plain(outcome.values))
    if outcome.status is not Status.ANSWERED:
        kind = "parameter" if is_parameter_error(outcome) else "business"
        about = {"parameter": outcome.refuses or outcome.asks, "options": plain(outcome.options), "details": result}
        return as_json(_compact({"error": kind, "reason": outcome.say, **about}))[:MOST_CHARACTERS]
    rows = result["rows"] = _compact(plain(outcome.rows))
    while rows and len(as_json(result)) > MOST_CHARACTERS:
        rows.pop()
        result["rows_left_out"] = len(outcome.rows) - len(rows)
    return as_json(result)[:MOST_CHARACTERS]


def holds_stored_text(outcome: Outcome) -> bool:
    """Any string that the call did not supply may have been imported. Dates and numbers instruct nobody."""
    supplied = set(_strings(outcome.task.arguments if outcome.task else {}))
    return any(text not in supplied for text in _strings([outcome.values, outcome.rows, outcome.options]))


def as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def _compact(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _compact(part) for name, part in value.items() if part not in (None, "", [], {})}
    if isinstance(value, list):
        return [_compact(part) for part in value]
    return value[:MOST_IN_A_TEXT] if isinstance(value, str) else value


def _strings(value: Any) -> Iterator[str]:
    if is_dataclass(value) and not isinstance(value, type):
        value = asdict(value)
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping | list | tuple | set | frozenset):
        for part in value.values() if isinstance(value, Mapping) else value:
            yield from _strings(part)
