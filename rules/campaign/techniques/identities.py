"""Whom a character is identified with."""

from rules.campaign.core import Act
from rules.heroquest.entities import Entity
from rules.heroquest.identification import Identity


def identity_of(act: Act, character: int) -> Identity | None:
    """None for the faceless, and for whoever is not on a quest."""
    entity = act.first(Entity, f"character:{character}")
    return entity.identity if entity else None
