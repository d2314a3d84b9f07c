"""Starting a campaign, and choosing how it is played."""
