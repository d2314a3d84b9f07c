"""Identification: being a figure of the myth, and disputes over who is."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from rules.d100.levels import Level
from rules.dice import Dice
from rules.heroquest.figures import Figure
from rules.model import Frozen, Name

AGAINST_PARTIAL = 40
"""What others get on Change, collisions and contests against a partial identity."""
PER_VICTORY = 20
"""What each collision won adds in later ones, and in contests."""
CLAIMS = 3
CLAIMS_NEEDED = 2

_CULT_SKILLS_PER_CRITICAL = 2


class IdentityDamage(NamedTuple):
    """Dice that are rolled for MP, and again for DP. They ignore armour."""

    number: int
    sides: int

    def roll(self, dice: Dice) -> tuple[int, int]:
        return dice.total(*self), dice.total(*self)


NO_SUCCESS = IdentityDamage(1, 6)
LOST_COLLISION = IdentityDamage(1, 6)
QUARREL = IdentityDamage(1, 3)
MERGED_SOULS_DEATH = IdentityDamage(2, 6)


class Depth(StrEnum):
    """How fully someone is a figure. Only in full may they cast any of its Rune magic."""

    FULL = "full"
    PARTIAL = "partial"


class Identity(Frozen):
    """Whom someone is identified with, and the two abilities that were rolled for it."""

    figure: Figure
    depth: Depth
    rolled: tuple[Name, Name]
    forced: bool = False

    def __str__(self) -> str:
        return f"{self.figure.name} ({self.depth}{', forced' if self.forced else ''})"


class IdentificationResult(NamedTuple):
    """What the two rolls give. With no depth, the quester is faceless."""

    depth: Depth | None
    temporary_points: int
    cult_skills: int
    any_skills: int
    fumbles: int

    def harm(self, dice: Dice, *, after_collision: bool = False) -> tuple[int, int]:
        """Roll the MP and DP lost. After a lost collision, no success only leaves them faceless."""
        fumbled = dice.total(self.fumbles, 6)
        mp, dp = (0, 0) if self.depth or after_collision else NO_SUCCESS.roll(dice)
        return fumbled + mp, dp


def successes(levels: Sequence[Level]) -> int:
    return sum(level.succeeded for level in levels)


def result(levels: Sequence[Level]) -> IdentificationResult:
    return IdentificationResult(
        depth=(None, Depth.PARTIAL, Depth.FULL)[successes(levels)],
        temporary_points=levels.count(Level.CRITICAL),
        cult_skills=_CULT_SKILLS_PER_CRITICAL * levels.count(Level.CRITICAL),
        any_skills=sum(level.in_tables is Level.SUCCESS for level in levels),
        fumbles=levels.count(Level.FUMBLE),
    )


class CollisionStage(StrEnum):
    """The stages of a collision, in order."""

    ROLLS = "the two rolls"
    SPELLS = "the god's spells"
    TRIAL = "the trial"

    @property
    def following(self) -> "CollisionStage | None":
        """The stage that follows a tie, or None after the last, when the two souls merge."""
        return {
            CollisionStage.ROLLS: CollisionStage.SPELLS,
            CollisionStage.SPELLS: CollisionStage.TRIAL,
        }.get(self)


def forced_by_claims(upheld: int, denied: int) -> bool | None:
    """Whether the claims force an identity; None while they can still go either way."""
    if upheld >= CLAIMS_NEEDED:
        return True
    return False if CLAIMS - denied < CLAIMS_NEEDED else None
