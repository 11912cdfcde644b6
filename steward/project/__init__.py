"""Which project a command works on, and which skills it has."""
