"""When an event can be."""
