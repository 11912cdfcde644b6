"""The only code that imports Rasa. A project's files name the modules in this folder, so those keep their paths."""
