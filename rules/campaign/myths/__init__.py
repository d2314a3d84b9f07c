"""Myths in play: the library, and walking one station by station."""
