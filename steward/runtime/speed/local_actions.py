"""An action endpoint inside Rasa's process."""

from __future__ import annotations

import json
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from rasa.core.actions.action import ActionExecutionRejection as RejectedInRasa
from rasa.utils.endpoints import EndpointConfig
from rasa_sdk.executor import ActionExecutor
from rasa_sdk.interfaces import ActionExecutionRejection

from steward.runtime.actions import StewardAction
from steward.server.threads import on_loop


class LocalActions(EndpointConfig):
    """Runs the project's `actions` package here, just as `rasa run actions` would."""

    def __init__(self, project: Path) -> None:
        super().__init__(url="in-process")
        sys.path.insert(0, str(project))
        self._executor = ActionExecutor()
        self._executor.register_package("actions")

    def is_ours(self, name: str) -> bool:
        """Whether the action runs Steward's code alone."""
        return getattr(self._executor.actions.get(name), "__func__", None) is StewardAction.run

    async def request(self, *_: Any, **options: Any) -> Any:
        """Run any action on the event loop, and through JSON as over HTTP, so that it cannot change the tracker."""
        call = options["json"]
        return await on_loop(self.run({**call, "tracker": json.loads(json.dumps(call["tracker"]))}))

    async def run(self, call: Mapping[str, Any]) -> Any:
        try:
            return json.loads(json.dumps(await self._executor.run(call)))
        except ActionExecutionRejection as rejection:
            raise RejectedInRasa(rejection.action_name, rejection.message) from rejection
