"""The GM's part in a campaign that has none: what Godtime does, and what the players may."""
