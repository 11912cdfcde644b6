"""One model serves every database, so it also recognises the tools of a skill that is turned off."""

from __future__ import annotations

from dataclasses import replace

from steward.assistant import Assistant
from steward.understanding import intents
from steward.understanding.understanding import Understanding

TURNED_OFF = "turned_off"


def within_reach(heard: Understanding, assistant: Assistant) -> Understanding:
    """A request for such a tool is out of scope before Rasa routes it, so no form opens and an open one stays."""
    named = [name for name in (heard.intent, *heard.alternatives) if name in assistant.tools]
    tools = assistant.tools_on() if named else {}
    off = [name for name in named if name not in tools]
    if not off:
        return heard
    others = tuple(name for name in heard.alternatives if name not in off)
    if heard.intent in off or (heard.intent == intents.UNSURE and not others):
        about = {**heard.about, TURNED_OFF: off[0]}
        return Understanding(
            intents.OUT_OF_SCOPE, heard.confidence, text=heard.text, language=heard.language, about=about
        )
    return replace(heard, alternatives=others)
