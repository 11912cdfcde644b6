"""Ways to tell what a message asks for. Each returns an `Understanding`, and none can relax a check."""

from __future__ import annotations

from typing import Protocol

from steward.understanding.extractor import Message
from steward.understanding.understanding import Situation, Understanding


class Recognizer(Protocol):
    def recognize(self, message: Message, situation: Situation) -> Understanding: ...


def reading(message: Message, intent: str, confidence: float, *, sure: bool = False, **about: object) -> Understanding:
    """An intent, with all that the extractor found."""
    found = message.about(intent).mentions, message.conditions, message.asides
    return Understanding(intent, confidence, sure, message.text, *found, about=about)
