"""Typed values as JSON."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from datetime import date, time
from decimal import Decimal
from enum import Enum
from typing import Any


def plain(value: Any) -> Any:
    """Convert a value to what JSON can hold. Money becomes a string, so that it never passes through a float.

    Every turn does this many times, and pydantic's encoder takes three to six times as long on rows and state.
    """
    if value is None or type(value) in (str, int, bool, float):  # most are, and a plan has very many
        return value
    if type(value) is dict:
        return {name: plain(part) for name, part in value.items()}
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, Decimal):
        return f"{value.normalize():f}"
    if isinstance(value, date | time):
        return value.isoformat()
    if is_dataclass(value) and not isinstance(value, type):
        return {one.name: plain(getattr(value, one.name)) for one in fields(value)}
    if isinstance(value, Mapping):
        return plain(dict(value))
    if isinstance(value, list | tuple):
        return [plain(part) for part in value]
    return value
