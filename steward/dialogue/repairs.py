"""Repairs that work for every skill: "why?", "say that again", and a hand-off to a person."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from steward.dialogue import handoff
from steward.dialogue.exchange import Exchange
from steward.kernel.accounts.turns import recent_receipts
from steward.kernel.tools.outcome import Outcome, Status
from steward.understanding import intents

LOOK_BACK = 5


def explain_question(exchange: Exchange) -> None:
    draft = exchange.state.form or exchange.state.focus
    about = "decision" if exchange.state.proposal else draft.asked if draft and draft.asked else "nothing"
    task = draft and draft.steps.get(draft.step or "", draft.task)
    exchange.say(Outcome(Status.ANSWERED, f"why.{about}", {"tool": task and task.tool}))


def repeat(exchange: Exchange) -> None:
    """A form repeats its own question when it resumes."""
    if exchange.state.form:
        return
    earlier = _responses(exchange)
    for message in earlier[-1]["messages"] if earlier else []:
        exchange.reply = exchange.reply.saying({"text": message.get("text")})
    if not exchange.reply.messages:
        exchange.say(Outcome(Status.ANSWERED, "nothing_to_repeat"))


def hand_off(exchange: Exchange) -> None:
    """The task is dropped, so that nothing is left waiting behind the person who takes over."""
    state, assistant = exchange.state, exchange.assistant
    posted = handoff.hand_off(assistant.database, exchange.turn, assistant.settings.handoff_url)
    values = {"reference": exchange.turn.trace_id, "posted": posted, "dropped": bool(state.form)}
    if state.proposal:
        assistant.executor.withdraw(exchange.turn, "replaced")
    state.form = state.proposal = None
    exchange.say(Outcome(Status.HANDOFF, "handoff", values))


def last_task_response(exchange: Exchange) -> dict[str, Any] | None:
    """From the receipts, which hold a commit even if a crash lost the slots. A report of a task is not the task."""
    tools = exchange.assistant.tools
    for response in reversed(_responses(exchange)):
        tool = tools.get((response["task"] or {}).get("tool", ""))
        if tool and not (tool.writes and response["status"] == Status.ANSWERED):
            return dict(response)
    return None


def _responses(exchange: Exchange) -> list[dict[str, Any]]:
    with exchange.assistant.database.read() as db:
        return [receipt.response for receipt in recent_receipts(db, exchange.turn.conversation_id, LOOK_BACK)]


BY_INTENT: dict[str, Callable[[Exchange], None]] = {
    intents.ASK_WHY: explain_question,
    intents.REPEAT: repeat,
    intents.HANDOFF: hand_off,
}
