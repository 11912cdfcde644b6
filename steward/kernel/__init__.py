"""What may happen, and what did. The kernel knows no business, no language and no Rasa."""
