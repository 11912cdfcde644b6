"""`steward setup`."""
