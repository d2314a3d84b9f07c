"""`/help` and the command reference, both read off the command tree."""
