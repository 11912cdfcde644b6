"""The loop for bad cases: find turns that may have been misread, turn them into tests, and replay them."""
