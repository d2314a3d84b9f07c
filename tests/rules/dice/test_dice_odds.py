from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.dice import parse
from rules.dice.odds import compare, weights
from rules.dice.summary import MAX_BARS, summarise
from rules.errors import Refusal
from tests.support.loaded_dice import loaded


def brute_force(text, *sides):
    """Roll the expression with every set of faces."""
    expression, faces = parse(text), product(*(range(1, each + 1) for each in sides))
    return Counter(expression.roll(loaded(*each)).total for each in faces)


@given(st.integers(1, 4), st.integers(1, 6), st.sampled_from("hl"), st.data())
def test_any_pool_matches_brute_force(count, sides, end, data):
    text = f"{count}d{sides}k{end}{data.draw(st.integers(1, count))}"
    assert weights(parse(text)) == brute_force(text, *[sides] * count)


@pytest.mark.parametrize(
    ("text", "sides"),
    [
        ("1d8+2+1d4", (8, 4)),
        ("(1d4+1)x2-1d3", (4, 3)),
        ("-2d4/1d3", (4, 4, 3)),
        ("1d6*1d6-3d2kl2", (6, 6, 2, 2, 2)),
        ("7", ()),
    ],
)
def test_arithmetic_matches_brute_force(text, sides):
    assert weights(parse(text)) == brute_force(text, *sides)


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("20d20", lambda: 20 @ icepool.d(20)),
        ("101d2", lambda: 101 @ icepool.d(2)),
        ("3d%", lambda: 3 @ icepool.d(100)),
        ("12d10kh5", lambda: icepool.d(10).highest(12, 5)),
        ("9d6kl4+2d8", lambda: icepool.d(6).lowest(9, 4) + 2 @ icepool.d(8)),
    ],
)
def test_large_pools_match_icepool(text, die):
    assert weights(parse(text)) == dict(die().items())


def test_comparing_matches_icepool():
    difference = 2 @ icepool.d(6) - icepool.d(12)
    expected = tuple(difference.probability(sign, 0) for sign in (">", "==", "<"))
    assert compare(parse("2d6"), parse("1d12")) == expected


@pytest.mark.parametrize("text", ["1d100001", "1000d1000", "1d5000+1d5000", "200d100kh100"])
def test_too_much_work_is_refused(text):
    with pytest.raises(Refusal, match="would take too long"):
        weights(parse(text))


def test_a_short_table_is_complete():
    summary = summarise(weights(parse("2d6")))
    assert (summary.lowest, summary.highest, summary.mean, summary.complete) == (2, 12, 7, True)
    assert summary.rows[8] == (10, Fraction(3, 36), Fraction(6, 36))


def test_a_long_table_has_percentiles_and_a_long_chart_wide_bars():
    summary = summarise(weights(parse("1d1000")))
    assert [row.total for row in summary.rows] == [10, 50, 100, 250, 500, 750, 900, 950, 990]
    assert len(summary.bars) <= MAX_BARS
    assert sum(summary.bars.values()) == pytest.approx(1)
