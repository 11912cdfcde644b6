"""A classifier from `steward distill` in place of the vector recogniser's own."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from steward.kernel.errors import SetupError
from steward.kernel.tools.tool import Tool
from steward.understanding import intents
from steward.understanding.extractor import Message
from steward.understanding.model.classifier import Classifier
from steward.understanding.recognizers.vector import VectorRecognizer
from steward.understanding.understanding import Situation

NEVER = 2.0  # above any confidence


class StudentRecognizer(VectorRecognizer):
    """The reply model still judges a yes. A student's confidence runs high, so none of its writes is sure."""

    name = "student"

    def __init__(self, folder: Path, tools: Mapping[str, Tool], student: Path | None) -> None:
        if student is None:
            raise SetupError("Set STEWARD_STUDENT to a folder that `steward distill` wrote.")
        try:
            self._student = Classifier.load(student)
        except ValueError as error:
            raise SetupError(str(error)) from error
        if foreign := [label for label in self._student.labels if label not in (*tools, *intents.SHARED)]:
            raise SetupError(f"{student} has labels that are no intents of this assistant: {', '.join(foreign)}.")
        super().__init__(folder, tools)
        self.thresholds = replace(self.thresholds, sure=NEVER, sure_note=NEVER)

    def _chances(self, message: Message, situation: Situation) -> dict[str, float]:
        return dict.fromkeys(intents.REPLIES, 0.0) | self._student.probabilities(message.text)
