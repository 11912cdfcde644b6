"""Commands that measure and inspect."""
