"""A language model as the reader of a message."""
