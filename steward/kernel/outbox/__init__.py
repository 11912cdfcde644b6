"""Writes to remote systems."""
