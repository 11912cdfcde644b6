"""Changes to an event's iCalendar text."""
