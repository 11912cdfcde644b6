"""Search in a skill's documents."""
