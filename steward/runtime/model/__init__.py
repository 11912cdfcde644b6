"""Trains a project's model, loads its recognisers, and reports their versions."""
