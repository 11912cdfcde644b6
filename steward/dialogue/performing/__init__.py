"""Performs the reducer's effects: calls the kernel, says what came of it, and notes what the user was shown."""
