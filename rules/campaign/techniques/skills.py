"""The cult skills that an identification brings into the God Time."""

from collections.abc import Iterator, Sequence

from rules.campaign.core import Act, Choice
from rules.campaign.quest import picks
from rules.campaign.techniques import entities
from rules.campaign.techniques.identities import AboutIdentity
from rules.heroquest.entities import Entity
from rules.heroquest.quest import Quester
from rules.words import count, listed

_OFFERED = 25


def bring(act: Act, entity_id: int, places: int) -> None:
    """The player chooses, if their sheet has more of the figure's skills than that."""
    entity = act.get(Entity, entity_id)
    skills = _left(act, entity)
    if len(skills) > places:
        act.ask(Bringing(entity=entity_id, places=places))
    elif skills:
        _add(act, entity, skills)
    else:
        act.say(f"{entity.name} has none of the figure's skills to bring along.")


def _left(act: Act, entity: Entity) -> list[str]:
    """Those that could still be brought, best first."""
    quester = act.find(Quester, entity.character or 0)
    if not (quester and entity.identity):
        return []
    skills = entity.identity.figure.skills_on(entities.sheet(act, entity))
    return [name for name in skills if name not in quester.brought][:_OFFERED]


def _add(act: Act, entity: Entity, skills: Sequence[str]) -> None:
    if skills:
        quester = act.get(Quester, entity.character or 0)
        act.update(quester, brought=(*quester.brought, *skills))
        act.say(f"{entity.name} brings {listed(skills)} into the God Time.")


class Bringing(AboutIdentity, stored_as="figure.bringing"):
    """Which skills come along. Left unanswered, the best do."""

    entity: int
    places: int

    def bearers(self) -> tuple[int, ...]:
        return (self.entity,)

    def text(self, act: Act) -> str:
        name = act.get(Entity, self.entity).name
        return f"{name} to choose {count(self.places, 'skill')} to bring along."

    def choices(self, act: Act) -> Iterator[Choice]:
        entity = act.get(Entity, self.entity)
        who = [entities.player(act, entity)]
        yield Choice("best", "Bring the best", who)
        for skill in _left(act, entity):
            yield Choice(picks.key(skill), skill, who, menu="Bring a skill…")

    def answer(self, act: Act, key: str, *texts: str) -> "Bringing | None":
        if key == "best":
            self.lapse(act)
            return None
        entity = act.get(Entity, self.entity)
        _add(act, entity, [skill for skill in _left(act, entity) if picks.key(skill) == key][:1])
        return self.but(places=self.places - 1) if self.places > 1 else None

    def lapse(self, act: Act) -> None:
        entity = act.get(Entity, self.entity)
        _add(act, entity, _left(act, entity)[: self.places])
