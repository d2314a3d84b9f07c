"""The actions of the cult game, and its tables and small sums."""

from enum import StrEnum
from typing import NamedTuple

from rules.heroquest import support
from rules.rounding import divided_up

LEAST_MEMBERS = 50
FOUNDING_PRICE = 1_000
THOUSAND = 1_000
"""Dice of money count in these, and one buys +1."""
UPKEEP_DICE = (2, 4)
FUNDS_DICE = (4, 4)
TITHE_DICE = (6, 6)
KNOWLEDGE_DIFFICULTY = 10
BAD_FATE = -2
MISSION_PARTY = 5
MISSION_STAKE = 10_000
WAR_BAND = 25
UNTRAINED = -4
MOST_UPKEEP = UPKEEP_DICE[0] * UPKEEP_DICE[1] * THOUSAND
USUAL_DIFFICULTY = 10
"""That of a raid, of preaching, and of whatever no GM is there to judge."""
GUARD = 3
RAID_SEVERITY = 2
LOOT_PERCENT = 30
CATTLE = 5_000
"""What a raid on a clan brings, as a clan has no Funds."""
CONVERTS = 25
PRICE_OF_PEACE = 10_000
"""The tribute for which a steward leaves the payer alone for a year."""


class Action(StrEnum):
    """What a cult can do. It has a modifier for each."""

    RECRUIT = "Recruit"
    GATHER_FUNDS = "Gather Funds"
    MAKE_ITEMS = "Make Magic Items"
    MAKE_BUILDINGS = "Make Buildings"
    GATHER_KNOWLEDGE = "Gather Knowledge"
    MISSIONS = "Go on Missions"
    HEROQUEST = "HeroQuest"
    ASSASSINATION = "Assassination"
    TITHING = "Emergency Tithing"
    WARFARE = "Warfare"
    INFIGHTING = "Arkati Infighting"


class Special(NamedTuple):
    """What a special action costs to buy, and to keep each turn."""

    price: int
    upkeep: int


SPECIALS = {
    Action.ASSASSINATION: Special(10_000, 1_000),
    Action.TITHING: Special(25_000, 200),
    Action.WARFARE: Special(50_000, 5_000),
    Action.INFIGHTING: Special(0, 0),
}

DEFAULT_MODIFIERS = {Action.RECRUIT: -8, Action.MAKE_ITEMS: -2}
LOWEST_MYTHIC = -5
"""Below it a cult dissolves at once."""

MISSION_DIFFICULTIES = {5: "lost sheep", 10: "temple raid", 15: "hard", 40: "Chaos god"}
VICTIM_DIFFICULTIES = {5: "peasant", 10: "merchant", 13: "noble", 20: "king", 30: "great ruler"}

# The least margin of each column, with the percentages of members and of money that come back.
_RETURNS = ((10, 100, 100), (5, 100, 75), (0, 80, 50), (-4, 60, 25), (-9, 30, 0))


def actions_per_turn(members: int, *, sacred: bool) -> int:
    """Count a cult's actions: 1 up to 150 members, and 1 more for each 100 or part of it."""
    return 1 if sacred or members <= 150 else (members + 49) // 100


def band(members: int) -> int:
    """The Size that a cult moves toward."""
    return max(0, support.size(members) - 1)


def attrition(members: int) -> int:
    """Count the members lost in a turn: 1%, with halves rounded up."""
    return (members + 50) // 100


def bought_bonus(modifier: int, spend: int) -> int:
    """Work out a bought bonus. At most it doubles a positive modifier, or halves a negative one."""
    return min(spend // THOUSAND, modifier if modifier > 0 else -modifier // 2)


def gathered(rolled: int, wealth: int, modifier: int) -> int:
    """Gather Funds, for a multiplier of `wealth` percent and a modifier in thousands."""
    return max(0, rolled * THOUSAND * wealth // 100 + modifier * THOUSAND)


def mission_additions(members: int, invested: int) -> int:
    return invested // MISSION_STAKE + members // MISSION_PARTY - 1


def mission_total(base: int, additions: int) -> int:
    """Total a mission's roll. Additions past the base are wasted."""
    return base + min(additions, max(0, base))


def mission_returns(margin: int, members: int, invested: int) -> tuple[int, int]:
    """The members, rounded up, and the money, rounded down, that come back."""
    for least, of_members, of_money in _RETURNS:
        if margin >= least:
            return divided_up(members * of_members, 100), invested * of_money // 100
    return 0, 0


def loot(funds: int) -> int:
    """What a raid takes from a cult."""
    return max(0, funds) * LOOT_PERCENT // 100


def captives(raiders: int, people: int) -> int:
    """Count those whom a raid carries off: one for every three raiders, up to a tenth."""
    return min(raiders // 3, people // 10)


def war_bonus(committed: int) -> int:
    return min(10, committed // WAR_BAND)


def war_losses(committed: int, margin: int) -> int:
    """Count the losses of a side that won by `margin`, or lost if it is negative."""
    return committed * (5 if margin >= 0 else min(50, -2 * margin)) // 100


def plunder(funds: int, margin: int) -> int:
    """What an attacker who won by `margin` takes."""
    return max(0, funds) * min(100, max(0, margin)) // 100


def tithed(rolled: int, modifier: int) -> int:
    """What Emergency Tithing brings. The modifier is in thousands."""
    return max(0, rolled + modifier) * THOUSAND
