"""Ways to tell what a message asks for. Each gives commands, and none can relax a check."""
