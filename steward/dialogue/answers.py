"""`action_answer`: reads, small talk, repairs, and replies when no form is there to take them."""

from __future__ import annotations

from dataclasses import replace

from steward.dialogue import open_requests, repairs, suggestions
from steward.dialogue.asking import advance
from steward.dialogue.exchange import Exchange
from steward.dialogue.filling import Filling
from steward.dialogue.focus import for_read
from steward.dialogue.state import Draft
from steward.kernel.option import Option
from steward.kernel.task import Task
from steward.kernel.tools.outcome import Outcome, Status
from steward.kernel.tools.tool import WHOLE_MESSAGE, Tool
from steward.understanding import intents
from steward.understanding.takers import takes


def answer(exchange: Exchange) -> None:
    heard, tools = exchange.heard, exchange.assistant.tools
    if suggestions.is_turned_down(exchange):
        return
    if open_requests.is_for_agent(exchange):
        open_requests.work_on(exchange)
    elif heard.intent in tools:
        read(exchange, for_read(exchange, tools[heard.intent]))
    elif heard.intent == intents.OPEN_REQUEST and (closest := open_requests.closest_read(exchange)):
        exchange.say(Outcome(None, "agent.closest"))
        read(exchange, Draft(Task(closest.name)))
    elif heard.intent == intents.TRY_AGAIN:
        _try_again(exchange)
    elif heard.intent == intents.ASK_TERMS:
        _show_terms(exchange)
    elif heard.intent in repairs.BY_INTENT:
        repairs.BY_INTENT[heard.intent](exchange)
    elif heard.intent == intents.UNSURE:
        _ask_what_was_meant(exchange)
    elif heard.intent in intents.REPLIES and (draft := _continued(exchange)):
        read(exchange, draft)
    elif heard.offer:
        exchange.say(Outcome(Status.ANSWERED, "old_button"))
    else:
        status = Status.OUT_OF_SCOPE if heard.intent == intents.OUT_OF_SCOPE else Status.ANSWERED
        exchange.say(Outcome(status, f"chat.{heard.intent}", {"busy": bool(exchange.state.form)}))


def read(exchange: Exchange, draft: Draft, *, listening: bool = True) -> None:
    filling, state = Filling(exchange, draft), exchange.state
    question = filling.take_in() if listening else None
    if state.form and (missing := question or filling.settle() or filling.tool.missing(draft.task.arguments)):
        # Two open questions would leave the next reply ambiguous, so the form's is the only one.
        names = missing if isinstance(missing, list) else [missing.asks or missing.refuses]
        return exchange.say(Outcome(Status.ANSWERED, "ask_afterwards", {"params": names}, draft.task))
    outcome = advance(filling, exchange.assistant.executor.read, question)
    if outcome:
        exchange.say(outcome)
        sequel_to = outcome.subject and filling.tool.sequel_to
        draft.task = replace(draft.task, tool=sequel_to or draft.task.tool).given(**outcome.subject)
        draft.listed = [row["id"] for row in outcome.rows if "id" in row]
    is_question = any(param.entity == WHOLE_MESSAGE and param.required for param in filling.tool.params.values())
    if not is_question:  # which is no new subject
        state.focus = draft
    return None


def _continued(exchange: Exchange) -> Draft | None:
    """ "And in Shanghai?" goes on with the last read. Values that come out of the blue go to a read that takes them."""
    heard, focus = exchange.heard, exchange.state.focus
    reads = [tool for tool in exchange.assistant.tools_on().values() if not tool.writes]
    if focus and (last := exchange.tool(focus.task.tool)) in reads:
        if focus.choice and heard.offer in (None, focus.choice.id) and heard.option is not None:
            return focus
        fits = any(takes(last, one) for one in heard.mentions) or (heard.conditions and not last.record_param)
        if heard.intent == intents.INFORM and fits and last.params:
            return focus
    if heard.intent != intents.INFORM:
        return None
    given = {one.entity for one in heard.mentions}

    def fit(tool: Tool) -> tuple[int, int]:
        needs = [param.entity in given for param in tool.params.values() if param.required or param.names_record]
        return (all(needs) and bool(needs), -len(tool.params))

    best = max(reads, key=fit, default=None)
    return Draft(Task(best.name)) if best and fit(best)[0] else None


def _show_terms(exchange: Exchange) -> None:
    """ "How much is it?" A form shows its terms itself when it resumes; otherwise they are looked up again."""
    state, tools = exchange.state, exchange.assistant.tools_on().values()
    if state.form:
        return exchange.say(Outcome(Status.ANSWERED, "terms_follow" if state.proposal else "terms_later"))
    if state.focus and not exchange.tool(state.focus.task.tool).writes:
        return read(exchange, state.focus)
    if shows := next((tool for tool in tools if tool.record_param and not (tool.writes or tool.missing({}))), None):
        return read(exchange, for_read(exchange, shows))
    return exchange.say(Outcome(Status.CLARIFY, "not_understood"))


def _ask_what_was_meant(exchange: Exchange) -> None:
    heard = exchange.heard
    if exchange.state.form or not heard.alternatives:
        return exchange.say(Outcome(None if exchange.state.form else Status.CLARIFY, "not_understood"))
    options = [Option(name, {"name": name}) for name in heard.alternatives]
    if offer := exchange.ask(
        Outcome(Status.CLARIFY, "did_you_mean", {"count": len(options)}, asks="intent", options=options)
    ):
        exchange.state.unsure = replace(heard, about={}), offer
    return None


def _try_again(exchange: Exchange) -> None:
    """Reruns a task that failed, with its conditions, and only reports one that finished."""
    if exchange.state.form:
        return exchange.say(Outcome(None, "retry.still_open"))
    last = repairs.last_task_response(exchange)
    if last is None:
        return exchange.say(Outcome(Status.ANSWERED, "retry.nothing"))
    task = Task.from_json(last["task"])
    if not exchange.tool(task.tool).writes:
        return read(exchange, Draft(task), listening=False)
    if last["status"] in (Status.PARTIAL, Status.UNKNOWN):  # running it afresh could do it twice
        outcome = exchange.assistant.executor.outbox.resume(exchange.turn, task)
        exchange.say(outcome)
        if outcome.status is Status.DONE:
            exchange.state.focus = Draft(Task(task.tool).given(**outcome.subject), shown_at=exchange.turn.version + 1)
        if outcome.status is not Status.CONFLICT:
            return None
    if last["status"] == Status.DONE:
        said = "\n".join(message["text"] for message in last["messages"] if not message.get("notice"))
        return exchange.say(Outcome(Status.ANSWERED, "retry.finished", {"said": said}, task))
    exchange.state.form = Draft(task.held_for_yes())
    return None
