"""The living world: events and omens, and the season that joins them to the cults' turn."""
