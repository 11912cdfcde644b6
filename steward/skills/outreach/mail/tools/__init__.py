"""The mail tools."""
