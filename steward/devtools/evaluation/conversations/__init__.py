"""Plays written conversations, and grades the replies and the database. docs/evaluation.md has the format."""
