"""Telling the story: speaking in a voice, whispering to one role, and pictures."""
