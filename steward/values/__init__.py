"""Times and amounts in Chinese and English. docs/builders/understanding.md describes the values."""

from steward.values.finder import bare_clocks, either_days, find_values, hour_ranges
from steward.values.position import find_position, places_in
from steward.values.time.combining import anchor, combine

ENTITIES = ("time", "length", "money", "number", "quantity")

__all__ = [
    "ENTITIES",
    "anchor",
    "bare_clocks",
    "combine",
    "either_days",
    "find_position",
    "find_values",
    "hour_ranges",
    "places_in",
]
