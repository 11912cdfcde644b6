"""Outcomes as a model is shown them."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, is_dataclass
from datetime import datetime
from itertools import accumulate
from typing import Any

from steward.kernel.interfaces.privacy import Privacy
from steward.kernel.io.plain import plain
from steward.kernel.tools.outcome import Outcome, Status
from steward.llm.agent.handles import Handles
from steward.llm.errors import Malformed

NEXT_PAGE = "next_page"
PAGE_SIZE = 3000  # bytes
MOST_IN_A_TEXT = 1000


class Results:
    """One turn's outcomes, without private records and a page at a time."""

    def __init__(self, privacy: Privacy, now: datetime) -> None:
        self.handles = Handles()
        self._privacy = privacy
        self._pages: dict[str, tuple[str, Sequence[Any]]] = {}  # by the page's name: the list's name, and its rest
        offset = re.escape(now.isoformat(timespec="minutes")[len("YYYY-MM-DDTHH:MM") :])
        self._local_time = re.compile(rf"(\d{{4}}-\d\d-\d\dT\d\d:\d\d):[\d.]+{offset}")

    def shown(self, outcome: Outcome) -> str:
        """Return the first page of an outcome, as JSON. Its longest list is the one that is paged, usually the rows."""
        if outcome.status is Status.ANSWERED:
            others = {name: value for name, value in outcome.values.items() if value != outcome.rows}
            result = {**self._prepared(others), "rows": self._prepared(outcome.rows)}
        else:
            kind = "parameter" if is_parameter_error(outcome) else "business"
            about = {"error": kind, "reason": outcome.say, "function": outcome.task and outcome.task.tool}
            about["parameter"] = outcome.refuses or outcome.asks
            result = self._prepared(outcome.values) | self._prepared({**about, "options": outcome.options})
        lists = [name for name, value in result.items() if isinstance(value, list)]
        if not lists:
            return as_json(result)[: 2 * PAGE_SIZE]
        longest = max(lists, key=lambda name: size_of(result[name]))
        return self._page({name: result[name] for name in result if name != longest}, longest, result[longest])

    def next_page(self, page: str) -> str:
        if page not in self._pages:
            raise Malformed(f"`page` in the call of `{NEXT_PAGE}` must be a result's {NEXT_PAGE}")
        return self._page({}, *self._pages[page])

    def _page(self, head: Mapping[str, Any], name: str, items: Sequence[Any]) -> str:
        room = PAGE_SIZE - size_of(head)
        count = max(1, sum(total <= room for total in accumulate(size_of(item) + 1 for item in items)))
        page = {**head, name: items[:count]}
        if rest := items[count:]:
            self._pages[key := f"page{len(self._pages) + 1}"] = name, rest
            page = {f"{name}_left": len(rest), NEXT_PAGE: key, **page}
        return as_json(page)[: 2 * PAGE_SIZE]

    def _prepared(self, value: Any) -> Any:
        return self._compact(self.handles.shortened(self._privacy.data(plain(value))))

    def _compact(self, value: Any) -> Any:
        """Drop empty and false values, shorten long texts, and strip seconds and offset from local times."""
        if isinstance(value, dict):
            kept = (name for name, part in value.items() if not (part is False or part in (None, "", [], {})))
            return {name: self._compact(value[name]) for name in kept}
        if isinstance(value, list):
            return [self._compact(part) for part in value]
        if isinstance(value, str) and (found := self._local_time.fullmatch(value)):
            return found[1]
        return shortened(value, MOST_IN_A_TEXT) if isinstance(value, str) else value


def is_parameter_error(outcome: Outcome) -> bool:
    return outcome.status is Status.CLARIFY and not (outcome.asks or outcome.options)


def holds_stored_text(outcome: Outcome) -> bool:
    """Whether the outcome has a string that the call did not supply.

    Such text may have been imported and hold instructions; dates and numbers cannot.
    """
    supplied = set(_strings(outcome.task.arguments if outcome.task else {}))
    return any(text not in supplied for text in _strings([outcome.values, outcome.rows, outcome.options]))


def as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str, separators=(",", ":"))


def size_of(value: Any) -> int:
    return len(as_json(value).encode())


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"


def _strings(value: Any) -> Iterator[str]:
    if is_dataclass(value) and not isinstance(value, type):
        value = asdict(value)
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping | list | tuple | set | frozenset):
        for part in value.values() if isinstance(value, Mapping) else value:
            yield from _strings(part)
