"""Rasa's `/intent{"entity": "value"}` payloads. One skips understanding, so only the last reply's are honoured."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from rasa.shared.core.events import BotUttered, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.core.training_data.story_reader.yaml_story_reader import YAMLStoryReader
from rasa.shared.nlu.training_data.message import Message

from steward.kernel.tools.tool import Tool
from steward.runtime.bot.entities import Entity
from steward.understanding import intents
from steward.understanding.commands import Chat, No
from steward.understanding.reading import Reading
from steward.understanding.situation import Situation, as_words
from steward.understanding.translation import triggered
from steward.values import ENTITIES
from steward.values.mention import Mention

EARLIER_OFFER = "earlier"  # the id of no offer, so Steward answers as to an old button of its own


def pressed(
    text: str, tracker: DialogueStateTracker | None, situation: Situation, tools: Mapping[str, Tool]
) -> tuple[Reading, list[Entity]] | None:
    """The reading and the entities of a payload that this conversation offered. None for any other message."""
    if tracker is None or not text.lstrip().startswith("/") or (age := _turns_since_offer(text, tracker)) is None:
        return None
    button = YAMLStoryReader.unpack_regex_message(Message({"text": text}), entity_extractor_name="button")
    if not button.get("intent"):
        return None
    name, entities = button.get("intent")["name"], [] if age else button.get("entities")
    if age:
        heard = Reading(intents.HESITATE, (No(EARLIER_OFFER),))
    elif name in (intents.AFFIRM, intents.DENY):  # the bot's rules see it, but it answers no proposal of Steward's
        heard = Reading(name, (Chat(intents.HESITATE),))
    else:
        named = [one for one in entities if name in tools and one["entity"] not in ENTITIES]
        values = [Mention(one["entity"], str(one["value"]), text=str(one["value"])) for one in named]
        heard = triggered(name, values, situation.now, tools)
    return replace(heard, text=as_words(text), language=situation.language, about={"by": "button"}), entities


def _turns_since_offer(text: str, tracker: DialogueStateTracker) -> int | None:
    turns = 0
    for event in reversed(tracker.events):
        turns += isinstance(event, UserUttered)
        if isinstance(event, BotUttered) and text.strip() in _payloads_in(event.data):
            return turns
    return None


def _payloads_in(data: Any) -> Iterator[str]:
    """Yield the payloads of buttons and quick replies, and of a card or a custom message."""
    if isinstance(data, dict) and isinstance(data.get("payload"), str):
        yield data["payload"].strip()
    for part in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from _payloads_in(part)
