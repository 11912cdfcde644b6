"""Steward: a Rasa assistant that can be trusted to act."""
