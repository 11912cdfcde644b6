"""Turns a message and its situation into an `Understanding`, with the checks that hold for every recogniser."""

from __future__ import annotations

import time
from collections.abc import Mapping
from dataclasses import replace

from steward.kernel.tools.tool import Tool
from steward.understanding import buttons, intents
from steward.understanding.context import as_reply, is_bare, language_of, only_marks_the_task, with_option
from steward.understanding.counterparts import Counterparts
from steward.understanding.enumerations import Enumeration
from steward.understanding.extractor import Extractor, Message
from steward.understanding.goals import Goals
from steward.understanding.recognizers import Recognizer
from steward.understanding.understanding import Situation, Understanding

READ_CHARACTERS = 600  # of a longer message only the start is read, and nothing in it is taken as sure
DOUBT_FOR_SURE, DOUBT_FOR_YES = 0.1, 0.3


class Interpreter:
    def __init__(
        self,
        extractor: Extractor,
        recognizer: Recognizer,
        tools: Mapping[str, Tool],
        model: str,
        counterparts: Counterparts,
    ) -> None:
        self.extractor = extractor
        self.recognizer = recognizer
        self._tools = tools
        self._model = model
        self._counterparts = counterparts

    def understand(self, text: str, situation: Situation) -> Understanding:
        started = time.perf_counter()
        read = buttons.pressed(text) or self._read_list(text, situation) or self._read(text, situation)
        heard = as_reply(read, situation, self._tools)
        if heard.about.get("by") == "choice":  # its values were read before its tool was known
            message = self.extractor.extract(heard.text, situation.now).about(heard.intent)
            asked = {name: read.about[name] for name in ("llm", "answer", "fallback") if name in read.about}
            heard = replace(heard, mentions=message.mentions, about={**heard.about, **asked})
        about = {**heard.about, "model": self._model, "ms": round((time.perf_counter() - started) * 1000, 2)}
        return replace(heard, about=about)

    def _read_list(self, text: str, situation: Situation) -> Understanding | None:
        if (names := Enumeration.find(text)) is None:
            return None
        heard = self._read(names.shortened, situation)
        goes_on = situation.focus if heard.intent == intents.INFORM and not situation.task else None
        return names.restored(heard, self._tools.get(goes_on.tool if goes_on else heard.intent))

    def _read(self, text: str, situation: Situation) -> Understanding:
        topic = situation.topic
        message = self.extractor.extract(text[:READ_CHARACTERS], situation.now, topic.tool if topic else None)
        if len(text) > READ_CHARACTERS:
            message = replace(message, doubt=1.0)
        heard = _with_doubt(self.recognizer.recognize(message, situation), message)
        if topic and (meant := self._counterparts.meant(heard.intent, message.masked, topic.tool)) != heard.intent:
            heard = replace(heard, intent=meant, mentions=message.about(meant).mentions)
        if only_marks_the_task(heard, message, situation, self._tools):
            heard = replace(heard, intent=intents.INFORM, mentions=message.about(intents.INFORM).mentions)
        if heard.intent == intents.INFORM:
            heard = replace(heard, sure=is_bare(message.about(intents.INFORM), situation))
        if topic and (pointers := self.extractor.pointers.find(message.text)):
            heard = replace(heard, pointer=pointers[-1].value)
        heard = self._with_goals(with_option(heard, situation), message, situation)
        return replace(heard, language=language_of(heard, situation.language))

    def _with_goals(self, heard: Understanding, message: Message, situation: Situation) -> Understanding:
        """The parts are read locally, so a long message costs a language model no more calls than a short one."""
        local, idle = getattr(self.recognizer, "local", self.recognizer), Situation(situation.now)

        def read(text: str) -> Understanding:
            part = self.extractor.extract(text, situation.now)
            return _with_doubt(local.recognize(part, idle), part)

        is_request = (
            heard.intent in (*self._tools, intents.UNSURE, intents.OUT_OF_SCOPE) and intents.PLAN in self._tools
        )
        goals = Goals(self._tools, read, self.extractor).of(message, heard) if is_request else []
        if not goals:
            return heard
        confidence, sure = min(one.confidence for one in goals), all(one.sure for one in goals) and message.doubt < 1
        whole = Understanding(intents.PLAN, confidence, sure, heard.text, about=heard.about)
        return replace(whole, goals=tuple(goals), asides=(*heard.mentions, *heard.asides))


def _with_doubt(heard: Understanding, message: Message) -> Understanding:
    """A condition that may have been missed keeps a write from running unasked, and a yes from counting."""
    if heard.intent == intents.AFFIRM and message.doubt >= DOUBT_FOR_YES:
        return replace(heard, intent=intents.HESITATE, sure=False)
    return replace(heard, sure=heard.sure and message.doubt < DOUBT_FOR_SURE)
