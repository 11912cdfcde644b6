"""Rasa's events from their JSON form."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from rasa.shared.core.events import Event

_class_of = cache(Event.resolve_by_type)


def deserialised(events: Iterable[Mapping[str, Any]]) -> list[Event]:
    """As Rasa's `deserialise_events`, which walks all the classes of event for each one."""
    return [kind._from_parameters(event) for event in events if (kind := _class_of(event["event"]))]
