"""Meeting the echoes of those who left POW in a myth."""

from rules.campaign.core import Act
from rules.campaign.quest import party, scenes
from rules.campaign.techniques import story
from rules.events import Topic
from rules.heroquest.hero_points import Echo
from rules.heroquest.quest import Quest
from rules.names import fold
from rules.sheets.character import Character


@scenes.scene_began.follow
def visit(act: Act, quest_id: int) -> None:
    """Roll for each echo, the first time that the quest is in this myth's God Time."""
    quest, told = act.get(Quest, quest_id), story.of(act, quest_id)
    if not quest.in_god_time or fold(quest.myth) in map(fold, told.visited):
        return
    act.update(told, visited=(*told.visited, quest.myth))
    visitors = {quester.id for quester in party.present(act, quest)}
    for echo in act.all(Echo, f"myth:{fold(quest.myth)}"):
        if (hero := act.find(Character, echo.character)) and visitors - {hero.id}:
            die = act.dice.die(100)
            working = "" if hero.owner is None else f"D100: {die} against {echo.chance}%"
            if die <= echo.chance:
                act.say(f"The party meets the echo of {hero.name}.", Topic.NEWS, detail=working)
            else:
                act.say(f"The echo of {hero.name} is not met.", detail=working)
