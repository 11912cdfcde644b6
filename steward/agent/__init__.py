"""Everything that asks a language model. docs/llm.md describes it. Importing this package does not import `openai`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from steward.agent.settings import LlmSettings

if TYPE_CHECKING:
    from steward.kernel.tools.tool import Tool
    from steward.language.recognizers import Recognizer
    from steward.language.recognizers.vector import VectorRecognizer
    from steward.language.vocabulary import Vocabulary


def check_settings() -> None:
    """Raises `SetupError` if the environment does not say which model to ask, and how."""
    LlmSettings.from_environment()


def recognizer_with_llm(
    name: str,
    local: VectorRecognizer,
    vocabulary: Vocabulary,
    tools: Mapping[str, Tool],
    recorded: Mapping[str, Any] | None = None,
) -> Recognizer:
    """`name` is llm or cascade. Given the `about` that a trace `recorded`, it answers from that and asks nobody."""
    from steward.agent.client import Client
    from steward.agent.playback import Playback
    from steward.agent.recognizer import CascadeRecognizer, LlmRecognizer

    kind = {"llm": LlmRecognizer, "cascade": CascadeRecognizer}[name]
    client = Client(LlmSettings.from_environment()) if recorded is None else Playback(recorded)
    return kind(client, local, vocabulary, tools)
