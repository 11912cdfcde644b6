"""Writes a project's files."""
