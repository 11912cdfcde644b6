"""Takes a draft as far as it can go: to the tool's outcome, or to the one question that stands in the way."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from steward.dialogue.filling import Filling
from steward.kernel.accounts.turns import Turn
from steward.kernel.task import Task
from steward.kernel.tools.outcome import Outcome, Status


def advance(filling: Filling, run: Callable[[Turn, Task], Outcome], question: Outcome | None = None) -> Outcome | None:
    """Returns the outcome, still unsaid, or None if a question was put instead."""
    outcome = question or filling.settle() or run(filling.exchange.turn, filling.draft.task)
    with filling.within(outcome.step) as concerned:
        return _ask(concerned, outcome)


def _ask(filling: Filling, outcome: Outcome) -> Outcome | None:
    exchange, draft = filling.exchange, filling.draft
    if outcome.refuses:
        outcome = _after_refusal(filling, outcome, outcome.refuses)
    elif outcome.asks and not outcome.options:
        outcome = _with_options(filling, outcome, outcome.asks)
    draft.asked = outcome.asks
    draft.choice = exchange.ask(outcome, draft.choice) if outcome.asks else None
    return None if outcome.asks else outcome


def _after_refusal(filling: Filling, refusal: Outcome, name: str) -> Outcome:
    """The reason, then one question. The other values are kept."""
    draft = filling.draft
    draft.task = draft.task.given(**{name: None})
    question = _with_options(filling, Outcome(Status.CLARIFY, f"ask.{name}", task=draft.task, asks=name), name)
    if refusal.status is not Status.CLARIFY and not question.options:
        return refusal
    status = Status.CLARIFY if refusal.status is Status.REJECTED else refusal.status
    filling.exchange.say(replace(refusal, status=status, task=draft.task))
    return question


def _with_options(filling: Filling, question: Outcome, name: str) -> Outcome:
    param, options = filling.tool.params[name], filling.options(name)
    if param.options and not options:
        status = Status.NOT_FOUND if param.names_record else Status.REJECTED
        return Outcome(status, f"nothing_to_choose.{name}", task=question.task)
    return replace(question, options=options)
