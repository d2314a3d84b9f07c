"""Spirit and Rune magic: paying for a spell, and what it does while it lasts."""
