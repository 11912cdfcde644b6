"""One pure reducer applies commands to a stack of tasks. `performing/` then has the kernel do what it asks for."""
