"""The exact distribution of a dice expression, in whole-number weights."""

from collections import defaultdict
from fractions import Fraction
from math import comb
from typing import NamedTuple

from rules.dice.expression import OPERATORS, Bracket, Expression, Negative, Number, Pool
from rules.errors import Refusal

MAX_TOTALS = 100_000
"""The most different totals that an expression, or any part of it, may have."""
MAX_STEPS = 3_000_000
"""The most multiplications of small numbers that odds may take: under a second's work."""

_BITS_PER_STEP = 256
_MOST_BITS = 100_000_000
"""The most bits in all the weights together, so that they fit in a worker's memory."""

Weights = dict[int, int]


def weights(expression: Expression) -> Weights:
    """Count the ways to roll each total, lowest first. Refuse too much work before any is done."""
    if _effort(expression).steps > MAX_STEPS:
        raise _too_large(expression)
    return dict(sorted(_weights(expression).items()))


def compare(expression: Expression, other: Expression) -> tuple[Fraction, Fraction, Fraction]:
    """Give the chances of a higher total than the other's, an equal one, and a lower."""
    ours, theirs = weights(expression), weights(other)
    higher = equal = below = 0
    for total in sorted({*ours, *theirs}):
        higher += ours.get(total, 0) * below
        equal += ours.get(total, 0) * theirs.get(total, 0)
        below += theirs.get(total, 0)
    ways = sum(ours.values()) * below
    return Fraction(higher, ways), Fraction(equal, ways), Fraction(ways - higher - equal, ways)


def _weights(expression: Expression) -> Weights:
    match expression:
        case Number(value):
            return {value: 1}
        case Pool(count, sides, kept, lowest):
            ways = _sum(count, sides) if kept == count else _highest(count, sides, kept)
            return dict(enumerate(reversed(ways) if lowest else ways, kept))
        case Bracket(inner):
            return _weights(inner)
        case Negative(inner):
            return {-total: weight for total, weight in _weights(inner).items()}
    apply, rights = OPERATORS[expression.symbol], _weights(expression.right).items()
    joined: Weights = defaultdict(int)
    for left, left_weight in _weights(expression.left).items():
        for right, right_weight in rights:
            joined[apply(left, right)] += left_weight * right_weight
    return joined


def _sum(count: int, sides: int) -> list[int]:
    """Count the ways to roll each total of some dice, from the lowest.

    They are the coefficients of f = ((1 − x^s) / (1 − x))^n. Comparing f with its derivative gives
    each one from three earlier ones, and the second half mirrors the first.
    """
    span = count * (sides - 1)
    ways = [0] * sides + [1]
    for k in range(span // 2):
        near = (k + count) * ways[-1]
        far = (k + 1 - sides - count * sides) * ways[-sides] + (span - k + sides) * ways[-sides - 1]
        ways.append((near + far) // (k + 1))
    half = ways[sides:]
    return half + half[: span + 1 - len(half)][::-1]


def _highest(count: int, sides: int, kept: int) -> list[int]:
    """Count the ways to roll each total of the highest dice, from the lowest.

    For each face that the last kept die may show, some of the kept dice show more than it, and of
    the rest so many show that face that the kept ones are complete.
    """
    ways = [0] * (kept * (sides - 1) + 1)
    for face in range(1, sides + 1):
        for above in range(kept if face < sides else 1):
            rest, short = count - above, kept - above
            too_few = sum(comb(rest, n) * (face - 1) ** (rest - n) for n in range(short))
            weight = comb(count, above) * (face**rest - too_few)
            excesses = _sum(above, sides - face) if above else [1]
            for place, excess in enumerate(excesses, kept * (face - 1) + above):
                ways[place] += weight * excess
    return ways


class _Effort(NamedTuple):
    """Upper bounds on the totals of an expression, the size of its weights, and the work."""

    totals: int
    bits: int
    steps: int


def _effort(expression: Expression) -> _Effort:
    low, high = expression.bounds()
    totals = high - low + 1
    match expression:
        case Number():
            return _Effort(1, 0, 0)
        case Bracket(inner) | Negative(inner):
            return _effort(inner)
        case Pool(count, sides, kept):
            bits, earlier = count * sides.bit_length(), 0
            steps = totals if kept == count else kept * sides * (totals // 2 + 4 * kept)
        case _:
            left, right = _effort(expression.left), _effort(expression.right)
            bits, earlier = left.bits + right.bits, left.steps + right.steps
            steps = left.totals * right.totals
            totals = min(totals, steps)
    if totals > MAX_TOTALS or totals * bits > _MOST_BITS:
        raise _too_large(expression)
    return _Effort(totals, bits, earlier + steps * (1 + bits // _BITS_PER_STEP))


def _too_large(expression: Expression) -> Refusal:
    return Refusal(
        f"The exact odds of {expression} would take too long: it has too many totals, or too many "
        "dice. Use fewer or smaller dice. /roll can still roll it."
    )
