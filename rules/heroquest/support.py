"""Research, community support, and the pools that supporters give."""

from bisect import bisect_right
from enum import StrEnum

from rules.d100.levels import Level
from rules.dice import Dice

RESEARCH_PER_WEEK = 20


class Temple(StrEnum):
    """A temple's rank, which gives its archive and ceremony bonuses."""

    MINOR = "minor"
    MAJOR = "major"
    GREAT = "great"


ARCHIVE_BONUS = {Temple.MINOR: 20, Temple.MAJOR: 40, Temple.GREAT: 40}


class Stakes(StrEnum):
    """What a quest means to a community."""

    SURVIVAL = "survival at stake"
    GREAT_BENEFIT = "great benefit"
    ORDINARY = "ordinary stakes"
    LITTLE_BENEFIT = "little benefit or too much risk"


STAKES_BONUS = {
    Stakes.SURVIVAL: 40,
    Stakes.GREAT_BENEFIT: 20,
    Stakes.ORDINARY: 0,
    Stakes.LITTLE_BENEFIT: -20,
}

# Tenths of the Followers, and of the Peers, who come.
_TURNOUT = {
    Level.CRITICAL: (10, 5),
    Level.SUCCESS: (5, 1),
    Level.FAILURE: (1, 1),
    Level.FUMBLE: (1, 0),
}

_SIZE_FLOORS = (10, 50, 100, 200, 500, 1_000, 2_000, 5_000, 10_000, 20_000, 50_000)
_DOUBLING_FROM = 100_000
_SMALL_POOLS = {1: (3, -1), 2: (3, 0), 3: (6, 0)}


def preparation_bonus(weeks: int, population: int, haste_penalty: int = 20) -> int:
    if weeks * 200 >= population:
        return 20
    return -haste_penalty if weeks * 500 < population else 0


def supporters(level: Level, followers: int, peers: int) -> int:
    of_followers, of_peers = _TURNOUT[level.in_tables]
    return followers * of_followers // 10 + peers * of_peers // 10


def size(headcount: int) -> int:
    """Find a headcount's row of the support table: 0 under 10, +1 a doubling from 100,000."""
    return bisect_right(_SIZE_FLOORS, headcount) + (headcount // _DOUBLING_FROM).bit_length()


def roll_pools(headcount: int, dice: Dice) -> tuple[int, int]:
    """Roll the Hero Points, and then the MP, that supporters give the party."""
    row = size(headcount)
    if row in _SMALL_POOLS:
        sides, adjustment = _SMALL_POOLS[row]
        points = dice.die(sides) + adjustment
    else:
        points = dice.total(max(0, row - 2), 6)
    return points, dice.total(row, 6)
