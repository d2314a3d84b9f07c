"""Runs the bot and looks after its data, for the `godtime` command."""
