"""Work that is done between turns."""
