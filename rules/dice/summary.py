"""A distribution in few enough figures for a card and a chart."""

from bisect import bisect_left
from collections import Counter
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from rules.dice.odds import Weights

MAX_ROWS = 21
MAX_BARS = 120

_LANDMARKS = (1, 5, 10, 25, 50, 75, 90, 95, 99)
"""The percentiles that stand for a long table."""
_UNSEEN = 10_000
"""A long chart leaves out each tail that is rolled less than once in so many."""


class OddsRow(NamedTuple):
    """The chance of a total, and of that or more."""

    total: int
    exactly: Fraction
    at_least: Fraction


class Summary(NamedTuple):
    """A brief distribution. `rows` has every total if `complete`; a bar covers `width` totals."""

    lowest: int
    highest: int
    mean: Fraction
    rows: list[OddsRow]
    complete: bool
    bars: dict[int, float]
    width: int


def summarise(weights: Weights) -> Summary:
    totals, up_to = list(weights), list(accumulate(weights.values()))
    ways = up_to[-1]

    def place(parts: int, whole: int) -> int:
        return bisect_left(up_to, ways * parts, key=lambda each: each * whole)

    def row(at: int) -> OddsRow:
        own = weights[totals[at]]
        return OddsRow(totals[at], Fraction(own, ways), Fraction(ways - up_to[at] + own, ways))

    complete = len(totals) <= MAX_ROWS
    places = range(len(totals)) if complete else sorted({place(p, 100) for p in _LANDMARKS})
    drawn = totals
    if len(totals) > MAX_BARS:
        drawn = totals[place(1, _UNSEEN) : place(_UNSEEN - 1, _UNSEEN) + 1]
    width, bars = (drawn[-1] - drawn[0]) // MAX_BARS + 1, Counter[int]()
    for total in drawn:
        bars[total - (total - drawn[0]) % width] += weights[total]
    return Summary(
        lowest=totals[0],
        highest=totals[-1],
        mean=Fraction(sum(total * weight for total, weight in weights.items()), ways),
        rows=[row(at) for at in places],
        complete=complete,
        bars={start: weight / ways for start, weight in bars.items()},
        width=width,
    )
