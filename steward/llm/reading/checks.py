"""The local recogniser's say over a model's reading. Switching to a model relaxes no check."""

from __future__ import annotations

from dataclasses import replace

from steward.kernel.task import Doubt
from steward.understanding import intents
from steward.understanding.reading import Request
from steward.understanding.situation import Situation
from steward.understanding.translation import option_in


def checked(heard: Request, local: Request, situation: Situation) -> Request:
    """A reading has no doubt only if the local recogniser read the same, and has none."""
    is_same = local.intent == heard.intent and _values(heard, situation) == _values(local, situation)
    heard = heard.doubted(*local.doubts, *() if is_same else (Doubt.GUESSED,))
    if (task := situation.task or situation.suggested) is None:
        return heard
    if local.intent == intents.AFFIRM and heard.intent in (intents.AFFIRM, task.tool) and not local.asides:
        # The model's values could hide the change in "yes, for Friday", so the local ones stand.
        return replace(heard, intent=intents.AFFIRM, doubts=local.doubts, mentions=local.mentions, option=None)
    if heard.intent == intents.AFFIRM:
        return _held(heard, "the local recogniser heard no yes")
    for_task = (task.tool, *intents.REPLIES)
    if local.conditions and local.intent in for_task and heard.intent not in for_task:
        held = _held(heard, "the local recogniser read a condition on the pending task")
        return replace(held, conditions=local.conditions)
    return heard


def _held(heard: Request, reason: str) -> Request:
    """A form takes a hesitation's values and conditions, and then waits for a yes in every mode."""
    return replace(heard, intent=intents.HESITATE, about={**heard.about, "overruled": reason}).doubted(Doubt.HEDGED)


def _values(heard: Request, situation: Situation) -> tuple[object, ...]:
    picked = option_in(heard, len(situation.options)) if situation.options and heard.option is None else None
    return heard.conditions, picked or (heard.option, heard.mentions)
