"""Times and amounts in Chinese and English. docs/time.md describes the values."""

from steward.values.finder import find_values
from steward.values.position import find_position
from steward.values.time.merging import anchor, combine

ENTITIES = ("time", "length", "money", "number", "quantity")

__all__ = ["ENTITIES", "anchor", "combine", "find_position", "find_values"]
