"""`steward setup`, and the commands for accounts at Google and Microsoft."""
