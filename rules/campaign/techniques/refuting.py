"""Refute: making an identified figure faceless."""

from typing import ClassVar

from rules.campaign.characters.lookup import Who
from rules.campaign.core import Act, action
from rules.campaign.rolls import Consequence, roll
from rules.campaign.techniques import entities, identities
from rules.campaign.techniques.using import TechniqueUse, user
from rules.d100.check import Check
from rules.d100.levels import Verdict
from rules.errors import Refusal
from rules.events import Topic
from rules.heroquest.entities import Entity
from rules.heroquest.techniques import Technique


class RefuteResistance(Consequence):
    """The roll of POW against POW that resists Refute. The refuter must win it."""

    def worth(self, check: Check, side: int) -> tuple[int, ...]:
        return ((check.verdict() is Verdict.WIN) == (side == 0),)


class Refute(TechniqueUse, stored_as="technique.refute"):
    """A use of Refute. Once it works, the target resists."""

    technique: ClassVar[Technique] = Technique.REFUTE

    target: int

    def check(self, act: Act) -> None:
        super().check(act)
        target = act.get(Entity, self.target)
        if target.character == self.character:
            raise Refusal("Nobody refutes themselves. /figure drop lays an identity aside.")
        if target.character and not target.identity:
            raise Refusal(f"{target.name} is faceless already. /technique story shows who is who.")

    def work(self, act: Act) -> None:
        sides = entities.of(act, self.character), act.get(Entity, self.target)
        own, other = (entities.attempt(act, each, "POW") for each in sides)
        roll(act, own, against=other, then=Refuted(target=self.target))


class Refuted(RefuteResistance, stored_as="technique.refuted"):
    """The result of resisting Refute. Even a being that only the story named can be faceless."""

    target: int

    def apply(self, act: Act, check: Check) -> None:
        target = act.get(Entity, self.target)
        if check.verdict() is not Verdict.WIN:
            act.say(f"{target.name} remains who they are.")
        elif target.identity or target.character:
            identities.lose(act, target)
        else:
            act.save(target.described(["faceless"]))
            act.say(f"{target.name} is refuted, and is faceless.", Topic.NEWS)


@action("techniques.refuting.refute")
def refute(act: Act, target: str, who: Who = None, modifier: int = 0) -> None:
    quest, hero = user(act, who)
    entity = entities.named(act, quest, target)
    act.start_card(f"{hero.name} uses Refute")
    act.say_stakes(f"{hero.name} denies who {entity.name} is.", "It costs 1 Hero Point.")
    use = Refute(character=hero.id, target=entity.id, modifier=modifier)
    doubt = f"Is {entity.name} here, as a figure of the myth?"
    use.propose(act, None if entity.identity else doubt)
