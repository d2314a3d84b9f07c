"""Discord, and nothing about the games."""
