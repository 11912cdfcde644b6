"""A pipeline component that stands in for Rasa's `DucklingEntityExtractor`, and needs no server."""

from __future__ import annotations

from typing import Any
from zoneinfo import ZoneInfo

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.extractors.duckling_entity_extractor import convert_duckling_format_to_rasa
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message

from steward.kernel.io.decoding import well_formed
from steward.runtime.trackers import ConversationTracker
from steward.settings import Settings
from steward.values.duckling import DIMENSIONS, duckling_values


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR, is_trainable=False)
class DucklingEntities(GraphComponent):
    """Finds its `dimensions` with Steward's grammar, in the conversation's time zone."""

    def __init__(self, config: dict[str, Any]) -> None:
        self._dimensions, self._settings = config["dimensions"] or DIMENSIONS, Settings.from_environment()

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {"dimensions": None}

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> DucklingEntities:
        return cls(config)

    def process(self, messages: list[Message], tracker: DialogueStateTracker | None = None) -> list[Message]:
        zone = tracker.timezone if isinstance(tracker, ConversationTracker) else self._settings.timezone
        now = self._settings.now().astimezone(ZoneInfo(zone))
        for message in messages:
            values = duckling_values(well_formed(message.get("text") or ""), now, self._dimensions)
            matches = [{**vars(one), "dim": one.entity} for one in values]
            # Actions pick out Duckling's entities by this name.
            found = [one | {"extractor": "DucklingEntityExtractor"} for one in convert_duckling_format_to_rasa(matches)]
            message.set("entities", [*message.get("entities", []), *found], add_to_output=True)
        return messages
