"""Heroquests: crossing into the God Time, acting out a myth, and bringing its power home."""
