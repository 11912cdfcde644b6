"""What every calendar account must do. The tests run it on each backend, and a user on their own account."""
