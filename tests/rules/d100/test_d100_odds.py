from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from rules.d100.levels import Level, Style, Verdict, judge, oppose
from rules.d100.odds import level_odds, opposed_odds, win_chance

FACES = range(1, 101)


@pytest.mark.parametrize("style", Style)
def test_levels_match_brute_force(style):
    for chance in [*range(-5, 200), 474, 475, 1_890, 1_910, 9_999]:
        levels = Counter(judge(die, chance, style) for die in FACES)
        assert level_odds(chance, style) == {k: Fraction(v, 100) for k, v in levels.items()}
        assert win_chance(chance, None, style) == Fraction(min(95, max(5, chance)), 100)


@pytest.mark.slow
@settings(max_examples=40)
@given(st.integers(0, 260), st.integers(0, 260), st.sampled_from(Style))
@example(2_500, 2_490, Style.HEROQUEST)
def test_verdicts_match_brute_force(own, other, style):
    verdicts = Counter(oppose(a, own, b, other, style) for a, b in product(FACES, FACES))
    assert opposed_odds(own, other, style) == {v: Fraction(verdicts[v], 10_000) for v in Verdict}


def test_a_god_against_a_hero_matches_icepool():
    def side(chance, critical):
        return icepool.d100.map(lambda d: 0 if d > 95 else chance - d + 1_000 * (d <= critical))

    assert win_chance(180, 120) == (side(180, 9) > side(120, 6)).probability(True)


def test_a_special_is_counted_only_in_the_runequest_style():
    assert level_odds(50, Style.RUNEQUEST)[Level.SPECIAL] == Fraction(7, 100)
    assert Level.SPECIAL not in level_odds(50)
