"""The Hero Points within a character's reach: their own, and their party's."""

from rules.campaign.core import Act
from rules.events import Topic
from rules.heroquest.hero_points import Source, payment
from rules.heroquest.quest import Payment, Quest, Quester
from rules.sheets.character import Character
from rules.words import count


def reach(act: Act, character: int) -> Payment:
    lasting, quester = act.get(Character, character).hero.points, act.find(Quester, character)
    if quester is None or not quester.standing.present:
        return Payment(lasting=lasting)
    shared = act.get(Quest, quester.quest).pool_points
    return Payment(temporary=quester.temporary_points, shared=shared, lasting=lasting)


def pay(act: Act, character: int, points: int, why: str, source: Source | None = None) -> Payment:
    """Take the points and tell of it, or refuse. `why` ends the sentence: "on Air"."""
    paid, hero = payment(reach(act, character), points, source), act.get(Character, character)
    act.update(hero, hero=hero.hero.but(points=hero.hero.points - paid.lasting))
    if quester := act.find(Quester, character):
        act.update(quester, temporary_points=quester.temporary_points - paid.temporary)
        quest = act.get(Quest, quester.quest)
        act.update(quest, pool_points=quest.pool_points - paid.shared)
    left = "" if hero.owner is None else f"Paid: {paid}. Left: {reach(act, character)}."
    act.say(f"{hero.name} spends {count(points, 'Hero Point')} {why}.", Topic.SPEND, detail=left)
    return paid


def in_god_time(act: Act, character: int) -> bool:
    quester = act.find(Quester, character)
    return bool(quester and quester.standing.present and act.get(Quest, quester.quest).in_god_time)
