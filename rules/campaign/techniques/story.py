"""Clarifying a detail, and showing all that the techniques have made of a quest's story."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from rules import tags
from rules.campaign.characters.lookup import Who
from rules.campaign.core import Act, Poll, View, action, query
from rules.campaign.quest import party
from rules.campaign.techniques.using import TechniqueUse, altered, user
from rules.d100.check import Term
from rules.errors import Refusal
from rules.events import Tone, Topic
from rules.heroquest.entities import MAX_DETAILS, Entity, Story
from rules.heroquest.quest import Quest, Quester
from rules.heroquest.techniques import Technique
from rules.model import Text
from rules.sheets.character import Character


@Poll
def clarifying(act: Act, quest: int, detail: str, /) -> Iterable[Term]:
    """Ask for the bonuses on a Clarification of a detail."""
    return ()


def of(act: Act, quest: int) -> Story:
    return act.find(Story, quest) or Story(id=quest)


class Clarification(TechniqueUse, stored_as="technique.clarification"):
    """A use of Clarification, which records one detail of the story."""

    technique: ClassVar[Technique] = Technique.CLARIFICATION

    detail: Text

    def check(self, act: Act) -> None:
        super().check(act)
        if len(of(act, self.quest(act).id).details) >= MAX_DETAILS:
            raise Refusal(f"A quest can record {MAX_DETAILS} details, and this one has them.")

    def bonuses(self, act: Act) -> list[Term]:
        return clarifying(act, self.quest(act).id, self.detail)

    def work(self, act: Act) -> None:
        story = of(act, self.quest(act).id)
        act.update(story, details=(*story.details, self.detail))
        news = f"By {self.hero(act).name}'s Clarification: {self.detail}"
        act.say(news, Topic.NEWS, tone=Tone.GOOD)
        altered(act, self.technique, self.hero(act), None, (self.detail.removesuffix("."),))


@action("techniques.story.clarify")
def clarify(act: Act, detail: str, who: Who = None, modifier: int = 0) -> None:
    _, hero = user(act, who)
    act.start_card(f"{hero.name} uses Clarification")
    act.say_stakes(f"{hero.name} says: {detail}", "It costs 1 Hero Point.")
    Clarification(character=hero.id, detail=detail, modifier=modifier).propose(act)


@dataclass(frozen=True)
class StoryView(View):
    """Who is who, what has been changed, and what has been clarified."""

    quest: Quest
    entities: Sequence[Entity]
    faceless: Sequence[str]
    brought: dict[int, tuple[str, ...]]
    """Each quester's skills, by character."""
    details: Sequence[str]


@query("techniques.story.show")
def show(act: Act) -> View:
    quest = party.running(act)
    present = (act.get(Character, each.id) for each in party.present(act, quest))
    return StoryView(
        quest,
        [each for each in act.all(Entity, tags.quest(quest.id)) if each.touched],
        [each.name for each in present if not party.identity_of(act, each.id)],
        {each.id: each.brought for each in act.all(Quester, tags.quest(quest.id))},
        of(act, quest.id).details,
        again=show(),
    )
