"""What `steward check` looks for, a subject a file."""
