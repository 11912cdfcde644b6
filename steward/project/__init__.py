"""The files of the Rasa project: their names, keeping them in step with the tools, and finding its model."""
