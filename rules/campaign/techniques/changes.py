"""Change and Mutation: altering what an entity is."""

from typing import ClassVar

from rules import tags
from rules.campaign.characters.lookup import Who
from rules.campaign.core import Act, action
from rules.campaign.core.cards import Prompt
from rules.campaign.rolls import Attempt
from rules.campaign.rolls.open_roll import OpenRoll
from rules.campaign.techniques import entities, using
from rules.campaign.techniques.using import TechniqueUse, user
from rules.d100.check import Term
from rules.errors import Refusal
from rules.events import Tone, Topic
from rules.heroquest import wounds
from rules.heroquest.entities import MAX_TERMS, Alteration, Entity
from rules.heroquest.techniques import ChangeScale, Technique, change_cost
from rules.model import Name
from rules.names import split
from rules.sheets.abilities import Kind
from rules.sheets.character import Character
from rules.words import count, listed


class Change(TechniqueUse, stored_as="technique.change"):
    """A use of Change. If another has changed the entity in this scene, it is a rival change."""

    technique: ClassVar[Technique] = Technique.CHANGE

    entity: int
    added: tuple[Name, ...]
    removed: tuple[Name, ...]
    rival_chance: int | None = None
    """The Mastery of a being of the myth that makes a rival change."""

    def _earlier(self, act: Act) -> Alteration | None:
        altered = act.get(Entity, self.entity).altered
        return altered if altered and altered.scene == self.quest(act).scene.number else None

    def check(self, act: Act) -> None:
        super().check(act)
        entity, earlier = act.get(Entity, self.entity), self._earlier(act)
        if earlier and earlier.character == self.character:
            raise Refusal(
                f"{self.hero(act).name} has changed {entity.name} in this scene. Wait for the next."
            )
        if len(entity.described(self.added, self.removed).terms) > MAX_TERMS:
            raise Refusal(f"A description can have {MAX_TERMS} terms. Alter some that it has.")

    def begin(self, act: Act) -> None:
        """Settle any open change of the same entity, which becomes the rival, and then roll."""
        for prompt in act.all(Prompt, tags.quest(self.quest(act).id)):
            then = prompt.question.then if isinstance(prompt.question, OpenRoll) else None
            if isinstance(then, Change) and then.entity == self.entity:
                act.settle_open_roll(then.character)
        self.check(act)
        super().begin(act)

    def bonuses(self, act: Act) -> list[Term]:
        entity = act.get(Entity, self.entity)
        return [] if entity.character == self.character else entity.weakness()

    def opposition(self, act: Act) -> Attempt | None:
        if self.rival_chance is not None:
            return Attempt(
                name="The rival", ability="Mastery", chance=self.rival_chance, hidden=True
            )
        if (earlier := self._earlier(act)) and act.find(Character, earlier.character):
            rival = entities.of(act, earlier.character)
            act.say(f"{rival.name} has changed it in this scene. Only the winner's change holds.")
            return entities.attempt(act, rival, "Mastery", act.get(Entity, self.entity).weakness())
        return None

    def work(self, act: Act) -> None:
        entity = act.get(Entity, self.entity)
        if earlier := self._earlier(act):
            entity = entity.but(terms=earlier.before)
            act.say("The earlier change is undone.")
        scene = self.quest(act).scene.number
        altered = Alteration(scene=scene, character=self.character, before=entity.terms)
        entity = act.save(entity.described(self.added, self.removed).but(altered=altered))
        act.say(
            f"By {self.hero(act).name}'s {self.technique}, {entity.name} is {self.wording}.",
            Topic.NEWS,
            detail=f"So far: {', '.join(entity.terms)}" if altered.before and entity.terms else "",
            tone=Tone.GOOD,
        )
        words = (*self.added, *(f"no longer {term}" for term in self.removed))
        using.altered(act, self.technique, self.hero(act), entity, words)

    @property
    def wording(self) -> str:
        denied = [f"no longer {listed(self.removed, 'or')}"] if self.removed else []
        return listed([*self.added, *denied])


class Mutation(Change, stored_as="technique.mutation"):
    """A use of Mutation, which a rival or else the entity opposes."""

    technique: ClassVar[Technique] = Technique.MUTATION

    def opposition(self, act: Act) -> Attempt | None:
        entity = act.get(Entity, self.entity)
        if (rival := super().opposition(act)) or entity.character == self.character:
            return rival
        rune = wounds.highest(entities.sheet(act, entity), Kind.RUNE)
        return entities.attempt(act, entity, rune.name if rune and entity.character else "")


@action("techniques.changes.change")
def change(
    act: Act,
    target: str,
    terms: str = "",
    replacing: str = "",
    scale: ChangeScale = ChangeScale.ONE,
    who: Who = None,
    modifier: int = 0,
    rival: int | None = None,
    mutation: bool = False,
) -> None:
    quest, hero = user(act, who)
    added, removed = tuple(split(terms)), tuple(split(replacing))
    if rival is not None:
        act.require_gm()
        act.answer_privately()
    if not (added or removed):
        raise Refusal("Give the terms to add or to take away, with commas between them.")
    if len(removed) > len(added) and not mutation:
        raise Refusal("Change alters a term but can't just remove one. That takes Mutation.")
    entity = entities.named(act, quest, target)
    use = (Mutation if mutation else Change)(
        character=hero.id,
        entity=entity.id,
        added=added,
        removed=removed,
        cost=change_cost(max(len(added), len(removed)), scale, mutation=mutation),
        modifier=modifier,
        rival_chance=rival,
    )
    many = "" if scale is ChangeScale.ONE else f" ({scale})"
    act.start_card(f"{hero.name} uses {use.technique}")
    act.say_stakes(
        f"{hero.name} would make {entity.name}{many} {use.wording}.",
        f"It costs {count(use.cost, 'Hero Point')}.",
    )
    fits = "" if mutation else ", and is nothing contradicted"
    use.propose(act, f"Is {entity.name} here, is the scale right{fits}?")
