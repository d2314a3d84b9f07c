"""The cards of the cult game."""
