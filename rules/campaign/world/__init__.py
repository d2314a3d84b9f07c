"""What all of a campaign's games share: its date and its communities."""
