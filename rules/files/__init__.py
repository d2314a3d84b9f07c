"""Files as people save them, and as we hand them out. It knows no game."""
