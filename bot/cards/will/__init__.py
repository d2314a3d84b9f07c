"""Lays out the cards of Will and force."""
