from fractions import Fraction
from math import floor

import pytest

from rules.d100 import tables
from rules.d100.check import Check, Roller, Term, written
from rules.d100.levels import Level, Style, Verdict, judge, oppose
from rules.sheets.values import vital_damage

HQ, RQ = Style.HEROQUEST, Style.RUNEQUEST


@pytest.mark.parametrize(
    ("chance", "critical", "special", "fumble"),
    [
        (0, 1, 1, 96),
        (10, 1, 2, 96),
        (11, 1, 2, 97),
        (30, 2, 6, 97),
        (50, 3, 10, 98),
        (70, 4, 14, 99),
        (71, 4, 14, 100),
        (90, 5, 18, 100),
        (180, 9, 36, 100),
    ],
)
def test_each_row_of_the_table(chance, critical, special, fumble):
    success = min(95, max(5, chance))
    expected = [Level.CRITICAL] * critical + [Level.SPECIAL] * (special - critical)
    expected += [Level.SUCCESS] * (success - special) + [Level.FAILURE] * (fumble - 1 - success)
    expected += [Level.FUMBLE] * (101 - fumble)
    assert [judge(die, chance, RQ) for die in range(1, 101)] == expected
    assert [judge(die, chance, HQ) for die in range(1, 101)] == [e.in_tables for e in expected]


def test_every_chance_against_the_rule_in_exact_fractions():
    def half_up(numerator, denominator):
        return floor(Fraction(numerator, denominator) + Fraction(1, 2))

    for chance in [*range(-20, 301), 500, 2000, 9999]:
        c = max(0, chance)
        rows = [
            (Level.FUMBLE, range(min(100, 101 - half_up(100 - c, 20)), 101)),
            (Level.FAILURE, range(96, 101)),
            (Level.CRITICAL, range(max(1, half_up(c, 20)) + 1)),
            (Level.SPECIAL, range(max(1, half_up(c, 5)) + 1)),
            (Level.SUCCESS, range(max(5, c) + 1)),
            (Level.FAILURE, range(101)),
        ]
        for die in range(1, 101):
            assert judge(die, chance, RQ) is next(level for level, dice in rows if die in dice)


@pytest.mark.parametrize(
    ("own", "other", "style", "verdict"),
    [
        ((2, 50), (30, 90), HQ, Verdict.WIN),
        ((60, 50), (30, 90), HQ, Verdict.LOSS),
        ((60, 50), (99, 20), HQ, Verdict.NEITHER),
        ((50, 180), (20, 120), HQ, Verdict.WIN),
        ((40, 60), (50, 70), HQ, Verdict.TIE),
        ((40, 60), (50, 90), RQ, Verdict.TIE),
        ((10, 60), (50, 90), RQ, Verdict.WIN),
        ((10, 60), (30, 90), HQ, Verdict.LOSS),
        ((50, 180), (41, 120), RQ, Verdict.WIN),
        ((50, 180), (40, 120), RQ, Verdict.TIE),
    ],
)
def test_opposed_rolls(own, other, style, verdict):
    assert oppose(*own, *other, style) is verdict


def test_72_against_40_takes_two_points():
    check = Check(sides=(Roller(name="", terms=(Term(label="Air", value=40),), die=72),))
    levels = [check.with_points(0, points).level() for points in range(3)]
    assert levels == [Level.FAILURE, Level.FAILURE, Level.SUCCESS]


def test_a_sum_is_written_out():
    terms = [("Air", 80), ("familiar", 20), ("wound", -20)]
    sum_ = written([Term(label=label, value=value) for label, value in terms])
    assert sum_ == "Air 80 + 20 familiar − 20 wound = 80"


@pytest.mark.parametrize(
    ("totals", "formula"),
    [
        ((2, 12), "1D3"),
        ((13, 24), "1D6"),
        ((25, 32), "1D6+1"),
        ((33, 40), "1D6+3"),
        ((41, 56), "2D6+3"),
        ((57, 72), "3D6+4"),
        ((73, 88), "4D6+5"),
    ],
)
def test_damage(totals, formula):
    assert {vital_damage(total) for total in totals} == {formula}


def test_ritual_preparation_rises_by_five_from_30_to_100():
    assert list(tables.RITUAL_PREPARATION.values()) == list(range(30, 101, 5))
    assert [tables.RITUAL_PREPARATION[t] for t in ("1 day", "1 season", "1 year")] == [50, 75, 80]
