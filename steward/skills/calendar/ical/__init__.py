"""iCalendar text: reading it, and expanding its series."""
