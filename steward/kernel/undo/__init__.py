"""Takes a committed change back, in whichever skill."""
