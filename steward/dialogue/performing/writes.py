"""Proposes the write in progress, and commits or drops it."""

from __future__ import annotations

from dataclasses import replace
from decimal import Decimal

from steward.dialogue.controlling import revised
from steward.dialogue.performing.asking import advance
from steward.dialogue.performing.exchange import Exchange
from steward.dialogue.plans import filling_for, runnable
from steward.dialogue.selection import as_listed
from steward.dialogue.state import AUTO, ENDED, NO, PLAN, YES, Frame, Offer
from steward.kernel.db.prepared import peek
from steward.kernel.db.tables import Conversation
from steward.kernel.task import Doubt, Task
from steward.kernel.tools.outcome import Outcome, Status
from steward.kernel.tools.preferences import Suggestion
from steward.replies.differences import differences
from steward.replies.reply import Reply
from steward.understanding import intents
from steward.understanding.commands import Fill, Skip


def propose(
    exchange: Exchange, question: Outcome | None = None, *, may_run: bool = False, corrects: Task | None = None
) -> None:
    """Take the pending write to its proposal, or to its next question.

    After a side question or a conflict the form only asks again, with today's terms.
    """
    state, executor, frame = exchange.state, exchange.assistant.executor, exchange.state.form
    assert frame
    if not (question := question or filling_for(frame, exchange.world).settle()):
        frame.task = executor.advised(exchange.turn, frame.task)
    outcome = advance(exchange, frame, executor.propose, question)
    if outcome and outcome.offer:
        amounts = tuple(str(abs(value)) for value in outcome.values.values() if isinstance(value, Decimal))
        state.proposal = Offer(outcome.offer, exchange.turn.version + 1, amounts=amounts)
        if may_run and not outcome.waits and not exchange.reply.summary["status"]:
            state.decision = AUTO
            return
        frame.task = frame.task.doubted(Doubt.ALREADY_ASKED)
        if len(outcome.listed) > 1 and not frame.listed_for:
            frame.listed = as_listed(outcome.listed)
        if corrects:
            outcome = replace(outcome, corrections=differences(corrects, frame.task, exchange.assistant.tools))
        if outcome.corrections:
            exchange.say(Outcome(None, "changed", {"changes": outcome.corrections}, outcome.task))
    elif outcome:
        state.decision = ENDED
    elif state.proposal:
        state.proposal = None
        executor.withdraw(exchange.turn, "replaced")
    if outcome:
        exchange.say(outcome)


def revise(exchange: Exchange, change: Fill | Skip) -> None:
    """Propose the plan again with the user's change.

    A planner's steps become a plain plan, since the planner would only put them back.
    """
    state, assistant = exchange.state, exchange.assistant
    assert state.form
    task = runnable(state.form, exchange.world)
    run = assistant.executor.plan(exchange.turn, task) if intents.PLAN in assistant.tools_on() else None
    if run is None:
        return propose(exchange)
    plan = revised(run.plan, change, assistant.tools)
    if not any(assistant.tools[step.tool].writes for step in plan.steps):
        state.decision = NO
        return exchange.say(Outcome(Status.DECLINED, "declined", task=task))
    doubts = tuple(one for one in task.doubts if one is not Doubt.INTERRUPTED)  # a form that stepped aside says so
    state.form = Frame(Task(intents.PLAN, {PLAN: plan.to_json()}, task.conditions, doubts))
    return propose(exchange, corrects=state.form.task)


def finish(exchange: Exchange) -> None:
    """Commits or drops the task. After a conflict or a late yes the task stays, which reopens its form."""
    state, executor = exchange.state, exchange.assistant.executor
    if state.form is None:
        return
    task, decision, proposal = state.form.task, state.decision, state.proposal
    state.decision = state.proposal = None
    finished = Frame(task, shown_at=exchange.turn.version + 1)
    if proposal and decision in (YES, AUTO):
        before, suggestion = exchange.reply, _suggestion(exchange, task)

        def ending(outcome: Outcome) -> Reply:
            asks = suggestion and outcome.status is Status.DONE and Outcome(None, suggestion.say, suggestion.values)
            return before.after(outcome).after(asks) if asks else before.after(outcome)

        outcome = executor.commit(
            exchange.turn,
            runnable(state.form, exchange.world),
            proposal.id,
            agreed=decision == YES,
            reply_for=lambda done: ending(done).to_json(),
        )
        exchange.reply = ending(outcome)
        if outcome.status in (None, Status.CONFLICT):
            state.form.task = task.doubted(Doubt.ALREADY_ASKED)
            return
        finished.task = outcome.remainder or task
        if outcome.status is Status.DONE:
            finished.settle_on(Task(outcome.subject_of or task.tool), outcome.subject or task.arguments)
            finished.made, finished.listed_for, proposal = task, state.form.listed_for, None
            finished.listed = state.form.listed if state.form.listed_for else as_listed(outcome.listed)
            finished.suggested = suggestion.task if suggestion else None
    if proposal:
        executor.withdraw(exchange.turn, "declined" if decision == NO else "replaced")
    state.form, state.focus = None, None if decision == NO else finished


def _suggestion(exchange: Exchange, task: Task) -> Suggestion | None:
    """A question to follow the write, such as whether to remember a choice. The commit stores it with the reply."""
    with exchange.assistant.database.read() as db:
        user = peek(db, Conversation, exchange.turn.conversation_id).owner
        found = [skill.suggest(db, user, task) for skill in exchange.assistant.skills if skill.suggest]
    return next(filter(None, found), None)
