"""Which of a player's characters is meant, in whatever waits on a quest."""

from collections.abc import Iterator

from rules import tags
from rules.campaign.core import Act
from rules.heroquest.quest import Quest
from rules.sheets.character import Character


def name_questers(act: Act, quest_id: int, user: int) -> Iterator[str]:
    if quest := act.find(Quest, quest_id):
        theirs = act.all(Character, tags.owner(user))
        yield from (each.name for each in theirs if each.id in quest.party)
