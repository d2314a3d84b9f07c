"""Play by post: telling people of their turn, their absences, and all else that is timed."""
