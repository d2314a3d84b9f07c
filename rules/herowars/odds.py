"""Exact chances, from every face of the dice."""

from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction
from itertools import product
from typing import TypeVar

from rules.herowars.action_points import Exchange
from rules.herowars.augments import RESISTANCE_A_LEVEL, Plan
from rules.herowars.contests import SIDES, Check, ContestResult, Roll

T = TypeVar("T")

_SIZES_SHOWN = 5
_SIZES_TRIED = 22
"""The sizes that are compared. Four masteries below the rating, a smaller one is no surer."""


def chances(result: Callable[[Check], T], *ratings: int) -> dict[T, Fraction]:
    """Give the chance of each result that can come up, before any hero point."""
    faces = ([Roll(rating=each, die=die) for die in range(1, SIDES + 1)] for each in ratings)
    tally = Counter(result(Check(rolls=rolls)) for rolls in product(*faces))
    return {each: Fraction(times, tally.total()) for each, times in tally.items()}


def simple_contest(rating: int, resistance: int) -> dict[ContestResult, Fraction]:
    return chances(Check.outcome, rating, resistance)


def victory(outcomes: Mapping[ContestResult, Fraction]) -> Fraction:
    return sum(
        (chance for each, chance in outcomes.items() if each > ContestResult.TIE), Fraction()
    )


def exchange(rating: int, resistance: int, bid: int, edge: int) -> dict[tuple[int, int], Fraction]:
    """Give an exchange's chances, by the change in each side's AP, the acting side's first."""

    def changes(check: Check) -> tuple[int, int]:
        result = Exchange.of(check, bid, edge)
        return result.change(0), result.change(1)

    return chances(changes, rating, resistance)


def augment(plan: Plan, rating: int) -> dict[int, Fraction]:
    """Give an augment's chances, by the levels that it gives."""
    return chances(plan.levels, rating, *([plan.resistance] if plan.resistance else []))


def best_sizes(sized: Plan, rating: int) -> list[Plan]:
    """Find the augment sizes that give the most levels on average, from small to large."""
    most = rating // RESISTANCE_A_LEVEL + 2
    plans = (sized.but(named=size) for size in range(max(1, most - _SIZES_TRIED), most + 1))
    best = sorted(plans, key=lambda plan: -mean(augment(plan, rating)))[:_SIZES_SHOWN]
    return sorted(best, key=lambda plan: plan.named)


def mean(levels: Mapping[int, Fraction]) -> Fraction:
    return sum((each * chance for each, chance in levels.items()), Fraction())
