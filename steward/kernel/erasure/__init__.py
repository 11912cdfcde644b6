"""Takes a record that was deleted for good out of all that was kept about it."""
