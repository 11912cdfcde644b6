"""Reads a past message again, with the model of that day and with today's. It calls no tool, and writes nothing."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from math import isclose
from pathlib import Path
from typing import Any

from steward.devtools.review.turns import PastTurn, spoken_in
from steward.kernel.errors import SetupError
from steward.kernel.tools.tool import Tool
from steward.llm import recognizer_with_llm
from steward.llm.settings import LlmSettings
from steward.runtime.model import recognition
from steward.runtime.model.versions import WITH_LLM, Archive, Versions, together
from steward.settings import Settings
from steward.understanding.archive import chosen_recognizer, newest_model
from steward.understanding.reading import Reading
from steward.understanding.recognizers.base import Recognizer
from steward.understanding.situation import Situation, as_words

TOLERANCE = 0.005  # another processor rounds an encoder's sums differently


@dataclass(frozen=True)
class Rereading:
    """A past message, read again.

    `changed` gives a version's value then and now. With no `heard`, `note` says why; otherwise, how.
    """

    model: Path | None = None
    heard: Reading | None = None
    changed: Mapping[str, tuple[str | None, str | None]] | None = None
    differs: Sequence[str] = ()
    note: str | None = None


class Replay:
    def __init__(self, settings: Settings, tools: Mapping[str, Tool], conversation: Sequence[PastTurn]) -> None:
        self._settings, self._tools, self.turn = settings, tools, conversation[-1]
        judgment = self.turn.judgment
        if "situation" not in judgment:
            raise SetupError(f"Trace {self.turn.id} is from an earlier Steward, which kept too little for a replay.")
        self.versions: Versions = judgment["versions"]
        self.situation = Situation.from_json(judgment["situation"], spoken_in(conversation[:-1]))
        self.recorded = self.turn.heard
        self._archive, self._load = cache(Archive.read), cache(self._recognizer)

    def then(self) -> Rereading:
        """Read the message with the model and recogniser that the trace names.

        A language model's answer is the recorded one.
        """
        folder, wanted = self._settings.project / "models", self.versions["model"]
        alike = []
        for archive in self._archives(folder):
            alike += [archive] if archive.versions["model"] == wanted else []
            if archive.rasa_id == self.turn.judgment.get("rasa_model") and archive in alike:
                return self._reread(archive, self.versions["recognizer"], is_live=False)
        if not alike:
            return Rereading(note=f"model {wanted} is no longer in {folder}")
        return self._reread(alike[0], self.versions["recognizer"], is_live=False)

    def today(self, model: Path | None = None) -> Rereading:
        """Read the message with the newest model, or the one named.

        A language model is asked only if one is configured.
        """
        if (model := model or newest_model(self._settings.project)) is None:
            return Rereading(note="there is no model; `steward train` makes one")
        return self._reread(
            self._archive(model),
            chosen_recognizer(self._settings),
            is_live=bool(LlmSettings.if_configured(self._settings.environment)),
        )

    def _archives(self, folder: Path) -> Iterator[Archive]:
        for path in sorted(folder.rglob("*.tar.gz"), key=lambda path: -path.stat().st_mtime):
            with suppress(SetupError):  # someone else's archive
                yield self._archive(path)

    def _reread(self, archive: Archive, recognizer: str, *, is_live: bool) -> Rereading:
        versions = together(archive.versions, recognizer, self._tools, self._settings)
        if recognizer in WITH_LLM and not is_live and "llm" in self.versions:
            versions["llm"] = self.versions["llm"]
        names = [name for name in {**self.versions, **versions} if name != "release"]
        pairs = {name: (self.versions.get(name), versions.get(name)) for name in names}
        changed = {name: (old, new) for name, (old, new) in pairs.items() if old != new}
        try:
            heard = self._understand(archive.path, recognizer, is_live)
        except SetupError as error:
            return Rereading(archive.path, changed=changed, note=str(error).removesuffix("."))
        return Rereading(archive.path, heard, changed, differences(self.recorded, heard), _source(heard, is_live))

    def _understand(self, model: Path, recognizer: str, is_live: bool) -> Reading:
        if self.recorded.about.get("by") == "control":
            raise SetupError("a control of the web page gave its commands, so no model read it")
        situation = self.situation
        tasks = (situation.task, situation.focus, situation.suggested, *situation.steps)
        if gone := [task.tool for task in tasks if task and task.tool not in self._tools]:
            raise SetupError(f"the turn was about {gone[0]}, a tool that this project no longer has")
        return self._load(model, recognizer, is_live and recognizer in WITH_LLM).read(
            as_words(self.turn.text), situation
        )

    def _recognizer(self, model: Path, recognizer: str, is_live: bool) -> Recognizer:
        plays_back = recognizer in WITH_LLM and not is_live
        try:
            loaded = recognition.load_from_model("vector" if plays_back else recognizer, self._tools, model)
        except (OSError, LookupError, TypeError, ValueError) as error:
            raise SetupError(f"today's code cannot load {model.name}: {error!r}") from error
        return recognizer_with_llm(recognizer, loaded, self.recorded.about) if plays_back else loaded


def differences(old: Reading, new: Reading) -> list[str]:
    """The names of the fields that differ."""
    before, after = _comparable(old), _comparable(new)
    names = [name for name in before if before[name] != after[name]]
    return names if isclose(old.confidence, new.confidence, abs_tol=TOLERANCE) else [*names, "confidence"]


def _comparable(heard: Reading) -> dict[str, Any]:
    return {name: value for name, value in heard.to_json().items() if name not in ("about", "confidence")}


def _source(heard: Reading, is_live: bool) -> str | None:
    if "llm" not in heard.about:
        return None
    if "answer" not in heard.about:
        return f"the local recogniser stood in for the language model: {heard.about.get('fallback')}"
    return (
        f"{heard.about['llm']['model']} was asked"
        if is_live
        else "from the language model's recorded answer; none was asked"
    )
