"""Giving a quest its own copy of a myth, and taking that away."""

from rules.campaign.core import Act
from rules.campaign.myths import current_station, remembering, roles
from rules.events import Topic
from rules.myths.myth import Myth
from rules.myths.value_types import rolled
from rules.myths.walk import MythCopy
from rules.words import listed


def adopt(act: Act, quest_id: int, myth: Myth) -> None:
    """Walk this myth from now on, and introduce it on the current card."""
    drop(act, quest_id)
    act.update(current_station.walk(act, quest_id), telling=act.add(MythCopy(myth=myth)).id)
    if myth.summary:
        act.say(myth.summary, Topic.TALE)
    remembering.begin(act, quest_id)
    if myth.cults:
        act.say(f"It is for those who follow {listed(myth.cults, 'or')}.")
    if myth.roles and not isinstance(act.card.panel, roles.CastPanel):
        act.say(f"Roles: {listed(role.name for role in myth.roles)}.")
        act.offer("Roles", roles.show())
    if myth.notes:
        act.say(rolled(myth.notes, act.dice), secret=True)


def drop(act: Act, quest_id: int) -> None:
    """Stop walking a myth. The path that was taken is kept, for the map."""
    walk = current_station.walk(act, quest_id)
    if walk.telling:
        act.delete(act.get(MythCopy, walk.telling))
        act.update(walk, telling=None, last=None, card=None, players={})
