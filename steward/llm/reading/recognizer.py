"""The llm and cascade recognisers. The model proposes a reading, and the local recogniser stands behind it."""

from __future__ import annotations

import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from steward.kernel.tools.tool import Tool
from steward.llm.client import Client
from steward.llm.errors import Malformed, NoAnswer
from steward.llm.reading.checks import checked
from steward.llm.reading.conditions import with_condition
from steward.llm.reading.merging import END, added, merged
from steward.llm.reading.playback import Playback
from steward.llm.reading.question import Question, params_of, turn
from steward.llm.reading.values import ValueReader
from steward.understanding import intents
from steward.understanding.context import with_option
from steward.understanding.extractor import Message
from steward.understanding.recognizers import reading
from steward.understanding.recognizers.vector import VectorRecognizer
from steward.understanding.takers import is_direct
from steward.understanding.understanding import Situation, Understanding
from steward.understanding.vocabulary import Vocabulary
from steward.values.mention import Mention

LEAST_CONFIDENCE = 0.5
ENOUGH_LOCALLY = 0.8  # on the validation set, a quarter of the messages lie below it, with most of the misses
NO_REQUEST = "remark"
logger = logging.getLogger(__name__)


class LlmRecognizer:
    def __init__(
        self, client: Client | Playback, local: VectorRecognizer, vocabulary: Vocabulary, tools: Mapping[str, Tool]
    ) -> None:
        self._client = client
        self.local = local
        self._vocabulary = vocabulary
        self._tools = tools
        self._question = Question(tools)
        plain = filter(_is_plain, tools.values())
        self._plain_params = {name: param for tool in plain for name, param in params_of(tool).items()}

    def recognize(self, message: Message, situation: Situation) -> Understanding:
        return self._ask(message, situation, self.local.recognize(message, situation))

    def _ask(self, message: Message, situation: Situation, local: Understanding) -> Understanding:
        question, budget = self._question, self._client.budget()
        recorded = {}

        def read(answer: Mapping[str, Any]) -> Understanding:
            heard = self._read(message, situation, answer)
            recorded["answer"] = answer  # for `steward replay`
            return heard

        try:
            heard = self._client.ask(question.system, turn(message.text, situation), question.schema, read, budget)
        except NoAnswer as failure:
            logger.warning("The local recogniser answered in the language model's place: %s", failure)
            heard = replace(local, about={**local.about, "fallback": str(failure)})
        else:
            if heard.confidence < LEAST_CONFIDENCE:
                heard = replace(local, about={**local.about, "fallback": "the model was unsure"})
            else:
                consents = situation.task is not None and self.local.consent.agrees(message, situation.task.tool)
                heard = checked(heard, local, consents, situation, self._tools)
        llm = {"model": self._client.model, "prompt": question.version, **budget.spent}
        about = {"local": local.intent, "local_ranking": local.about.get("ranking", {}), "llm": llm}
        return replace(heard, about={**heard.about, **about, **recorded})

    def _read(self, message: Message, situation: Situation, answer: Mapping[str, Any]) -> Understanding:
        if not 0 <= answer["confidence"] <= 1:
            raise Malformed("confidence is not between 0 and 1")
        intent, tool = answer["intent"], self._tools.get(answer["intent"])
        if tool and tool.writes and not answer["changes_anything"]:
            intent = NO_REQUEST
        elif tool and tool.relays:  # this answer has no room for a plan, but the agent loop has
            intent = intents.OPEN_REQUEST
        message = message.about(intent)
        about = {"by": "llm", "said": answer["intent"], "changes_anything": answer["changes_anything"]}
        heard = reading(message, intent, float(answer["confidence"]), **about)
        heard = replace(heard, mentions=self._mentions(message, situation, intent, answer["values"]))
        for condition in answer["conditions"]:
            heard = with_condition(heard, condition, situation.task)
        return _with_choice(heard, answer["option"], situation)

    def _mentions(
        self, message: Message, situation: Situation, intent: str, values: Sequence[Mapping[str, Any]]
    ) -> tuple[Mention, ...]:
        """A value counts only under a name that its tool has, since two tools may use one name differently."""
        topic = situation.topic
        tool = self._tools.get(topic.tool if topic and intent in intents.REPLIES else intent)
        is_plain = tool is None or _is_plain(tool)
        params = (self._plain_params if is_plain else {}) | (params_of(tool) if tool else {})
        has_minutes = bool(tool and any(param.unit == "minutes" for param in tool.params.values()))
        reader = ValueReader(params, has_minutes, self._vocabulary, message, situation)
        named = [one for one in values if one["name"] in params or one["name"] not in self._question.params]
        given = [mention for one in named if (mention := reader.mention(one))]
        if tool and not is_plain:
            return added(given, message, tool)
        given = [one for one in given if one.entity != "length" or "days" in one.value]
        records = {param.entity for param in params.values() if param.names_record}
        return merged(given, message, records, situation.asked in params and params[situation.asked].role == END)


class CascadeRecognizer(LlmRecognizer):
    def recognize(self, message: Message, situation: Situation) -> Understanding:
        local = self.local.recognize(message, situation)
        if local.intent != intents.UNSURE and (local.sure or local.confidence >= ENOUGH_LOCALLY):
            return local
        return self._ask(message, situation, local)


def _is_plain(tool: Tool) -> bool:
    """Whether it takes only days and listed values, as a booking does, and so nothing that a skill's tagger marks."""
    return any(one.kind is date or one.options for one in tool.params.values()) and not any(
        map(is_direct, tool.params.values())
    )


def _with_choice(heard: Understanding, option: int | None, situation: Situation) -> Understanding:
    """Where the message picks by number, the interpreter reads that itself."""
    picks = heard.intent == intents.INFORM or (situation.task and heard.intent == situation.task.tool)
    if picks and option and 0 < option <= len(situation.options) and with_option(heard, situation).option is None:
        return replace(heard, option=int(option))
    return heard
