"""SQLite: campaigns, their records and their journal. It knows no game."""
