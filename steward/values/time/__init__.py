"""What a parsed date, clock time, period or repeat is worth."""
