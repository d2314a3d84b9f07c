"""The same bot in a local browser page, on simcord's simulated Discord."""
