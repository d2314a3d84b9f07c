"""Gifts in a campaign: wagering for one, claiming it, and using it."""
