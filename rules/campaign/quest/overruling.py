"""The GM's last word on a quest's stored values."""

from rules.campaign.characters.lookup import Who
from rules.campaign.core import Act, Hook, gm_action
from rules.campaign.quest import harm, party
from rules.errors import Refusal
from rules.heroquest.quest import Quester
from rules.words import count


@Hook
def leader_changed(act: Act, quest: int, /) -> None:
    """Report that a quest has passed from the GM to Godtime, or back. A follower may refuse."""


@gm_action("quest.overruling.adjust")
def adjust(
    act: Act,
    power: int | None = None,
    points: int | None = None,
    mp: int | None = None,
    who: Who = None,
    guided: bool | None = None,
) -> None:
    """Overrule a quest's values. Points and MP are the pools, or a quester's temporary ones."""
    quest = party.running(act)
    if power is None and points is None and mp is None and guided is None:
        raise Refusal("Give a power factor, Hero Points or MP to set, or say who leads.")
    character = party.member(act, quest, who) if who else None
    act.start_card(
        f"The GM adjusts {quest.myth}", secret=bool(character and character.owner is None)
    )
    if guided not in (None, quest.guided):
        act.update(quest, guided=guided)
        act.say("Godtime guides the quest from here." if guided else "The GM leads from here.")
        leader_changed(act, quest.id)
    if power:
        act.update(quest, power=power)
        act.say(f"The power factor is {power}, in place of {quest.power}.")
    if character:
        quester = act.get(Quester, character.id)
        points = quester.temporary_points if points is None else points
        mp = quester.temporary_mp if mp is None else mp
        act.update(quester, temporary_points=points, temporary_mp=mp)
        act.say(f"{character.name}'s temporary Hero Points are {points}, and temporary MP {mp}.")
        harm.check_zero(act, character.id)
    elif points is not None or mp is not None:
        points = quest.pool_points if points is None else points
        mp = quest.pool_mp if mp is None else mp
        act.update(quest, pool_points=points, pool_mp=mp)
        act.say(f"The shared pools hold {count(points, 'Hero Point')} and {mp} MP.")
