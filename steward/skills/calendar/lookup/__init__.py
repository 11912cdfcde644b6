"""Which events and people are meant, and how they are listed."""
