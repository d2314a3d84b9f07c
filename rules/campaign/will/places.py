"""Finding and setting a quest's tier, and its scene's plane."""

from rules import tags
from rules.campaign.characters import lookup
from rules.campaign.core import Act, gm_action
from rules.campaign.quest import party
from rules.events import Topic
from rules.heroquest.quest import Game, Phase, Quest
from rules.will import planes
from rules.will.planes import Place, Plane
from rules.will.tiers import EASING, PRIZES, REWARD, TIER_DEPTH, Journey, QuestType, Tier
from rules.words import listed


def journey(act: Act, quest: int) -> Journey:
    return act.find(Journey, quest) or Journey(id=quest)


def here(act: Act, plane: Plane | None = None, depth: int | None = None) -> Place:
    """Work out the plane and depth of play: those that are given, or else the scene's.

    The default is the mundane plane, or the Hero Plane once a quest of this game has crossed over.
    """
    quest = lookup.file_under_quest(act)
    if quest is None or quest.phase is not Phase.UNDER_WAY:
        return planes.place(plane or Plane.MUNDANE, depth)
    way = journey(act, quest.id)
    crossed = quest.in_god_time and (quest.scene.game is Game.WILL or way.tier)
    usual = way.plane or (Plane.HERO_PLANE if crossed else Plane.MUNDANE)
    if plane in (None, usual) and depth is None:
        return way.place(usual, way.depth).but(secret=way.secret)
    return way.place(plane or usual, depth)


@gm_action("will.places.set_tier")
def set_tier(
    act: Act, tier: Tier, quest_type: QuestType | None = None, eased: bool | None = None
) -> None:
    quest = party.running(act)
    act.start_card(f"{quest.myth} is a {tier} quest")
    give_tier(act, quest, tier, quest_type, eased)
    prizes = [prize for prize, terms in PRIZES.items() if terms.tier is tier]
    act.say(f"It can give {listed(prizes, 'or')}. The GM awards that with /will prize.")


def give_tier(
    act: Act, quest: Quest, tier: Tier, quest_type: QuestType | None, eased: bool | None = None
) -> None:
    """Set a quest's tier. By default it is eased if the myth was walked at a lower one."""
    way = journey(act, quest.id)
    if eased is None and way.tier is tier:
        eased = way.eased
    elif eased is None:
        earlier = (journey(act, each) for each in act.ids(Quest, tags.done(quest.myth)))
        eased = any(each.tier and each.tier.below(tier) for each in earlier)
    way = act.update(way, tier=tier, type=quest_type or way.type, eased=eased)
    will = "is neither added nor spent" if tier is Tier.MUNDANE else "adds to skill"
    act.say(f"The quest is {tier}: it adds {TIER_DEPTH[tier]} to each difficulty, and Will {will}.")
    if eased:
        act.say(f"An earlier run at a lower tier takes {EASING} off each difficulty.")
    if way.type:
        act.say(f"It is {way.type}, and offers {REWARD[way.type]}.", Topic.NEWS)


@gm_action("will.places.set_plane")
def set_plane(act: Act, plane: Plane, depth: int | None = None) -> None:
    quest = party.under_way(act)
    act.start_card(f"The plane of scene {quest.scene.number}")
    way = journey(act, quest.id)
    # A plane keeps its depth unless another is given, and a myth's depth stays secret.
    if depth is not None or plane is not way.plane:
        way = act.update(way, plane=plane, depth=depth, secret=False)
    where = f"on the {plane}" if way.secret else way.place(plane, way.depth)
    act.say(f"Until the scene ends, tasks and fights are {where}.")


def name_the_commands(act: Act, quest: int) -> None:
    if act.get(Quest, quest).scene.game is Game.WILL:
        act.say("Use /will task, /trait roll or, in a fight, /pulse.")


def leave_the_plane(act: Act, quest: int) -> None:
    if way := act.find(Journey, quest):
        act.update(way, plane=None, depth=None, secret=False)
