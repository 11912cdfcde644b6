"""Planners that need no language model. Each returns a plan of the calendar's own tools."""

from steward.skills.calendar.tools.planners import goals, planned, regroup, shift

__all__ = ["goals", "planned", "regroup", "shift"]
