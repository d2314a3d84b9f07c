"""What the `godtime` command does for a host: running the bot, and looking after its data."""
