"""Exact chances, from every face of the dice."""

from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction
from itertools import product
from typing import TypeVar

from rules.herowars.action_points import Exchange
from rules.herowars.augments import Plan
from rules.herowars.contests import SIDES, Check, Outcome, Roll

T = TypeVar("T")


def chances(result: Callable[[Check], T], *ratings: int) -> dict[T, Fraction]:
    """Of each result that can come up, before any hero point."""
    faces = ([Roll(rating=each, die=die) for die in range(1, SIDES + 1)] for each in ratings)
    tally = Counter(result(Check(rolls=rolls)) for rolls in product(*faces))
    return {each: Fraction(times, tally.total()) for each, times in tally.items()}


def simple_contest(rating: int, resistance: int) -> dict[Outcome, Fraction]:
    return chances(Check.outcome, rating, resistance)


def victory(outcomes: Mapping[Outcome, Fraction]) -> Fraction:
    return sum((chance for each, chance in outcomes.items() if each > Outcome.TIE), Fraction())


def exchange(rating: int, resistance: int, bid: int, edge: int) -> dict[tuple[int, int], Fraction]:
    """By the change in the AP of the side that acts, and in the other's."""

    def changes(check: Check) -> tuple[int, int]:
        result = Exchange.of(check, bid, edge)
        return result.change(0), result.change(1)

    return chances(changes, rating, resistance)


def augment(plan: Plan, rating: int) -> dict[int, Fraction]:
    """By the levels given."""
    return chances(plan.levels, rating, *([plan.resistance] if plan.resistance else []))


def mean(levels: Mapping[int, Fraction]) -> Fraction:
    return sum((each * chance for each, chance in levels.items()), Fraction())
