"""Requests that no single tool covers. The agent loop works on them, and what it ends with is said or proposed here."""

from __future__ import annotations

from dataclasses import replace
from zoneinfo import ZoneInfo

from sqlalchemy import select

from steward.dialogue.effects import Work
from steward.dialogue.performing.exchange import Exchange
from steward.dialogue.performing.writes import propose
from steward.dialogue.state import AUTO, Frame, Inquiry, Offer
from steward.kernel.accounts.budgets import Payer, charged_to
from steward.kernel.accounts.turns import recent_receipts, zone_in
from steward.kernel.db.prepared import peek
from steward.kernel.db.tables import Conversation, Preference
from steward.kernel.task import Doubt
from steward.kernel.tools.outcome import Outcome, Status
from steward.llm.agent.request import AgentReport, AgentRequest, Prose, Stopped
from steward.llm.context import masked_history

RECENT_TURNS = 4
LIKELY = 0.25


def work_on(exchange: Exchange, work: Work) -> None:
    assistant, state, request = exchange.assistant, exchange.state, _request(exchange, work)
    assert assistant.agent
    with charged_to(_payer(exchange)):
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
        tools = list(dict.fromkeys([*(read.task.tool for read in report.reads if read.task), *request.tools]))
        state.focus = None
        state.inquiry = Inquiry(request.goal, request.conditions, exchange.turn.version + 1, asked, tools)
    return None


def _payer(exchange: Exchange) -> Payer:
    """Return whose budget the loop spends. No notice is needed, since the reply says why the loop stopped."""
    database = exchange.assistant.database
    with database.read() as db:
        return Payer(database, peek(db, Conversation, exchange.turn.conversation_id).owner, notice=None)


def _request(exchange: Exchange, work: Work) -> AgentRequest:
    assistant, turn, asked, earlier = exchange.assistant, exchange.turn, work.request, exchange.state.inquiry
    usual = {one.name for skill in assistant.skills_on() for one in skill.preferences}
    with assistant.database.read() as db:
        conversation = peek(db, Conversation, turn.conversation_id)
        stored = db.scalars(select(Preference).filter_by(owner=conversation.owner))
        preferences = {one.name: one.value for one in stored if one.name in usual}
        receipts = recent_receipts(db, turn.conversation_id, RECENT_TURNS)
        now = assistant.settings.now().astimezone(ZoneInfo(zone_in(db, conversation)))
    history: list[tuple[str, str]] = []
    for receipt in receipts:
        said = "\n".join(message.get("text") or "" for message in receipt.response["messages"])
        history += [("user", receipt.text), ("assistant", said)]
    privacy = assistant.privacy(conversation.owner)
    return AgentRequest(
        asked.request,
        turn.text,
        turn.mode_in(conversation),
        now,
        privacy,
        masked_history(history, privacy),
        preferences,
        work.conditions,
        asked.changes_anything,
        likely_tools=[name for name, chance in asked.ranking.items() if chance >= LIKELY],
        tools=earlier.tools if earlier and earlier.goal == asked.request else asked.tools,
        money_format=assistant.wording.say(turn.language, "format.money", {}),
        busy=bool(exchange.state.form),
        is_disputed=work.is_disputed,
    )


def _list_rows(exchange: Exchange, report: AgentReport) -> None:
    """Add the rows that the model read to the reply, so that the user can check its words against them."""
    rows = {repr(row): row for read in report.reads for row in read.rows}
    sources = [source for read in report.reads for source in read.sources]
    exchange.say(Outcome(None, "agent.rows", rows=list(rows.values()), sources=sources))


def _hand_to_form(exchange: Exchange, outcome: Outcome) -> None:
    """Pass the model's write to the tool's own form, which asks unless the proposal need not wait."""
    state, task = exchange.state, outcome.task
    assert task
    if outcome.offer and not outcome.waits:
        state.form, state.proposal, state.decision = Frame(task), Offer(outcome.offer, exchange.turn.version + 1), AUTO
    else:
        state.form, state.focus = Frame(task.doubted(Doubt.GUESSED)), None
        propose(exchange)


def _say_stopped(exchange: Exchange, stopped: Stopped, report: AgentReport) -> None:
    """Say why the loop stopped, and show its last read in Steward's own words."""
    is_answer = report.reads or stopped.reason in ("busy", "no_change", "too_long", "daily_budget", "no_budget")
    values = {"reason": stopped.reason, "found": bool(report.reads), "trace_id": exchange.turn.trace_id}
    exchange.say(Outcome(Status.ANSWERED if is_answer else Status.FAILED, "agent.stopped", values))
    if report.reads:
        exchange.say(replace(report.reads[-1], rows=(), sources=()))
