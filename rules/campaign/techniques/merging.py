"""Two souls merged in one figure: they take turns to roll, and a quarrel hurts both."""

from rules import tags
from rules.campaign.characters.lookup import Who
from rules.campaign.core import Act, action
from rules.campaign.rolls import Attempt
from rules.campaign.techniques import entities, identities
from rules.campaign.techniques.using import user
from rules.errors import Refusal
from rules.events import Topic
from rules.heroquest.entities import Entity
from rules.heroquest.identification import QUARREL
from rules.heroquest.quest import Quester, Standing


def merge(act: Act, one: Entity, other: Entity) -> None:
    for soul in (one, other):
        identities.unmerge(act, soul)
    act.update(one, merged_with=other.id)
    act.update(other, merged_with=one.id)
    act.say(
        f"The souls of {one.name} and {other.name} merge.",
        Topic.NEWS,
        detail="They take turns to roll. If they fall out: /figure quarrel.",
    )


def _souls(act: Act, character: int | None) -> tuple[Entity, Entity] | None:
    """Find a character's entity and the one that it is merged with, if it is merged."""
    own = act.first(Entity, tags.character(character))
    return (own, act.get(Entity, own.merged_with)) if own and own.merged_with else None


def check_turn(act: Act, attempt: Attempt) -> None:
    if (souls := _souls(act, attempt.character)) and souls[0].rolled_last and not act.is_gm:
        other = act.find(Quester, souls[1].character or 0)
        if other and other.standing is Standing.ACTIVE:
            raise Refusal(
                f"Merged souls take turns, and the next roll is {souls[1].name}'s.",
                if_gm="The GM can roll out of turn.",
            )


def pass_turn(act: Act, attempt: Attempt) -> None:
    if souls := _souls(act, attempt.character):
        act.update(souls[0], rolled_last=True)
        act.update(souls[1], rolled_last=False)


@action("techniques.merging.quarrel")
def quarrel(act: Act, who: Who = None) -> None:
    _, hero = user(act, who)
    souls = _souls(act, hero.id)
    if souls is None:
        raise Refusal(f"{hero.name}'s soul is merged with no other, so a quarrel costs nothing.")
    act.start_card(f"{souls[0].name} and {souls[1].name} quarrel")
    act.say("One soul pulls two ways.")
    for soul in souls:
        entities.hurt(act, soul, *QUARREL.roll(act.dice))
