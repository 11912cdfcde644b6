"""Compares a skill's tables with what its migrations make, and writes the next one."""
