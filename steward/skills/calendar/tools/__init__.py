"""Where the calendar's tools and constraints are declared, and how the tools follow on each other."""

from steward.skills.calendar.skill import calendar
from steward.skills.calendar.tools import answering, constraints, deleting, planners, reads, undo, web_forms, writes
from steward.skills.calendar.tools.gatherings import gatherings
from steward.skills.calendar.tools.private import private_events

__all__ = ["answering", "constraints", "deleting", "planners", "reads", "undo", "web_forms", "writes"]

calendar.private_records = private_events
calendar.gatherings = [gatherings]
calendar.link(reads.find_free_time, writes.create_event)
