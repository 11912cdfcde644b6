"""Turns a model's values into mentions, as strictly as the local reader would."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from steward.kernel.tools.tool import Param
from steward.llm.errors import Malformed
from steward.llm.reading.quotes import quoted
from steward.understanding.reading import Request
from steward.understanding.situation import Situation
from steward.understanding.vocabulary import Vocabulary
from steward.values import find_values
from steward.values.mention import Mention
from steward.values.when import When, as_value

ISO_DATE = re.compile(r"(19|20)[0-9]{2}-[0-9]{2}-[0-9]{2}")
LENGTH = re.compile(r"([1-9][0-9]{0,3})(?: (day|minute)s?)?")


@dataclass(frozen=True)
class ValueReader:
    """`params` are those of the tool that the message is about. A bare length is in days, unless it `has_minutes`."""

    params: Mapping[str, Param]
    has_minutes: bool
    vocabulary: Vocabulary
    message: Request
    situation: Situation

    def mention(self, given: Mapping[str, Any]) -> Mention | None:
        """None if the value only repeats the pending state."""
        name, written = given["name"], given["value"].strip()
        found = self._typed(name, written)
        same = (one for one in self.message.mentions if (one.entity, one.value) == (found.entity, found.value))
        place = next(same, None) or quoted(given["quote"], self.message.text) or quoted(written, self.message.text)
        if place:
            describes = name in self.params and self.params[name].identifies
            role = "old" if given["old"] and not describes else found.role
            return replace(found, start=place.start, end=place.end, text=place.text, role=role)
        if written in self._held():
            return None
        raise Malformed(f"the quote for {name} is not in the message")

    def _typed(self, name: str, written: str) -> Mention:
        param = self.params.get(name)
        if param is None:
            length = LENGTH.fullmatch(written)
            if not length or (self.has_minutes and not length[2]):
                raise Malformed(f"{name} is not a whole number followed by days or minutes")
            value = {f"{length[2] or 'day'}s": int(length[1])}
            return Mention("length", value, role=None if name == "length" else name)
        read = self._record_id if param.names_record else self._name
        read = self._when if param.kind is When else self._day if param.entity == "time" else read
        return Mention(param.entity, read(param, written), role=param.role)

    def _when(self, param: Param, written: str) -> Any:
        if ISO_DATE.fullmatch(written):
            return self._day(param, written)
        try:
            When.of(written)
        except ValueError:
            raise Malformed(f"{param.name} is not a time in ISO 8601") from None
        return as_value(written)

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
