"""Users, their tokens and conversations, and the audit log."""
