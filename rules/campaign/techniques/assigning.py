"""Identities that come and go with no roll: by the GM's word, by choice, or by a fall."""

from rules import tags
from rules.campaign.characters.lookup import Who
from rules.campaign.core import Act, View, action, confirm, gm_action
from rules.campaign.quest import party
from rules.campaign.techniques import entities, figures, identities
from rules.campaign.techniques.using import user
from rules.errors import Refusal
from rules.events import Topic
from rules.heroquest.entities import Entity
from rules.heroquest.figures import abilities_in
from rules.heroquest.identification import MERGED_SOULS_DEATH, Depth, Identity
from rules.heroquest.quest import Quester, Standing
from rules.words import count, listed


@gm_action("techniques.assigning.assign")
def assign(
    act: Act,
    target: str,
    typed: str | None = None,
    depth: Depth = Depth.FULL,
    skills: str | None = None,
    victories: int | None = None,
) -> View | None:
    """Set an identity or its skills with no roll. Given nothing, offer to make them faceless."""
    entity = entities.named(act, party.under_way(act), target)
    if not typed and skills is None and victories is None:
        if not entity.identity:
            raise Refusal(f"{entity.name} is faceless already. Name a figure for them.")
        lines = [f"You named no figure. They are {entity.identity} now."]
        return confirm(
            f"Leave {entity.name} faceless?", lines, "Make them faceless", unmask(entity.id)
        )
    sheet = entities.sheet(act, entity)
    act.start_card(f"Who {entity.name} is")
    if typed:
        figure = figures.pick(act, typed)
        identity = Identity(figure=figure, depth=depth, rolled=figure.rolls(sheet))
        identities.take(act, entity, identity)
    if skills is not None:
        if entity.character is None:
            raise Refusal(f"{entity.name} is not a quester, and brings no skills.")
        brought = tuple(sheet.ability(each).name for each in abilities_in(skills))
        act.update(act.get(Quester, entity.character), brought=brought)
        act.say(f"{entity.name} can roll {listed(brought) or 'no skill'} in the God Time.")
    if victories is not None:
        act.update(entity, victories=victories)
        act.say(f"{entity.name} has won {count(victories, 'collision')}.")
    if typed:
        identities.claimed(act, entity.id)
    return None


@gm_action("techniques.assigning.unmask")
def unmask(act: Act, entity_id: int) -> None:
    entity = act.get(Entity, entity_id)
    if not entity.identity:
        raise Refusal(f"{entity.name} is faceless already.")
    act.quest = entity.quest
    act.start_card(f"Who {entity.name} is")
    identities.lose(act, entity)


@action("techniques.assigning.drop")
def drop(act: Act, who: Who = None) -> None:
    _, hero = user(act, who)
    entity = entities.of(act, hero.id)
    if entity.identity is None:
        raise Refusal(f"{hero.name} is faceless already. /identify takes an identity.")
    if (entity.identity.forced or entity.merged_with) and not act.is_gm:
        raise Refusal(
            "A forced identity, or a merged soul's, can't just be laid aside. "
            "It takes another /identify, or Refute."
        )
    act.start_card(f"{hero.name} lays {entity.identity.figure.name} aside")
    identities.lose(act, entity)


def lose_identity_with_a_fall(act: Act, character: int, standing: Standing) -> None:
    entity = act.first(Entity, tags.character(character))
    if entity is None or (standing.present and standing is not Standing.AIMLESS):
        return
    other = act.find(Entity, entity.merged_with or 0)
    # The line that tells of the fall has said enough.
    with act.in_details():
        identities.lose(act, entity)
    if other and standing is Standing.GONE:
        act.say(f"{other.name} shared that soul, and is torn by its end.", Topic.LOSS)
        identities.lose(act, other)
        entities.hurt(act, other, *MERGED_SOULS_DEATH.roll(act.dice))
