"""Ranging: moving a quest into another myth."""

from rules.campaign.core import Act, Hook

ranged: Hook[[Act, int]] = Hook()
"""That quest has moved into the myth that it now names. Its scene goes on, or is just ending."""
