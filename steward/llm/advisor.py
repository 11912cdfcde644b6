"""The kernel's `Advisor`, answered by the configured model."""

from __future__ import annotations

import json
import logging
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from steward.kernel.io.plain import plain
from steward.llm.errors import NoAnswer
from steward.llm.settings import LlmSettings

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class LlmAdvisor:
    settings: LlmSettings

    def ask(self, instructions: str, data: Mapping[str, Any], fields: Mapping[str, str]) -> dict[str, str] | None:
        # Every command builds an advisor, and few ask it anything.
        from steward.llm.client import client_for
        from steward.llm.prompt import Prompt
        from steward.llm.schemas import record

        client = client_for(self.settings)
        system = Prompt("advise").system(instructions=instructions, fields=fields)
        schema = record(**{name: {"type": "string"} for name in fields})
        try:
            return client.ask(system, json.dumps(plain(data), ensure_ascii=False), schema, dict, client.budget())
        except NoAnswer as failure:
            logger.warning("The language model gave no advice: %s", failure)
            return None
