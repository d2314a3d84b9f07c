"""The dice that a difficulty is rolled with, and their exact odds."""

from collections import Counter
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate

from rules.will.options import Options
from rules.will.scales import Scale

LEVEL_DIE = 6
_LISTED_CAUTION = {50: 12, 100: 30}


class Stance(StrEnum):
    """How evenly someone works. It changes the dice, and never what is subtracted."""

    FLAT = "flat"
    BERSERK = "berserk"
    NORMAL = "normal"
    CAUTIOUS = "cautious"


_DICE_PER_DIE = {Stance.FLAT: 1, Stance.BERSERK: 1, Stance.NORMAL: 2, Stance.CAUTIOUS: 3}


def dice_for(difficulty: int, scale: Scale, stance: Stance, options: Options) -> tuple[int, ...]:
    """Give the sides of each die for a difficulty, which on the point scale is a level."""
    if scale is Scale.POINTS:
        whole = [LEVEL_DIE] * difficulty
    elif options.single_die:
        whole = [difficulty]
    else:
        whole = [100] * (difficulty // 100) + [difficulty % 100]
    return tuple(part for sides in whole if sides for part in _split(sides, stance, options))


def _split(sides: int, stance: Stance, options: Options) -> list[int]:
    parts = _DICE_PER_DIE[stance]
    if sides < parts:
        return [sides]
    if stance is Stance.CAUTIOUS and options.listed_dice and sides in _LISTED_CAUTION:
        return [_LISTED_CAUTION[sides]] * parts
    return [sides // parts] * parts


def spelt(dice: tuple[int, ...]) -> str:
    """Write some dice, as in `2D100+1D50`."""
    return "+".join(f"{count}D{sides}" for sides, count in Counter(dice).items())


@lru_cache(maxsize=256)
def chance_over(dice: tuple[int, ...], total: int) -> Fraction:
    """Give the chance that the dice show more than `total`."""
    ways = [1]
    for sides in dice:
        below = [0, *accumulate(ways + [0] * sides)]
        ways = [below[face] - below[max(0, face - sides)] for face in range(len(below) - 1)]
    return Fraction(sum(ways[max(0, total + 1) :]), sum(ways))
