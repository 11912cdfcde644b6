"""Requests that no single tool covers. The agent loop works on them, and what it ends with is said or proposed here."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from zoneinfo import ZoneInfo

from sqlalchemy import select

from steward.dialogue import form
from steward.dialogue.exchange import Exchange
from steward.dialogue.state import Draft, Inquiry, Offer
from steward.kernel.accounts.turns import recent_receipts
from steward.kernel.db.tables import Conversation, Preference
from steward.kernel.task import Task
from steward.kernel.tools.outcome import Outcome, Status
from steward.kernel.tools.tool import Tool
from steward.llm.agent.request import Prose, Report, Request, Stopped
from steward.understanding import intents
from steward.understanding.understanding import Understanding

RECENT_TURNS = 4
LIKELY = 0.25
ANSWERS = (*intents.REPLIES, intents.OPEN_REQUEST, intents.UNSURE, intents.OUT_OF_SCOPE, "remark")


def is_for_agent(exchange: Exchange) -> bool:
    is_open = exchange.heard.intent == intents.OPEN_REQUEST or _taken_up(exchange) is not None
    return is_open and exchange.assistant.agent is not None


def closest_read(exchange: Exchange) -> Tool | None:
    """The likeliest of the local recogniser's other choices, if that only reads."""
    tools = exchange.assistant.tools_on()
    tool = next((tools[name] for name in _ranking(exchange.heard) if name in tools), None)
    return tool if tool and not tool.writes and not tool.missing({}) else None


def work_on(exchange: Exchange) -> None:
    assistant, state, request = exchange.assistant, exchange.state, _request(exchange)
    assert assistant.agent
    report = assistant.agent.work(exchange.turn, request, assistant.skills_on())
    ending = report.ending
    if isinstance(ending, Stopped) and ending.reason == "no_change" and report.refusal:
        ending = report.refusal  # Steward's own words for why not
    _list_rows(exchange, report)
    if isinstance(ending, Outcome) and (ending.offer or ending.asks):
        return _hand_to_form(exchange, ending)
    if isinstance(ending, Prose):
        status, key = (Status.CLARIFY, "agent.question") if ending.is_question else (Status.ANSWERED, "agent.answer")
        exchange.say(Outcome(status, key, {"text": ending.text}, report.reads[-1].task if report.reads else None))
    elif isinstance(ending, Stopped):
        _say_stopped(exchange, ending, report)
    else:
        exchange.say(ending)
    if not state.form:
        asked = isinstance(ending, Prose) and ending.is_question
        state.focus, state.inquiry = None, Inquiry(request.goal, request.conditions, exchange.turn.version + 1, asked)
    return None


def _taken_up(exchange: Exchange) -> Inquiry | None:
    """The last turn's request, if this message replies to the model's question, follows on, or asks for another try."""
    heard, inquiry = exchange.heard, exchange.state.inquiry
    if not inquiry or inquiry.shown_at != exchange.turn.version or heard.offer:
        return None
    may_be_reply = heard.intent in ANSWERS or (heard.intent in exchange.assistant.tools and not heard.sure)
    return inquiry if heard.intent in (intents.INFORM, intents.TRY_AGAIN) or (inquiry.asked and may_be_reply) else None


def _request(exchange: Exchange) -> Request:
    heard, turn, earlier = exchange.heard, exchange.turn, _taken_up(exchange)
    with exchange.assistant.database.read() as db:
        conversation = db.get(Conversation, turn.conversation_id)
        preferences = {
            one.name: one.value for one in db.scalars(select(Preference).filter_by(owner=conversation.owner))
        }
        receipts = recent_receipts(db, turn.conversation_id, RECENT_TURNS)
    history: list[tuple[str, str]] = []
    for receipt in receipts:
        said = "\n".join(message.get("text") or "" for message in receipt.response["messages"])
        history += [("user", receipt.text), ("assistant", said)]
    now = exchange.assistant.settings.now().astimezone(ZoneInfo(conversation.timezone))
    request = Request(
        turn.text, turn.text, turn.mode_in(conversation), now, history, preferences, busy=bool(exchange.state.form)
    )
    if earlier:
        conditions = Task("", conditions=earlier.conditions).provided(heard.conditions).conditions
        return replace(request, goal=earlier.goal, conditions=conditions)
    likely = [name for name, chance in _ranking(heard).items() if chance >= LIKELY]
    stated = heard.about.get("changes_anything")
    return replace(request, conditions=heard.conditions, changes_anything=stated, likely_tools=likely)


def _ranking(heard: Understanding) -> Mapping[str, float]:
    return dict(heard.about.get("local_ranking") or heard.about.get("ranking", {}))


def _list_rows(exchange: Exchange, report: Report) -> None:
    """The user can check the model's words against the records that it read."""
    rows = {repr(row): row for read in report.reads for row in read.rows}
    sources = [source for read in report.reads for source in read.sources]
    exchange.say(Outcome(None, "agent.rows", rows=list(rows.values()), sources=sources))


def _hand_to_form(exchange: Exchange, outcome: Outcome) -> None:
    """The tool's own form opens next, and asks. Only a proposal that need not wait is committed here."""
    state, task = exchange.state, outcome.task
    assert task
    if not outcome.offer or outcome.waits:
        state.form, state.focus = Draft(task.held_for_yes()), None
        return
    state.form, state.proposal, state.decision = Draft(task), Offer(outcome.offer, exchange.turn.version + 1), form.AUTO
    form.finish(exchange)


def _say_stopped(exchange: Exchange, stopped: Stopped, report: Report) -> None:
    """What was last read may still be of use, and Steward words that itself."""
    is_answer = report.reads or stopped.reason in ("busy", "no_change")
    values = {"reason": stopped.reason, "found": bool(report.reads), "trace_id": exchange.turn.trace_id}
    exchange.say(Outcome(Status.ANSWERED if is_answer else Status.FAILED, "agent.stopped", values))
    if report.reads:
        exchange.say(replace(report.reads[-1], rows=(), sources=()))
