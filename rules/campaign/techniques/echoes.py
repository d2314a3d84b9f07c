"""Meeting the echoes of those who left POW in a myth."""

from rules import tags
from rules.campaign.core import Act
from rules.campaign.quest import party
from rules.campaign.techniques import story
from rules.events import Topic
from rules.heroquest.hero_points import Echo
from rules.heroquest.quest import Quest
from rules.names import fold
from rules.sheets.character import Character


def visit(act: Act, quest_id: int) -> None:
    """Roll for each echo, the first time that the quest is in this myth's God Time."""
    quest, told = act.get(Quest, quest_id), story.of(act, quest_id)
    if not quest.in_god_time or fold(quest.myth) in map(fold, told.visited):
        return
    act.update(told, visited=(*told.visited, quest.myth))
    visitors = {quester.id for quester in party.present(act, quest)}
    for echo in act.all(Echo, tags.myth(quest.myth)):
        if (hero := act.find(Character, echo.character)) and visitors - {hero.id}:
            _roll_for(act, echo, hero)


def _roll_for(act: Act, echo: Echo, hero: Character) -> None:
    die, hidden = act.dice.die(100), hero.owner is None
    working = f"D100: {die} against {echo.chance}%"
    if echo.is_met(die):
        news = f"The party meets the echo of {hero.name}."
        act.say(news, Topic.NEWS, detail="" if hidden else working)
    else:
        act.say(f"The echo of {hero.name} is not met.", detail=working, secret=hidden)
