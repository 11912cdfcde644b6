"""Runs a read."""

from __future__ import annotations

from dataclasses import replace

from steward.dialogue.performing.asking import advance
from steward.dialogue.performing.exchange import Exchange
from steward.dialogue.state import Frame
from steward.kernel.tools.outcome import Outcome
from steward.kernel.tools.tool import WHOLE_MESSAGE


def read(exchange: Exchange, frame: Frame, question: Outcome | None = None) -> None:
    tool = exchange.assistant.tools[frame.task.tool]
    if outcome := advance(exchange, frame, exchange.assistant.executor.read, question):
        exchange.say(outcome)
        sequel_to = outcome.subject and tool.sequel_to
        frame.task = replace(frame.task, tool=sequel_to or tool.name).given(**outcome.subject)
        frame.listed = [row["id"] for row in outcome.rows if "id" in row]
    is_question = any(param.entity == WHOLE_MESSAGE and param.required for param in tool.params.values())
    if not is_question:  # which is no new subject
        exchange.state.focus = frame
