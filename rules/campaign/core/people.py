"""Naming a user on a card. No username is stored, so they go by what they play."""

from rules.campaign.core.act import Act
from rules.campaign.core.hooks import Hook
from rules.campaign.core.views import Person

naming: Hook[[Act, int, list[str]]] = Hook()
"""A game adds to the list the public names of whatever that user plays."""

_NAMES_SHOWN = 2


def person(act: Act, user: int) -> Person:
    played = ["the GM"] if user == act.settings.owner else []
    naming(act, user, played)
    return Person(user, " and ".join(played[:_NAMES_SHOWN]) or "a player")
