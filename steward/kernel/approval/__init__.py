"""Proposals, and the gate that says which of them wait for a yes."""
