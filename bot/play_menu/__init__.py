"""Builds `/play`, the card from which everything can be reached."""
