"""Ranging: moving a quest into another myth."""

from typing import ClassVar

from rules.campaign.characters.lookup import Who
from rules.campaign.core import Act, Hook, action
from rules.campaign.techniques import echoes
from rules.campaign.techniques.using import TechniqueUse, user
from rules.errors import Refusal
from rules.events import Tone, Topic
from rules.heroquest.techniques import Technique
from rules.model import Name
from rules.names import fold


@Hook
def ranged(act: Act, quest: int, /) -> None:
    """Report that Ranging has moved a quest into another myth."""


class Ranging(TechniqueUse, stored_as="technique.ranging"):
    """A use of Ranging, which moves the whole party with its pools and its identities."""

    technique: ClassVar[Technique] = Technique.RANGING

    myth: Name

    def check(self, act: Act) -> None:
        super().check(act)
        if fold(self.myth) == fold(self.quest(act).myth):
            raise Refusal(f"The party is in {self.myth} already. Name another myth.")

    def work(self, act: Act) -> None:
        quest = self.quest(act)
        act.update(quest, myth=self.myth)
        news = f"{self.hero(act).name} leads the party out of {quest.myth}, into {self.myth}."
        act.say(news, Topic.NEWS, tone=Tone.GOOD)
        ranged(act, quest.id)
        echoes.visit(act, quest.id)


@action("techniques.ranging.range_into")
def range_into(act: Act, myth: str, who: Who = None, modifier: int = 0) -> None:
    _, hero = user(act, who)
    use = Ranging(character=hero.id, myth=myth, modifier=modifier)
    act.start_card(f"{hero.name} uses Ranging")
    act.say_stakes(f"{hero.name} seeks a way into {use.myth}.", "It costs 1 Hero Point.")
    use.propose(act, "Is a hint of that myth within reach?")
