"""Lays out the cards of the cult game."""
