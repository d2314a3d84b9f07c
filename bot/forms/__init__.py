"""Builds a form for any command, from the options that the command declares."""
