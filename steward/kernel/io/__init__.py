"""Turns bytes into text and typed values into JSON, and writes private files."""
