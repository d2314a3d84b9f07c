"""The games, and no Discord."""
