"""A proposal as data, for a client that draws it as a card."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from steward.kernel.execution.nodes import StepState
from steward.kernel.io.plain import plain
from steward.kernel.tools.outcome import Outcome
from steward.kernel.tools.tool import Tool

MOST_STEPS = 50
ON_CARD = {"on_card": True, "within_plan": True}  # a line leaves out what a card draws, and the closing question
Say = Callable[[str, Mapping[str, Any], str], str]  # given a line's key, its values, and a tool


def card_of(outcome: Outcome, tools: Mapping[str, Tool], say: Say) -> dict[str, Any]:
    """Return a proposal's card.

    `notes` are its words, without what is drawn. `changed` is there if it corrects the one before.
    """
    task = outcome.task
    assert task
    tool, values = tools[task.tool], {"conditions": task.conditions, **outcome.values}
    card = {"id": outcome.offer, "reasons": list(outcome.reasons)}
    card |= _shown(tool, {} if tool.relays else task.arguments, outcome.values, values, tools, say)
    if outcome.corrections is not None:
        card["changed"] = say("changed", {"changes": outcome.corrections}, task.tool)
    return card


def _shown(
    tool: Tool,
    arguments: Mapping[str, Any],
    facts: Mapping[str, Any],
    values: Mapping[str, Any],
    tools: Mapping[str, Tool],
    say: Say,
) -> dict[str, Any]:
    """Return one tool's part of a card. Of a plan's steps, it has only the first MOST_STEPS writes."""
    terms = dict(facts)
    if tool.plans:
        writes = [step for step in facts["steps"] if step["state"] == StepState.WAITING]
        terms["steps"] = [_step(one, tools, say) for one in writes[:MOST_STEPS]]
        terms["more_steps"] = len(writes[MOST_STEPS:])
    notes = say("propose", {**values, **ON_CARD}, tool.name)
    return {"tool": tool.name, "arguments": plain(arguments), "terms": plain(terms), "notes": notes}


def _step(step: Mapping[str, Any], tools: Mapping[str, Tool], say: Say) -> dict[str, Any]:
    values = {**step["facts"], "conditions": step["conditions"], "unchecked": step["unchecked"], "agreed": True}
    return {"id": step["id"]} | _shown(tools[step["tool"]], step["arguments"], step["facts"], values, tools, say)
