"""Hero Wars: D20 contests, with house rules for augments and magic."""
