"""What makes Rasa quicker, and changes no result."""
