"""Everything that asks a language model. docs/llm.md describes it. Importing this package does not import `openai`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from steward.agent.settings import LlmSettings

if TYPE_CHECKING:
    from steward.kernel.tools import Tool
    from steward.language.recognizers import Recognizer
    from steward.language.recognizers.vector import VectorRecognizer
    from steward.language.vocabulary import Vocabulary


def check_settings() -> None:
    """Raises `SetupError` if the environment does not say which model to ask, and how."""
    LlmSettings.from_environment()


def recognizer_with_llm(
    name: str, local: VectorRecognizer, vocabulary: Vocabulary, tools: Mapping[str, Tool]
) -> Recognizer:
    """`name` is llm or cascade."""
    from steward.agent.client import Client
    from steward.agent.recognizer import CascadeRecognizer, LlmRecognizer

    kind = {"llm": LlmRecognizer, "cascade": CascadeRecognizer}[name]
    return kind(Client(LlmSettings.from_environment()), local, vocabulary, tools)
