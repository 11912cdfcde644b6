"""The only code that imports Rasa: components, actions, channels, stores and the launcher."""
