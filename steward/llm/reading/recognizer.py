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
from steward.understanding.binding import is_direct
from steward.understanding.reading import Request
from steward.understanding.recognizers.base import Recognizer
from steward.understanding.situation import Situation
from steward.understanding.translation import option_in
from steward.values.mention import Mention

LEAST_CONFIDENCE = 0.5
ENOUGH_LOCALLY = 0.8
logger = logging.getLogger(__name__)


class LlmRecognizer(Recognizer):
    def __init__(self, client: Client | Playback, local: Recognizer) -> None:
        super().__init__(local.vocabulary, tools := local.tools, local.model)
        self._client, self._local = client, local
        self._question = Question(tools)
        plain = filter(_is_plain, tools.values())
        self._plain_params = {name: param for tool in plain for name, param in params_of(tool).items()}

    @property
    def local(self) -> Recognizer:
        return self._local

    def requests(self, text: str, situation: Situation, meant: str | None = None) -> Sequence[Request]:
        """The model's answer has room for one request, so where the local recogniser finds several, those stand."""
        found = self.local.requests(text, situation, meant)
        if meant or self._is_enough(found):
            return found
        heard = self._ask(text, situation, found[0])
        if len(found) > 1 and heard.about.get("said", heard.intent) in (
            *self.tools,
            intents.UNSURE,
            intents.OUT_OF_SCOPE,
        ):
            return [replace(found[0], about=heard.about), *found[1:]]
        return [heard]

    def _is_enough(self, found: Sequence[Request]) -> bool:
        return False

    def _ask(self, text: str, situation: Situation, local: Request) -> Request:
        question, budget = self._question, self._client.budget()
        recorded = {}

        def read(answer: Mapping[str, Any]) -> Request:
            heard = self._request(text, situation, answer)
            recorded["answer"] = answer  # for `steward replay`
            return heard

        try:
            heard = self._client.ask(question.system, turn(text, situation), question.schema, read, budget)
        except NoAnswer as failure:
            logger.warning("The local recogniser answered in the language model's place: %s", failure)
            heard = replace(local, about={**local.about, "fallback": str(failure)})
        else:
            if heard.confidence < LEAST_CONFIDENCE:
                heard = replace(local, about={**local.about, "fallback": "the model was unsure"})
            else:
                heard = checked(heard, local, situation)
        llm = {"model": self._client.model, "prompt": question.version, **budget.spent}
        about = {"local": local.intent, "local_ranking": local.about.get("ranking", {}), "llm": llm}
        return replace(heard, about={**heard.about, **about, **recorded})

    def _request(self, text: str, situation: Situation, answer: Mapping[str, Any]) -> Request:
        if not 0 <= answer["confidence"] <= 1:
            raise Malformed("confidence is not between 0 and 1")
        intent, tool = answer["intent"], self.tools.get(answer["intent"])
        if tool and tool.writes and not answer["changes_anything"]:
            intent = intents.REMARK
        elif tool and tool.relays:  # this answer has no room for a plan, but the agent loop has
            intent = intents.OPEN_REQUEST
        [message] = self.local.requests(text, situation, intent)  # the values that it finds, given that intent
        about = {"by": "llm", "said": answer["intent"], "changes_anything": answer["changes_anything"]}
        heard = replace(message, intent=intent, confidence=float(answer["confidence"]), doubts=(), about=about)
        heard = replace(heard, mentions=self._mentions(message, situation, intent, answer["values"]))
        for condition in answer["conditions"]:
            heard = with_condition(heard, condition, situation.task)
        return _with_choice(heard, answer["option"], situation)

    def _mentions(
        self, message: Request, situation: Situation, intent: str, values: Sequence[Mapping[str, Any]]
    ) -> tuple[Mention, ...]:
        """A value counts only under a name that its tool has, since two tools may use one name differently."""
        topic = situation.topic
        tool = self.tools.get(topic.tool if topic and intent in intents.REPLIES else intent)
        is_plain = tool is None or _is_plain(tool)
        params = (self._plain_params if is_plain else {}) | (params_of(tool) if tool else {})
        has_minutes = bool(tool and any(param.unit == "minutes" for param in tool.params.values()))
        reader = ValueReader(params, has_minutes, self.vocabulary, message, situation)
        named = [one for one in values if one["name"] in params or one["name"] not in self._question.params]
        given = [mention for one in named if (mention := reader.mention(one))]
        if tool and not is_plain:
            return added(given, message, tool)
        given = [one for one in given if one.entity != "length" or "days" in one.value]
        records = {param.entity for param in params.values() if param.names_record}
        return merged(given, message, records, situation.asked in params and params[situation.asked].role == END)


class CascadeRecognizer(LlmRecognizer):
    def _is_enough(self, found: Sequence[Request]) -> bool:
        return all(one.intent != intents.UNSURE and one.confidence >= ENOUGH_LOCALLY for one in found)


def _is_plain(tool: Tool) -> bool:
    """Whether it takes only days and listed values, as a booking does, and so nothing that the reader marks."""
    asked = params_of(tool).values()
    return any(one.kind is date or one.options for one in asked) and not any(map(is_direct, asked))


def _with_choice(heard: Request, option: int | None, situation: Situation) -> Request:
    """Where the message picks by number, that is read from its words."""
    picks = heard.intent == intents.INFORM or (situation.task and heard.intent == situation.task.tool)
    if picks and option and 0 < option <= len(situation.options) and not option_in(heard, len(situation.options)):
        return replace(heard, option=int(option))
    return heard
