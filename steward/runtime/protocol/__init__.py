"""What passes between Rasa and our actions: names, events and the shared secret."""
