"""Where the calendar's tools and constraints are declared, and how the tools follow on each other."""

from steward.skills.calendar.skill import calendar
from steward.skills.calendar.tools import constraints, planners, reads, undo, writes

__all__ = ["constraints", "planners", "reads", "undo", "writes"]

calendar.link(reads.find_free_time, writes.create_event)
