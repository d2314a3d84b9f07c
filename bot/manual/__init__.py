"""Builds `/help` and the command reference from the command tree."""
