import pytest

from rules.d100.levels import Level
from rules.heroquest import ceremony, support
from tests.support.loaded_dice import loaded


def test_300_followers_and_905_peers():
    levels = (Level.CRITICAL, Level.SUCCESS, Level.SPECIAL, Level.FAILURE, Level.FUMBLE)
    assert [support.supporters(level, 300, 905) for level in levels] == [752, 240, 240, 120, 30]


@pytest.mark.parametrize(("weeks", "bonus"), [(5, 20), (4, 0), (2, 0), (1, -20)])
def test_weeks_of_preparation_for_a_thousand_people(weeks, bonus):
    assert support.preparation_bonus(weeks, 1000) == bonus


def test_failures_halve_the_supporters_and_fumbles_leave_a_tenth():
    after = ceremony.supporters_after
    assert after(Level.FAILURE, after(Level.FAILURE, 240)) == 60
    assert (after(Level.FUMBLE, 249), after(Level.SUCCESS, 249)) == (24, 249)


@pytest.mark.parametrize(
    ("headcounts", "size", "point_dice", "adjustment"),
    [
        ((0, 9), 0, [], 0),
        ((10, 49), 1, [3], -1),
        ((50, 99), 2, [3], 0),
        ((100, 199), 3, [6], 0),
        ((200, 499), 4, [6] * 2, 0),
        ((500, 999), 5, [6] * 3, 0),
        ((1_000, 1_999), 6, [6] * 4, 0),
        ((2_000, 4_999), 7, [6] * 5, 0),
        ((5_000, 9_999), 8, [6] * 6, 0),
        ((10_000, 19_999), 9, [6] * 7, 0),
        ((20_000, 49_999), 10, [6] * 8, 0),
        ((50_000, 99_999), 11, [6] * 9, 0),
        ((100_000, 199_999), 12, [6] * 10, 0),
        ((200_000, 399_999), 13, [6] * 11, 0),
        ((400_000, 799_999), 14, [6] * 12, 0),
    ],
)
def test_the_pools(headcounts, size, point_dice, adjustment):
    for headcount in headcounts:
        dice = loaded(*[2] * (len(point_dice) + size))
        assert support.size(headcount) == size
        assert support.roll_pools(headcount, dice) == (2 * len(point_dice) + adjustment, 2 * size)
        assert [sides for sides, _ in dice.rolled] == point_dice + [6] * size
