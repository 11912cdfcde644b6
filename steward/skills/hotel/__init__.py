"""A mock hotel chain with real rules. No real room is reserved."""

from steward.skills.hotel import tools, undo
from steward.skills.hotel.skill import hotel

__all__ = ["hotel", "tools", "undo"]
