"""Two changes to how Rasa runs a turn. Neither changes a result."""

from __future__ import annotations

import asyncio
from typing import Any

import jsonschema
from rasa.core.actions.action import RemoteAction
from rasa.core.processor import MessageProcessor

_ACTION_RESULT = jsonschema.Draft202012Validator(RemoteAction.action_response_format_spec())


def tune(processor: MessageProcessor) -> None:
    parse = processor.parse_message

    async def parse_off_the_loop(*arguments: Any, **options: Any) -> Any:
        """A graph component cannot await, so a slow one would stall every conversation."""
        return await asyncio.to_thread(asyncio.run, parse(*arguments, **options))

    processor.parse_message = parse_off_the_loop
    # Rasa checks the schema itself again on every call, which takes longer than the action.
    RemoteAction._validate_action_result = lambda _, result: _ACTION_RESULT.validate(result)
