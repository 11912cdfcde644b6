"""What builders use: init, sync, check, doctor, evaluation and review."""
