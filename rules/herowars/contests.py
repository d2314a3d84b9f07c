"""The roll, its bumps, and the simple contest."""

from enum import IntEnum
from typing import Self

from rules.dice import Dice
from rules.herowars.ratings import MASTERY, masteries, target
from rules.model import Frozen

SIDES = 20


class Level(IntEnum):
    """How well one die did."""

    FUMBLE = 0
    FAILURE = 1
    SUCCESS = 2
    CRITICAL = 3

    def __str__(self) -> str:
        return self.name.capitalize()

    def bumped(self, times: int) -> "Level":
        return Level(min(Level.CRITICAL, self + times))


class ContestResult(IntEnum):
    """How a simple contest went for one side. The other side's is its negative."""

    COMPLETE_DEFEAT = -4
    MAJOR_DEFEAT = -3
    MINOR_DEFEAT = -2
    MARGINAL_DEFEAT = -1
    TIE = 0
    MARGINAL_VICTORY = 1
    MINOR_VICTORY = 2
    MAJOR_VICTORY = 3
    COMPLETE_VICTORY = 4

    def __str__(self) -> str:
        return self.name.replace("_", " ").lower()


class Roll(Frozen):
    """One die against a modified rating, and whether a hero point has been spent on it."""

    rating: int
    die: int
    bumped: bool = False

    @property
    def natural(self) -> Level:
        """The die's level before any bump."""
        needed = target(self.rating)
        if self.die == 1:
            return Level.SUCCESS if needed == 1 else Level.CRITICAL
        if self.die == SIDES:
            return Level.FAILURE if needed == MASTERY else Level.FUMBLE
        return Level.SUCCESS if self.die <= needed else Level.FAILURE


class Check(Frozen):
    """One roll, or two that oppose each other. Side 0 is the one that acts."""

    rolls: tuple[Roll, ...]

    @classmethod
    def roll(cls, dice: Dice, *ratings: int) -> Self:
        return cls(rolls=tuple(Roll(rating=rating, die=dice.die(SIDES)) for rating in ratings))

    def spare_masteries(self, side: int) -> int:
        """Count a side's masteries that the opposition's don't cancel."""
        held = [masteries(roll.rating) for roll in self.rolls]
        return held[side] - min(held) if len(held) > 1 else held[side]

    @property
    def masters_both_fail(self) -> bool:
        """Whether equal masters both failed, which counts as two successes."""
        held = {masteries(roll.rating) for roll in self.rolls}
        failed = [roll.natural for roll in self.rolls] == [Level.FAILURE, Level.FAILURE]
        return failed and len(held) == 1 and held != {0}

    def level(self, side: int = 0) -> Level:
        roll = self.rolls[side]
        natural = Level.SUCCESS if self.masters_both_fail else roll.natural
        return natural.bumped(self.spare_masteries(side) + roll.bumped)

    def outcome(self, side: int = 0) -> ContestResult:
        """Judge the two rolls as a simple contest."""
        own, other = self.level(side), self.level(1 - side)
        if own != other:
            # One level apart is a minor result, two a major, and three a complete.
            return ContestResult(own - other + (1 if own > other else -1))
        die, other_die = self.rolls[side].die, self.rolls[1 - side].die
        if own is not Level.SUCCESS or die == other_die:
            return ContestResult.TIE
        return ContestResult.MARGINAL_VICTORY if die < other_die else ContestResult.MARGINAL_DEFEAT

    @property
    def delivers(self) -> bool:
        """Whether the roll delivers as the bow of a bow and arrow, which any victory does."""
        return self.outcome() > ContestResult.TIE

    def with_bump(self, side: int) -> Self:
        """Spend a hero point on one side, and keep the dice."""
        rolls = (roll.but(bumped=True) if n == side else roll for n, roll in enumerate(self.rolls))
        return self.but(rolls=tuple(rolls))
