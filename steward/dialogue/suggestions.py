"""A question that follows a finished write, such as whether to remember a choice."""

from __future__ import annotations

from steward.dialogue.exchange import Exchange
from steward.kernel.db.tables import Conversation
from steward.kernel.task import Task
from steward.kernel.tools.outcome import Outcome, Status
from steward.kernel.tools.preferences import Suggestion
from steward.replies.reply import Reply
from steward.understanding import intents


def for_task(exchange: Exchange, task: Task) -> Suggestion | None:
    """Found before the commit, since that stores the reply."""
    with exchange.assistant.database.read() as db:
        user = db.get(Conversation, exchange.turn.conversation_id).owner
        found = [skill.suggest(db, user, task) for skill in exchange.assistant.skills if skill.suggest]
    return next(filter(None, found), None)


def ending(reply: Reply, outcome: Outcome, suggestion: Suggestion | None) -> Reply:
    reply = reply.after(outcome)
    if suggestion and outcome.status is Status.DONE:
        return reply.after(Outcome(None, suggestion.say, suggestion.values))
    return reply


def is_turned_down(exchange: Exchange) -> bool:
    """Whatever else is said, the question is no longer open."""
    focus = exchange.state.focus
    if not (focus and focus.suggested) or exchange.heard.intent == intents.REPEAT:
        return False
    task, focus.suggested = focus.suggested, None
    if exchange.heard.decision == "no":
        exchange.say(Outcome(Status.DECLINED, "declined", task=task))
    return exchange.heard.decision == "no"
