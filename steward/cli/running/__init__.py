"""Commands that chat or serve."""
