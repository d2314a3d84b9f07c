"""The actions of the cult game, and its tables and small sums."""

from enum import StrEnum
from typing import NamedTuple

from rules.heroquest import support
from rules.rounding import divided_up

LEAST_MEMBERS = 50
FOUNDING_PRICE = 1_000
THOUSAND = 1_000
"""The pennies in one pip of a die of money, and the price of a +1 bonus."""
UPKEEP_DICE = (2, 4)
BAD_FATE = -2
MISSION_PARTY = 5
MISSION_STAKE = 10_000
WAR_BAND = 25
UNTRAINED = -4
MOST_UPKEEP = UPKEEP_DICE[0] * UPKEEP_DICE[1] * THOUSAND
USUAL_DIFFICULTY = 10
"""The difficulty of a target that no GM is there to judge."""
RAID_SEVERITY = 2
CATTLE = 5_000
"""What a raid on a clan brings, as a clan has no Funds."""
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


class ActionRow(NamedTuple):
    """An action's numbers. `dice` is (count, sides), and `modifier` is a new cult's."""

    dice: tuple[int, int] = (0, 0)
    modifier: int = 0
    least_members: int = 0
    special: Special | None = None


ACTIONS = {
    Action.RECRUIT: ActionRow((1, 20), modifier=-8),
    Action.GATHER_FUNDS: ActionRow((4, 4)),
    Action.MAKE_ITEMS: ActionRow((1, 8), modifier=-2),
    Action.MAKE_BUILDINGS: ActionRow(),
    Action.GATHER_KNOWLEDGE: ActionRow((1, 20)),
    Action.MISSIONS: ActionRow((1, 10), least_members=MISSION_PARTY),
    Action.HEROQUEST: ActionRow((1, 6)),
    Action.ASSASSINATION: ActionRow((1, 20), special=Special(10_000, 1_000)),
    Action.TITHING: ActionRow((6, 6), special=Special(25_000, 200)),
    Action.WARFARE: ActionRow((1, 20), least_members=WAR_BAND, special=Special(50_000, 5_000)),
    Action.INFIGHTING: ActionRow((1, 20), special=Special(0, 0)),
}
SPECIALS = {action: row.special for action, row in ACTIONS.items() if row.special}
DEFAULT_MODIFIERS = {action: row.modifier for action, row in ACTIONS.items() if row.modifier}
LOWEST_MYTHIC = -5
"""The lowest Mythic at which a cult does not dissolve at once."""

MISSION_DIFFICULTIES = {5: "lost sheep", 10: "temple raid", 15: "hard", 40: "Chaos god"}
VICTIM_DIFFICULTIES = {5: "peasant", 10: "merchant", 13: "noble", 20: "king", 30: "great ruler"}

# The least margin of each column, with the percentages of members and of money that come back.
_RETURNS = ((10, 100, 100), (5, 100, 75), (0, 80, 50), (-4, 60, 25), (-9, 30, 0))


def actions_per_turn(members: int, *, sacred: bool) -> int:
    """Count a cult's actions: 1 up to 150 members, and 1 more for each 100 or part of it."""
    return 1 if sacred or members <= 150 else (members + 49) // 100


def band(members: int) -> int:
    """Give the Size that a cult of so many members moves toward."""
    return max(0, support.size(members) - 1)


def attrition(members: int) -> int:
    """Count the members lost in a turn: 1%, with halves rounded up."""
    return (members + 50) // 100


def bought_bonus(modifier: int, spend: int) -> int:
    """Work out a bought bonus. At most it doubles a positive modifier, or halves a negative one."""
    return min(spend // THOUSAND, modifier if modifier > 0 else -modifier // 2)


def gathered(rolled: int, wealth: int, modifier: int) -> int:
    """Work out what Gather Funds brings. `wealth` is in percent, and the modifier in thousands."""
    return max(0, rolled * THOUSAND * wealth // 100 + modifier * THOUSAND)


def mission_additions(members: int, invested: int) -> int:
    return invested // MISSION_STAKE + members // MISSION_PARTY - 1


def mission_total(base: int, additions: int) -> int:
    """Total a mission's roll. Additions past the base are wasted."""
    return base + min(additions, max(0, base))


def mission_returns(margin: int, members: int, invested: int) -> tuple[int, int]:
    """Count the members, rounded up, and the money, rounded down, that a mission brings back."""
    for least, of_members, of_money in _RETURNS:
        if margin >= least:
            return divided_up(members * of_members, 100), invested * of_money // 100
    return 0, 0


def captives(raiders: int, people: int) -> int:
    """Count those whom a raid carries off: one for every three raiders, up to a tenth."""
    return min(raiders // 3, people // 10)


def war_bonus(committed: int) -> int:
    return min(10, committed // WAR_BAND)


def war_losses(committed: int, margin: int) -> int:
    """Count the losses of a side that won by `margin`, or lost if it is negative."""
    return committed * (5 if margin >= 0 else min(50, -2 * margin)) // 100


def plunder(funds: int, margin: int) -> int:
    """Work out the Funds that an attacker takes by winning a war by `margin`."""
    return max(0, funds) * min(100, max(0, margin)) // 100


def tithed(rolled: int, modifier: int) -> int:
    """Work out what Emergency Tithing brings. The modifier is in thousands."""
    return max(0, rolled + modifier) * THOUSAND
