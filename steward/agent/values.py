"""Turns a model's values into mentions, as strictly as the extractor would."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from steward.agent.errors import Malformed
from steward.agent.quotes import quoted
from steward.kernel.tools import Param
from steward.language.extractor import Message
from steward.language.mention import Mention
from steward.language.understanding import Situation
from steward.language.values import find_values
from steward.language.vocabulary import Vocabulary

ISO_DATE = re.compile(r"(19|20)[0-9]{2}-[0-9]{2}-[0-9]{2}")
DAYS = re.compile(r"[1-9][0-9]{0,3}")


@dataclass(frozen=True)
class ValueReader:
    params: Mapping[str, Param]
    vocabulary: Vocabulary
    message: Message
    situation: Situation

    def mention(self, given: Mapping[str, Any]) -> Mention | None:
        """None if the value only repeats the pending state."""
        name, written = given["name"], given["value"].strip()
        found = self._typed(name, written)
        same = (one for one in self.message.mentions if (one.entity, one.value) == (found.entity, found.value))
        place = next(same, None) or quoted(given["quote"], self.message.text) or quoted(written, self.message.text)
        if place:
            role = "old" if given["old"] else found.role
            return replace(found, start=place.start, end=place.end, text=place.text, role=role)
        if written in self._held():
            return None
        raise Malformed(f"the quote for {name} is not in the message")

    def _typed(self, name: str, written: str) -> Mention:
        param = self.params.get(name)
        if param is None:
            if not DAYS.fullmatch(written):
                raise Malformed(f"{name} is not a whole number of days")
            return Mention("length", {"days": int(written)}, role=None if name == "length" else name)
        read = self._day if param.entity == "time" else self._record_id if param.names_record else self._name
        return Mention(param.entity, read(param, written), role=param.role)

    def _day(self, param: Param, written: str) -> Any:
        """The grammar reads it, so 30 February is refused with the usual reason."""
        found = find_values(written, self.situation.now) if ISO_DATE.fullmatch(written) else []
        if found and (found[0].value == {"date": written} or "invalid" in found[0].value):
            return found[0].value
        raise Malformed(f"{param.name} is not a date in the form YYYY-MM-DD")

    def _record_id(self, param: Param, written: str) -> str:
        """An id that the user typed cannot be swapped for one from the options or the pending state."""
        typed = any(one.entity == param.entity for one in self.message.mentions)
        for source in (self.message.text, *(() if typed else (*self.situation.options, *self._held()))):
            ids = [one for one in self.vocabulary.find(source) if one.entity == param.entity]
            place = quoted(written, source)
            if place and any(one.text == place.text for one in ids):
                return self.vocabulary.value_of(param.entity, place.text)
            if place and param.entity not in self.vocabulary.entities:
                return place.text
        raise Malformed(f"{param.name} is no id in the message, the options or the pending state")

    def _name(self, param: Param, written: str) -> str:
        value = self.vocabulary.value_of(param.entity, written)
        if value in self.vocabulary.spellings(param.entity) or value in self._held():
            return value
        if place := quoted(written, self.message.text):
            return place.text
        raise Malformed(f"{param.name} is no name that we know, so it must be written exactly as in the message")

    def _held(self) -> list[str]:
        tasks = [task for task in (self.situation.task, self.situation.focus) if task]
        return [value for task in tasks for value in task.arguments.values() if isinstance(value, str)]
