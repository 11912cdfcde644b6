"""A mock hotel chain with real rules. No real room is reserved."""

from steward.skills.hotel.tools import hotel

__all__ = ["hotel"]
