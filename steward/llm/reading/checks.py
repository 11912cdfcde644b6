"""The local recogniser's say over a model's reading. Switching to a model relaxes no check."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from steward.kernel.tools.tool import Tool
from steward.understanding import intents
from steward.understanding.context import as_reply, with_option
from steward.understanding.understanding import Situation, Understanding


def checked(
    heard: Understanding, local: Understanding, consents: bool, situation: Situation, tools: Mapping[str, Tool]
) -> Understanding:
    """`consents` says whether the local reply model takes the message for a plain yes to the pending task."""
    task = situation.task
    same_values = _values(heard, situation) == _values(local, situation)
    heard = replace(heard, sure=local.sure and local.intent == heard.intent and same_values)
    if task is None:
        return heard
    if consents and heard.intent in (intents.AFFIRM, task.tool):
        # The model's values could hide the change in "yes, for Friday", so the extractor's stand.
        return replace(heard, intent=intents.AFFIRM, sure=True, mentions=local.mentions, option=None)
    if heard.intent == intents.AFFIRM:
        return _held(heard, "the local reply model heard no yes")

    meant, meant_locally = (as_reply(one, situation, tools).intent for one in (heard, local))
    goes_on_locally = meant_locally == intents.INFORM or (meant_locally == task.tool and local.sure)
    if meant == intents.INFORM and not task.needs_yes and not (goes_on_locally and same_values):
        return _held(heard, "the local recogniser read another answer")  # an answer can let the task run unasked
    for_task = (task.tool, *intents.REPLIES)
    if local.conditions and meant_locally in for_task and meant not in for_task:
        return _held(heard, "the local recogniser read a condition on the pending task")
    return heard


def _held(heard: Understanding, reason: str) -> Understanding:
    """A form takes a hesitation's values and conditions, and then waits for a yes in every mode."""
    return replace(heard, intent=intents.HESITATE, sure=False, about={**heard.about, "overruled": reason})


def _values(heard: Understanding, situation: Situation) -> tuple[object, ...]:
    heard = with_option(heard, situation)
    return heard.mentions, heard.conditions, heard.option
