"""What a reviewer says that a turn meant, and the files that follow from it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from difflib import get_close_matches
from functools import cached_property
from typing import Any, get_origin

from steward.devtools.review.annotations import marks_for, on_one_line
from steward.devtools.review.cases import with_case, with_context
from steward.devtools.review.files import EditedFile, Quoted
from steward.devtools.review.lessons import ExampleFiles, intents_in
from steward.devtools.review.masking import Masker
from steward.devtools.review.turns import PastTurn
from steward.kernel.errors import SetupError
from steward.kernel.io.decoding import load_json
from steward.kernel.tools.tool import Tool
from steward.settings import Settings
from steward.understanding import intents
from steward.understanding.archive import chosen_recognizer, newest_model
from steward.understanding.conditions import CONDITION
from steward.understanding.training.examples import Example
from steward.values.mention import Mention
from steward.values.text import HAN, fold

LONGEST_EXAMPLE = 600


def intents_of(settings: Settings, tools: Mapping[str, Tool]) -> list[str]:
    """Return the tools, the shared intents, and the project's ordinary Rasa intents that have examples."""
    return list(dict.fromkeys([*tools, *intents.SHARED, *sorted(intents_in(settings.data))]))


class Review:
    """A reviewer's reading of a turn, which gives drafts of files and saves none. `params` are NAME=VALUE."""

    def __init__(
        self,
        settings: Settings,
        tools: Mapping[str, Tool],
        conversation: Sequence[PastTurn],
        mask: Masker,
        intent: str,
        params: Sequence[str] = (),
        *,
        general: bool = False,
    ) -> None:
        self._settings, self._tools, self.intent = settings, tools, intent
        self._turns, self.turn, self._mask = with_context(conversation), conversation[-1], mask
        for turn in self._turns:  # so that a stand-in is known as one when the reviewer types it
            self._mask(turn.text)
        if self.turn.heard.about.get("by") in ("button", "control"):
            raise SetupError("A pressed button cannot be misread. Review the message before it, and dismiss this turn.")
        if intent not in (*tools, *intents.SHARED) and intent not in (known := intents_of(settings, tools)):
            near = get_close_matches(intent, known, 3)
            raise SetupError(
                f"There is no intent {intent!r}. "
                + (f"Did you mean {' or '.join(near)}?" if near else f"There are {', '.join(known)}.")
            )
        topic = self.turn.situation.topic
        self.tool = tools.get(topic.tool if topic and intent in intents.REPLIES else intent)
        self._params = self._read(params)
        self.shelf = ExampleFiles.for_reading(settings.data, intent, self.turn.situation, tools, general=general)

    def case(self, *, from_demo: bool) -> EditedFile | None:
        """Return the test file with this case added, or None if it is there already."""
        expected: dict[str, Any] = {"intent": self.intent} | ({"params": self._params} if self._params else {})
        return with_case(self._settings.project, self._turns, expected, self._mask, from_demo)

    @cached_property
    def example(self) -> Example:
        """The turn as a training example, with the marks that are known."""
        text = on_one_line(self._mask(self.turn.text))
        if self.intent in (intents.UNSURE, intents.PLAN):
            raise SetupError(f"{self.intent} is learnt from no examples, so this turn can only be a case.")
        if not 0 < len(text) <= LONGEST_EXAMPLE:
            raise SetupError(f"An example has 1 to {LONGEST_EXAMPLE} characters, so this turn can only be a case.")
        if self.turn.situation.unsure and self.turn.heard.about.get("by") == "choice" and self.intent in self._tools:
            raise SetupError("This turn only answers “did you mean…?”. The message before it is the example.")
        marks = marks_for(text, self._found(text), self.tool, self._params, self.shelf.examples())
        return Example(text, self.intent, marks)

    def annotated(self, line: str) -> Example:
        """Return the example with the reviewer's own marks, given in Rasa's markup."""
        try:
            given = Example.parse(self._mask(line.strip()), self.intent)
        except (ValueError, KeyError):
            raise SetupError('A mark is [words](entity) or [words]{"entity": "…", "role": "…"}.') from None
        if fold(given.text) != fold(self.example.text):
            raise SetupError(f"Without its marks, the example must read: {self.example.text}")
        known = {mark.entity for one in self.shelf.examples() for mark in one.marks} | {CONDITION}
        if strange := sorted({str(mark.entity) for mark in given.marks} - known):
            raise SetupError(f"The examples beside it mark {', '.join(sorted(known))}, and no {strange[0]}.")
        return replace(given, text=self.example.text)

    def lesson(self, example: Example) -> EditedFile | None:
        """Return the examples' file with this one added, or None if it is there already."""
        is_chinese = HAN.search(example.text) and self.turn.heard.language != "en"
        return self.shelf.with_example(example, "zh" if is_chinese else "en")

    def _found(self, text: str) -> list[Mention]:
        """Return the message's values under the right intent.

        If another intent was read, the recogniser is asked what it would have found.
        """
        heard, situation = self.turn.heard, self.turn.situation
        if heard.intent != self.intent and (model := newest_model(self._settings.project)):
            from steward.runtime.model.recognition import load_from_model

            name = "rules" if chosen_recognizer(self._settings) == "rules" else "vector"
            [request] = load_from_model(name, self._tools, model).requests(text, situation, self.intent)
            return [*request.mentions, *request.asides]
        found = [(one, on_one_line(self._mask(one.text))) for one in (*heard.mentions, *heard.asides)]
        return [replace(one, text=words, value=words if one.is_text else one.value) for one, words in found]

    def _read(self, params: Sequence[str]) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for pair in params:
            name, _, text = map(str.strip, pair.partition("="))
            if not text:
                raise SetupError(f"{pair!r} is not NAME=VALUE.")
            if not self.tool or name not in self.tool.params:
                has = f"It has {', '.join(self.tool.params)}." if self.tool and self.tool.params else "It has none."
                raise SetupError(f"{self.tool.name if self.tool else self.intent} has no parameter {name!r}. {has}")
            value = _value_of(self._mask(text))
            is_item = get_origin(self.tool.params[name].kind) is list and not isinstance(value, list)
            values[name] = [*values.get(name, ()), value] if is_item else value
        return values


def _value_of(text: str) -> Any:
    """Parse a list, a mapping or a flag as JSON. Anything else stays text."""
    try:
        value = load_json(text)
    except (ValueError, RecursionError):
        return Quoted(text)
    return value if isinstance(value, list | dict | bool) else Quoted(text)
