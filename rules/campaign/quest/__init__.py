"""A heroquest in play: its preparation, ceremony, scenes and return."""
