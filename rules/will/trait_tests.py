"""Putting traits to the test: trait rolls, worship, and the examiners."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.will.runes import TOTAL
from rules.will.traits import PACKAGE_SIZE, Traits

QUALIFYING_SKILL = 95
_FAILS_BELOW = 8
_PASSES_FROM = 13


class TraitRoll(NamedTuple):
    """A D20 against a trait, with any Will added to the rating."""

    rating: int
    die: int

    @property
    def succeeded(self) -> bool:
        return self.die <= self.rating

    @property
    def counts_as(self) -> int:
        """The die, with whatever the rating has over 20 added."""
        return self.die + max(0, self.rating - TOTAL)


def winners(*rolls: TraitRoll) -> list[int]:
    """List the places of the highest successes: two in a tie, and none if all failed."""
    best = max((roll.counts_as for roll in rolls if roll.succeeded), default=None)
    return [i for i, roll in enumerate(rolls) if roll.succeeded and roll.counts_as == best]


def efficiency(traits: Traits) -> int:
    """Give the percentage of offered MP that reaches the god."""
    return 100 * traits.devotion // PACKAGE_SIZE


def split_offering(traits: Traits, mp: int) -> tuple[int, int]:
    """Split offered MP into what reaches the god, and what stays in the place."""
    share = mp * efficiency(traits) // 100
    return share, mp - share


def qualifications(cult_skills: Iterable[int]) -> int:
    return min(5, sum(skill >= QUALIFYING_SKILL for skill in cult_skills))


def examiners_chance(score: int, *, pow_met: bool = True) -> int:
    """Give the percent chance of passing with a score. At 0 or 100, no die is rolled."""
    if not pow_met or score < _FAILS_BELOW:
        return 0
    return 100 if score >= _PASSES_FROM else 15 * (score - _FAILS_BELOW + 1)
