"""The validator that every write's form shares, and `action_finish`."""

from __future__ import annotations

from decimal import Decimal
from functools import partial

from steward.dialogue import focus, suggestions
from steward.dialogue.asking import advance
from steward.dialogue.exchange import Exchange
from steward.dialogue.filling import Filling
from steward.dialogue.placing import is_withdrawn
from steward.dialogue.state import Draft, Offer
from steward.dialogue.steps import filling_for
from steward.kernel.task import Task
from steward.kernel.tools.outcome import Outcome, Status
from steward.kernel.tools.tool import Tool
from steward.understanding import intents
from steward.understanding.takers import identifies
from steward.values.mention import Mention

YES, AUTO, NO, ENDED = "yes", "auto", "no", "ended"


def is_for_form(exchange: Exchange, tool: Tool) -> bool:
    """A read or another goal is not, and Rasa's rules take it from there."""
    return exchange.heard.intent in (tool.name, *intents.REPLIES)


def interrupt(exchange: Exchange) -> None:
    """What the form did not take in may have held a condition, so the task no longer runs unasked."""
    if draft := exchange.state.form:
        draft.task = draft.task.held_for_yes()


def take_in(exchange: Exchange, tool: Tool) -> None:
    state = exchange.state
    if state.form is None or _is_new_task(exchange, state.form, tool):
        _start(exchange, tool)
    heard, draft = exchange.heard, state.form
    assert draft
    offer = state.proposal or draft.choice
    if heard.offer and heard.offer != (offer and offer.id):
        exchange.say(Outcome(None, "old_button"))
        return resume(exchange)
    # "The date is wrong" is a correction; "don't change the date", said of a change, is a no.
    if heard.decision == "no" and not (heard.pointer in tool.params and state.proposal and not tool.amends):
        state.decision = NO
        return exchange.say(Outcome(Status.DECLINED, "declined", task=draft.task))
    before, filling = draft.task, filling_for(exchange, draft)
    question = filling.take_in() or filling.settle()
    unused = [one for one in filling.unused if not _repeats_terms(one, state.proposal)]
    rules_out = any(one.negated for one in heard.mentions)
    unchanged = draft.task == before and not (question or draft.loose or unused or rules_out)
    if heard.decision == "yes" and unchanged and _is_answerable(exchange):
        state.decision = YES
        return None
    for mention in unused:
        exchange.say(Outcome(None, "unused", {"mention": mention}, draft.task))
    if unchanged and heard.intent == intents.HESITATE:
        exchange.say(Outcome(None, "take_your_time"))
    elif unchanged and heard.intent == intents.INFORM and not (heard.mentions or heard.asides or heard.option):
        exchange.say(Outcome(None, "no_value"))
    if unused or rules_out or not heard.sure or heard.intent in (intents.HESITATE, intents.DENY):
        draft.task = draft.task.held_for_yes()
    return _propose(exchange, filling, question, may_run=True)


def resume(exchange: Exchange) -> None:
    """After a side question or a conflict the form only asks again, with today's terms."""
    assert exchange.state.form
    _propose(exchange, filling_for(exchange, exchange.state.form), None, may_run=False)


def finish(exchange: Exchange) -> None:
    """Commits or drops the task. After a conflict or a late yes the task stays, which reopens its form."""
    state, executor = exchange.state, exchange.assistant.executor
    if state.form is None:
        return
    task, decision, proposal = state.form.task, state.decision, state.proposal
    state.decision = state.proposal = None
    subject, suggested = task, None
    if proposal and decision in (YES, AUTO):
        suggestion = suggestions.for_task(exchange, task)
        ending = partial(suggestions.ending, exchange.reply, suggestion=suggestion)
        outcome = executor.commit(
            exchange.turn, task, proposal.id, agreed=decision == YES, reply_for=lambda done: ending(done).to_json()
        )
        exchange.reply = ending(outcome)
        if outcome.status in (None, Status.CONFLICT):
            state.form.task = task.held_for_yes()
            return
        if outcome.status is Status.DONE:
            subject, proposal = Task(outcome.subject_of or task.tool).given(**outcome.subject or task.arguments), None
            suggested = suggestion.task if suggestion else None
    if proposal:
        executor.withdraw(exchange.turn, "declined" if decision == NO else "replaced")
    finished = Draft(subject, shown_at=exchange.turn.version + 1, suggested=suggested)
    state.form, state.focus = None, None if decision == NO else finished


def _is_new_task(exchange: Exchange, draft: Draft, tool: Tool) -> bool:
    """Asking again for the same tool goes on with the task, conditions and all, unless it is about something else."""
    heard, held, record = exchange.heard, draft.task.arguments, tool.record_param
    if draft.task.tool != tool.name or heard.goals:
        return True
    if heard.intent != tool.name or (record and draft.asked == record.name):
        return False
    about = [name for name, param in tool.params.items() if (param.identifies or param.names_record) and name in held]
    mentions = [one for one in heard.mentions if not is_withdrawn(tool, held, one)]
    named = [one.value for one in mentions if identifies(tool, one) or (record and one.entity == record.entity)]
    return bool(about and named) and not any(held[name] in named for name in about)


def _start(exchange: Exchange, tool: Tool) -> None:
    """A new goal replaces the task. What it leaves unsaid may come from what was just discussed."""
    state, earlier = exchange.state, exchange.state.form or exchange.state.focus
    if state.proposal:
        exchange.assistant.executor.withdraw(exchange.turn, "replaced")
    task = Task(tool.name)
    if state.form:
        exchange.say(Outcome(None, "replaced", {"name": state.form.task.tool, "had": state.form.task.conditions}))
    if earlier:
        task = earlier.task.held_for_yes() if exchange.heard.continues else focus.for_write(exchange, tool, earlier)
    if state.form and state.form.task.conditions:
        task = task.held_for_yes()
    state.form, state.proposal, state.focus = Draft(task), None, None


def _is_answerable(exchange: Exchange) -> bool:
    """A typed yes answers only a proposal that the last reply showed."""
    proposal = exchange.state.proposal
    return bool(proposal and (exchange.heard.offer or proposal.shown_at == exchange.turn.version))


def _repeats_terms(mention: Mention, proposal: Offer | None) -> bool:
    """ "Yes, 50 is fine" and "one room" add nothing."""
    if mention.entity == "quantity":
        return bool(mention.value["amount"] == 1)
    shown = map(Decimal, proposal.amounts if proposal else ())
    return mention.entity in ("number", "money") and Decimal(mention.value["amount"]) in shown


def _propose(exchange: Exchange, filling: Filling, question: Outcome | None, *, may_run: bool) -> None:
    state, draft = exchange.state, filling.draft
    if not (question := question or filling.settle()):
        draft.task = exchange.assistant.executor.advised(exchange.turn, draft.task)
    outcome = advance(filling, exchange.assistant.executor.propose, question)
    if outcome and outcome.offer:
        amounts = tuple(str(abs(value)) for value in outcome.values.values() if isinstance(value, Decimal))
        state.proposal = Offer(outcome.offer, exchange.turn.version + 1, amounts=amounts)
        if may_run and not outcome.waits and not exchange.reply.summary["status"]:
            state.decision = AUTO
            return
        draft.task = draft.task.held_for_yes()  # having asked, Steward waits, whatever the mode becomes
    elif outcome:
        state.decision = ENDED
    elif state.proposal:
        state.proposal = None
        exchange.assistant.executor.withdraw(exchange.turn, "replaced")
    if outcome:
        exchange.say(outcome)
