"""Sums up, in a sentence or two, what some harm has left a fighter fit for."""

from typing import NamedTuple, Self

from rules import prose
from rules.campaign.characters import lookup
from rules.campaign.core import Act
from rules.campaign.mundane import current_skirmish
from rules.mundane import blow_words
from rules.mundane.injuries import Fitness, Injuries
from rules.mundane.wear import WornWeapons
from rules.sheets.body import Part
from rules.sheets.character import Character, Status

_FALLS = {
    Fitness.SHOCKED: "{} reels away, in shock.",
    Fitness.FALLEN: "{} goes down, and can't rise.",
    Fitness.UNCONSCIOUS: "{} drops, unconscious.",
}


class Before(NamedTuple):
    """A fighter as they were before some harm."""

    character: Character
    injuries: Injuries
    worn: WornWeapons
    aside: bool

    @classmethod
    def of(cls, act: Act, who: int) -> Self:
        place = current_skirmish.place_of(act, who)
        injuries, worn = lookup.part(act, Injuries, who), lookup.part(act, WornWeapons, who)
        return cls(act.get(Character, who), injuries, worn, bool(place and place.aside))

    def since(self, act: Act) -> list[str]:
        """List what has become of them since, without any of their numbers."""
        now = self.of(act, self.character.id)
        name = now.character.name
        if now.character.status is Status.DEAD and self.character.status is not Status.DEAD:
            return [death(act, now.character)]
        if now.aside and not self.aside:
            return [f"{name} is set aside, out of harm's way, until their player is back."]
        return [*self._breakages(now), *self._losses(now), *self._falls(now)]

    def _breakages(self, now: Self) -> list[str]:
        arms = self.character.sheet.arms() if now.worn != self.worn else []
        broken = (e.name for e in arms if now.worn.is_broken(e) and not self.worn.is_broken(e))
        return [f"{self.character.name}'s {blow_words.in_a_sentence(e)} breaks." for e in broken]

    def _losses(self, now: Self) -> list[str]:
        lines = []
        for hurt in now.injuries.hurts:
            was, place = self.injuries.at(hurt.location), hurt.location.lower()
            if hurt.lost and not was.lost:
                lines.append(f"The {place} is maimed.")
            elif hurt.gravity == 1 > was.gravity and hurt.part is Part.LIMB:
                lines.append(f"The {place} is useless.")
            elif hurt.gravity == 1 > was.gravity and hurt.part is Part.ABDOMEN:
                lines.append(f"{self.character.name}'s legs give way.")
        return lines

    def _falls(self, now: Self) -> list[str]:
        name, body = self.character.name, now.character.sheet.body()
        if now.injuries.doomed(body) and not self.injuries.doomed(body):
            return [f"{name} drops, and is dying."]
        fitness = now.injuries.fitness(body)
        is_news = fitness in _FALLS and fitness is not self.injuries.fitness(body)
        return [_FALLS[fitness].format(name)] if is_news else []


def death(act: Act, character: Character) -> str:
    """Word a death: a hero's in prose, and a foe's in few words."""
    if character.owner is None:
        return f"{character.name} is dead."
    return prose.line(prose.ProseKind.DEATH, act.date.day, hero=character.name)
