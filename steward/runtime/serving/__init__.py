"""Starts Rasa, and passes each channel's messages into it."""
