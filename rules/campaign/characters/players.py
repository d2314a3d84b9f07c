"""The characters whom people play, as against the GM's and the bot's companions."""

from rules.campaign.core import Act
from rules.heroquest.quest import Quest
from rules.model import COMPANIONS
from rules.sheets.character import Character


def is_played(character: Character) -> bool:
    return character.owner is not None and character.owner not in COMPANIONS


def characters(act: Act) -> list[Character]:
    """List the players' characters, in play or not."""
    known = (act.get(Character, each) for each in act.names(Character).values())
    return list(filter(is_played, known))


def on(act: Act, quest: Quest) -> set[int]:
    """List the players who have set out on a quest, whatever has become of their heroes."""
    heroes = filter(is_played, (act.get(Character, each) for each in quest.party))
    return {each.owner for each in heroes if each.owner}
