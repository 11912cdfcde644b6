"""One of the values that a question offers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Option:
    """A value on offer. Its label is worded from `facts`, by which the user may also describe it."""

    value: Any
    facts: Mapping[str, Any] = field(default_factory=dict)
