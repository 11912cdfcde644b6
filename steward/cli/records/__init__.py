"""Commands that import, export or change stored data."""
