"""A turn's response, built up from its outcomes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from steward.kernel.io.plain import plain
from steward.kernel.tools.outcome import Outcome, Status
from steward.kernel.tools.tool import REMEMBERED, Tool
from steward.replies.cards import card_of
from steward.replies.wording import Wording
from steward.understanding.buttons import payload
from steward.values.when import When

MOST_ROWS = 50
BLANK: Mapping[str, Any] = {"status": None, "task": None, "options": [], "rows": [], "sources": [], "search_id": None}


@dataclass(frozen=True)
class Reply:
    """The messages and summary of a turn so far.

    The first outcome sets the status and the task, and the last question the options.
    """

    wording: Wording
    tools: Mapping[str, Tool]
    language: str
    messages: tuple[Mapping[str, Any], ...] = ()
    summary: Mapping[str, Any] = field(default_factory=lambda: BLANK)

    def after(self, outcome: Outcome) -> Reply:
        labels = self.labels(outcome)
        numbered = [f"{number}. {label}" for number, label in enumerate(labels, 1)]
        text = "\n".join([self._say(outcome.say, outcome.values, outcome), *numbered])
        summary = {
            **self.summary,
            "status": self.summary["status"] or plain(outcome.status),
            "task": self.summary["task"] or self._task(outcome),
            "options": labels or self.summary["options"],
            "rows": plain([*self.summary["rows"], *outcome.rows][:MOST_ROWS]),
            "sources": plain([*self.summary["sources"], *outcome.sources]),
        }
        if outcome.status is Status.ANSWERED and outcome.values.get("search_id"):
            summary["search_id"] = outcome.values["search_id"]
        if outcome.status is Status.CONFIRM and outcome.task:
            summary["proposal"] = card_of(outcome, self.tools, partial(self.wording.say, self.language))
        if outcome.undoable:
            summary["undoable"] = True
        buttons = self._buttons(outcome, labels)
        return replace(self, summary=summary).saying({"text": text} | ({"buttons": buttons} if buttons else {}))

    def saying(self, message: Mapping[str, Any]) -> Reply:
        """Return a copy with the message added, unless it is empty or was said already in this turn."""
        is_new = message["text"] and all(message["text"] != said.get("text") for said in self.messages)
        return replace(self, messages=(*self.messages, message)) if is_new else self

    def labels(self, outcome: Outcome) -> list[str]:
        return [
            self._say(
                f"option.{outcome.asks}" if one.facts else "option.value", {"value": one.value, **one.facts}, outcome
            )
            for one in outcome.options
        ]

    def to_json(self) -> dict[str, Any]:
        return {
            **self.summary,
            "status": self.summary["status"] or Status.ANSWERED.value,
            "messages": list(self.messages),
        }

    def _buttons(self, outcome: Outcome, labels: Sequence[str]) -> list[dict[str, str]]:
        if not outcome.offer:
            return []
        presses: dict[Any, str] = dict(enumerate(labels, 1))
        presses = presses or {press: self._say(f"button.{press}", {}, outcome) for press in ("confirm", "decline")}
        return [{"title": title, "payload": payload(press, outcome.offer)} for press, title in presses.items()]

    def _task(self, outcome: Outcome) -> dict[str, Any] | None:
        """Return the outcome's task for the response.

        A time is given as the tool settled it, and counts as missing while it is too vague.
        """
        if (task := outcome.task) is None:
            return None
        tool = self.tools[task.tool]
        times = [name for name, param in tool.params.items() if param.kind is When and param.required]
        if outcome.status in (Status.CONFIRM, Status.DONE):
            task = task.given(**{name: plain(outcome.values[name]) for name in times if name in outcome.values})
            usual = outcome.values.get(REMEMBERED, {})
            task = task.given(
                **{name: usual[one.preference] for name, one in tool.params.items() if one.preference in usual}
            )
        vague = [name for name in times if name == outcome.asks and name in task.arguments]
        return task.to_json() | {"missing": [*tool.missing(task.arguments), *vague]}

    def _say(self, key: str, values: Mapping[str, Any], outcome: Outcome) -> str:
        task = outcome.task
        conditions = task.conditions if task else ()
        return self.wording.say(self.language, key, {"conditions": conditions, **values}, task.tool if task else None)
