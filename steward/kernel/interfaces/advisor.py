"""One small typed question to a language model, for a skill that can use one and works without."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Protocol


class Advisor(Protocol):
    def ask(self, instructions: str, data: Mapping[str, Any], fields: Mapping[str, str]) -> dict[str, str] | None:
        """A string for each of `fields`, which maps a name to what it should hold. None if the model fails.

        It waits for the network, so never call it inside a transaction. The answer is a model's word: check it.
        """


@dataclass(frozen=True)
class Consultation:
    """What a write would ask before its proposal. The answer joins `kept`, and is stored as the argument `param`."""

    instructions: str
    data: Mapping[str, Any]
    fields: Mapping[str, str]
    param: str
    kept: Mapping[str, str]
