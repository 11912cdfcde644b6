"""Reads a message while one of the project's own forms waits for a slot. The recognisers know nothing of those."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from rasa.shared.core.trackers import DialogueStateTracker

from steward.dialogue.slots import REQUESTED_SLOT
from steward.runtime.protocol.names import is_own_form
from steward.understanding import intents
from steward.understanding.reading import Reading
from steward.understanding.recognizers.base import Recognizer
from steward.understanding.situation import Situation
from steward.understanding.translation import reading_of

SlotMapping = Mapping[str, Any]
APART_FROM_TASKS = ("language", "history", "names", "turned_off")  # of a situation
ASKS_NOTHING = (intents.UNSURE, intents.REMARK)
MAY_BE_AN_ANSWER = (*ASKS_NOTHING, intents.HESITATE, intents.SMALL_TALK, intents.OPEN_REQUEST, intents.OUT_OF_SCOPE)


def awaited(tracker: DialogueStateTracker | None, tools: Collection[str]) -> Sequence[SlotMapping]:
    """The mappings of the slot that such a form has asked for, if one has."""
    if tracker is None or not is_own_form(tracker.active_loop_name, tools):
        return ()
    slot = tracker.slots.get(tracker.get_slot(REQUESTED_SLOT))
    return slot.mappings if slot else ()


def entities_of(mappings: Sequence[SlotMapping]) -> set[str]:
    return {one["entity"] for one in mappings if one["type"] == "from_entity"}


def read_answer(
    recognizer: Recognizer, text: str, situation: Situation, mappings: Sequence[SlotMapping], found: Collection[str]
) -> Reading:
    """Read it as `inform` if it would fill the slot and plainly asks for nothing else.

    `found` are the entities that earlier components found in it.
    """
    situation = Situation(situation.now, **{name: getattr(situation, name) for name in APART_FROM_TASKS})
    heard = recognizer.read(text, situation)
    if heard.intent not in MAY_BE_AN_ANSWER and not (heard.intent in recognizer.tools and heard.doubts):
        return heard
    requests = recognizer.local.requests(text, situation, intents.INFORM)
    answer = reading_of(text, requests, situation, recognizer.tools)
    has_entity = entities_of(mappings) & {*found, *(one["entity"] for one in answer.entities)}
    takes_text = heard.intent in ASKS_NOTHING and any(one["type"] == "from_text" for one in mappings)
    return replace(answer, language=heard.language, about=heard.about) if has_entity or takes_text else heard
