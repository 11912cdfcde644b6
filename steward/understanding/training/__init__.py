"""What the recognisers learn from, and how."""
