"""Compares and converts a conversation's values. Each is text, and takes the type of what it is compared with."""

from __future__ import annotations

import json
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime, tzinfo
from decimal import Decimal
from typing import Any

from steward.kernel.io.plain import plain

TRUTHS = {"true": True, "yes": True, "false": False, "no": False}


def fits(written: Any, actual: Any, zone: tzinfo) -> bool:
    """Whether a written value matches an actual one.

    A mapping matches on the keys that it gives, and a time with no offset is in `zone`.
    """
    if isinstance(written, Mapping):
        return isinstance(actual, Mapping) and all(fits(one, actual.get(key), zone) for key, one in written.items())
    if isinstance(written, list):
        same_length = isinstance(actual, list) and len(actual) == len(written)
        return same_length and all(fits(one, other, zone) for one, other in zip(written, actual, strict=True))
    if written is None or actual is None or written == actual:
        return bool(written == actual)
    if isinstance(actual, bool):
        return TRUTHS.get(written.lower()) is actual
    with suppress(ArithmeticError):
        if not isinstance(actual, str) or "." in written:  # an amount, but not an id such as 007
            return Decimal(written) == Decimal(str(actual))
    with suppress(ValueError):
        return moment(written, zone) == moment(str(actual), zone)
    return False


def moment(text: str, zone: tzinfo | None) -> date:
    """Parse a datetime, or a date if the text is only a day."""
    return date.fromisoformat(text) if len(text) <= len("2027-03-10") else instant_in(text, zone)


def instant_in(text: str, zone: tzinfo | None) -> datetime:
    read = datetime.fromisoformat(text.replace("Z", "+00:00"))
    return read if read.tzinfo else read.replace(tzinfo=zone)


def shown(value: Any) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{key}: {shown(one)}" for key, one in value.items()) + "}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(shown, value))}]"
    value = plain(value)
    return value if isinstance(value, str) else json.dumps(value)
