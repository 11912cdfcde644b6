"""From a task to a read, a proposal or a commit."""
