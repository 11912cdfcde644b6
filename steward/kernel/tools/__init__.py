"""How a tool is declared and called, and what comes of a call."""
