"""Rasa's side of a custom action and of a form, with less work for each call."""

from __future__ import annotations

import copy
from collections import deque
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import jsonschema
from rasa.core.actions.action import Action, RemoteAction
from rasa.core.actions.forms import FormAction
from rasa.shared.core.constants import ACTION_EXTRACT_SLOTS, ACTION_VALIDATE_SLOT_MAPPINGS, REQUESTED_SLOT
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, Event, SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from steward.assistant import current
from steward.runtime.protocol.names import ANSWER, FINISH, is_own_form
from steward.runtime.speed.events import deserialised
from steward.runtime.speed.local_actions import LocalActions

_RESULT = jsonschema.Draft202012Validator(RemoteAction.action_response_format_spec())


def quicker(action: Action, *, extracts_slots: bool) -> Action:
    """The subclass that stands in for this action, or else the action."""
    name = action.name()
    if type(action) is RemoteAction:
        return (TurnAction if name in (ANSWER, FINISH) else CustomAction)(name, action.action_endpoint)
    if type(action) is FormAction and not is_own_form(name, current().tools):
        return ToolForm(name, action.action_endpoint, extracts_slots)
    return action


def extracts_slots(domain: Domain) -> bool:
    """Whether Rasa has anything to extract from a message. Our own slots are all set by our actions."""
    has_action = {ACTION_EXTRACT_SLOTS, ACTION_VALIDATE_SLOT_MAPPINGS} & set(domain.user_actions)
    return bool(has_action) or any(one != {"type": "custom"} for slot in domain.slots for one in slot.mappings)


class CustomAction(RemoteAction):
    def _validate_action_result(self, result: Any) -> bool:
        """Check the result alone. Rasa checks the schema again too, and tries each slot event against 23 kinds."""
        if isinstance(result, dict) and isinstance(result.get("events"), list):
            result = {**result, "events": [event for event in result["events"] if not _is_plain_slot_event(event)]}
        _RESULT.validate(result)
        return True


class TurnAction(CustomAction):
    """One of Steward's actions, which is sent the events of this turn alone, since it reads no others."""

    async def run(self, output_channel: Any, nlg: Any, tracker: DialogueStateTracker, domain: Domain) -> Any:
        """In this process, call it directly, and trust its result."""
        endpoint = self.action_endpoint
        if not (isinstance(endpoint, LocalActions) and endpoint.is_ours(self.name())):
            return await super().run(output_channel, nlg, tracker, domain)
        result = await endpoint.run(self._action_call_format(tracker, domain))
        said = await self._utter_responses(result["responses"], output_channel, nlg, tracker)
        return [*said, *deserialised(result["events"])]

    def _action_call_format(self, tracker: DialogueStateTracker, domain: Domain) -> Any:
        shown, events = copy.copy(tracker), list(tracker.events)
        starts = [at for at, event in enumerate(events) if isinstance(event, UserUttered)]
        shown.events = deque(events[starts[-1] :] if starts else ())
        shown.active_loop = tracker.active_loop and replace(tracker.active_loop, trigger_message=None)
        return super()._action_call_format(shown, domain)


class ToolForm(FormAction):
    """The form of one of Steward's tools, whose validator is a `TurnAction`."""

    def __init__(self, name: str, endpoint: Any, extracts_slots: bool) -> None:
        super().__init__(name, endpoint)
        self._extracts_slots = extracts_slots

    async def activate(self, output_channel: Any, nlg: Any, tracker: DialogueStateTracker, domain: Domain) -> Any:
        """Validate the slots that are filled already. Rasa first walks all mappings, even if none can extract."""
        if self._extracts_slots:
            return await super().activate(output_channel, nlg, tracker, domain)
        filled = {name: value for name in self.required_slots(domain) if (value := tracker.get_slot(name)) is not None}
        return await self.validate_slots(filled, tracker, domain, output_channel, nlg)

    async def validate_slots(
        self, candidates: Mapping[str, Any], tracker: DialogueStateTracker, domain: Domain, channel: Any, nlg: Any
    ) -> Any:
        shown = self._temporary_tracker(tracker, [SlotSet(name, value) for name, value in candidates.items()], domain)
        return await TurnAction(f"validate_{self.name()}", self.action_endpoint).run(channel, nlg, shown, domain)

    def _temporary_tracker(self, tracker: DialogueStateTracker, events: list[Event], domain: Domain) -> Any:
        """A copy of the tracker with the events added. Rasa replays the whole conversation for it."""
        twin = tracker.copy()
        for event in (SlotSet(REQUESTED_SLOT, self.get_slot_to_fill(tracker)), ActionExecuted(self.name()), *events):
            twin.update(event)
        return twin


def _is_plain_slot_event(event: Any) -> bool:
    is_shaped = isinstance(event, dict) and event.keys() == {"event", "timestamp", "name", "value"}
    return is_shaped and (event["event"], event["timestamp"]) == ("slot", None) and isinstance(event["name"], str)
