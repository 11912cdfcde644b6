"""Rasa's message processor, with less work for each turn."""

from __future__ import annotations

import tempfile
from functools import cached_property
from pathlib import Path
from typing import Any

from rasa.core.nlg import TemplatedNaturalLanguageGenerator
from rasa.core.processor import MessageProcessor
from rasa.engine.loader import load_predict_graph_runner
from rasa.engine.storage.local_model_storage import LocalModelStorage
from rasa.shared.core.events import ActionExecutionRejected, ReminderCancelled, ReminderScheduled
from rasa.shared.core.trackers import DialogueStateTracker

from steward.runtime.speed.actions import extracts_slots, quicker
from steward.runtime.speed.graph import DirectRunner
from steward.runtime.speed.local_actions import LocalActions
from steward.server.threads import in_one_thread, on_loop


class TurnProcessor(MessageProcessor):
    @classmethod
    def in_place_of(cls, loaded: MessageProcessor) -> TurnProcessor:
        """Take over the model and the stores of a processor, such as the one that `rasa run` has made."""
        processor: TurnProcessor = object.__new__(cls)
        processor.__dict__ = dict(vars(loaded))
        return processor

    @staticmethod
    def _load_model(model_path: Path) -> tuple[str, Any, Any]:
        with tempfile.TemporaryDirectory(prefix="steward-") as folder:
            metadata, runner = load_predict_graph_runner(Path(folder), model_path, LocalModelStorage, DirectRunner)
        return model_path.name, metadata, runner

    @property
    def stays_here(self) -> bool:
        """Whether a turn calls on no other server of Rasa's, and so can run `in_one_thread`."""
        has_own_words = type(self.nlg) is TemplatedNaturalLanguageGenerator and not self.http_interpreter
        return has_own_words and isinstance(self.action_endpoint, LocalActions)

    async def execute_side_effects(self, events: Any, *arguments: Any) -> None:
        effects = super().execute_side_effects(events, *arguments)
        needs_scheduler = any(isinstance(event, ReminderScheduled | ReminderCancelled) for event in events)
        await (on_loop(effects) if needs_scheduler else effects)

    async def parse_message(self, *arguments: Any, **options: Any) -> Any:
        """Parse in a thread. A graph component cannot await, so a slow one would stall every conversation."""
        parsing = super().parse_message(*arguments, **options)
        return await parsing if self.http_interpreter else await in_one_thread(parsing)

    async def run_action_extract_slots(self, output_channel: Any, tracker: DialogueStateTracker) -> Any:
        return await super().run_action_extract_slots(output_channel, tracker) if self._extracts_slots else tracker

    def predict_next_with_tracker_if_should(self, tracker: DialogueStateTracker) -> tuple[Any, Any]:
        action, prediction = super().predict_next_with_tracker_if_should(tracker)
        return quicker(action, extracts_slots=self._extracts_slots), prediction

    def _log_action_on_tracker(self, tracker: DialogueStateTracker, action: Any, events: Any, prediction: Any) -> None:
        """Add the action and its events to the tracker, without the deep copies that Rasa makes for its debug lines."""
        if not any(isinstance(event, ActionExecutionRejected) for event in events or ()):
            tracker.update_with_events(prediction.events, self.domain)
            tracker.update(action.event_for_successful_execution(prediction))
        tracker.update_with_events(events or [], self.domain)

    def _check_for_unseen_features(self, parse_data: Any) -> None:
        """Leave it to Rasa only if it will warn, since it builds an empty domain to compare with."""
        intent, entities = parse_data["intent"]["name"], {one["entity"] for one in parse_data["entities"] or ()}
        if intent not in self.domain.intent_properties or not entities.issubset(self.domain.entities):
            super()._check_for_unseen_features(parse_data)

    @staticmethod
    def _log_slots(tracker: DialogueStateTracker) -> None:
        """Log nothing. Rasa formats every slot for a debug line, and the trace has them."""

    @cached_property
    def _extracts_slots(self) -> bool:
        return extracts_slots(self.domain)
