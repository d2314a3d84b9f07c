import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.calendar import Date, Season
from rules.heroquest.worship import Period, most_dice, next_occasion, occasions, rate, replenish
from rules.sheets.character import Hero
from tests.support.loaded_dice import loaded


@pytest.mark.parametrize(
    ("fewest", "most", "written"),
    [
        (0, 9, "None"),
        (10, 49, "1D3−2 a year"),
        (50, 99, "1D3−1 a year"),
        (100, 199, "1D3 a year"),
        (200, 499, "1D6 a year"),
        (500, 999, "1D3 a season"),
        (1_000, 1_999, "1D6 a season"),
        (2_000, 4_999, "1D3 a week"),
        (5_000, 9_999, "1D6 a week"),
        (10_000, 19_999, "2D6 a week"),
        (20_000, 49_999, "1D6 a day"),
        (50_000, 99_999, "2D6 a day"),
        (100_000, 199_999, "3D6 a day"),
        (200_000, 399_999, "4D6 a day"),
        (400_000, 799_999, "5D6 a day"),
    ],
)
def test_the_table(fewest, most, written):
    assert str(rate(fewest)) == str(rate(most)) == written


@given(st.sampled_from(Period), st.integers(0, 293), st.integers(0, 600), st.integers(0, 600))
def test_occasions_match_a_walk_through_the_days(period, holy, start, days):
    def due(date):
        return {
            Period.YEAR: date.day_of_year == holy,
            Period.SEASON: date.day_of_season == 1 and date.season is not Season.SACRED_TIME,
            Period.WEEK: date.weekday == "Godsday",
            Period.DAY: True,
        }[period]

    today = Date().after(start)
    ahead = [day for day in range(1, 601) if due(today.after(day))]
    assert occasions(period, holy, today, today.after(days)) == sum(day <= days for day in ahead)
    assert next_occasion(period, holy, today) == today.after(ahead[0])


def test_a_roll_never_takes_points_away():
    hero = Hero(points=1, maximum=5, own_worshippers=10)
    after, rolls = replenish(hero, Date(), Date.of(1628), loaded(1, 2, 3))
    assert (after.points, rolls) == (2, [0, 0, 1])


def test_rolling_stops_at_the_maximum():
    hero = Hero(points=1, maximum=4, own_worshippers=30_000, congregations={7: 20_000})
    dice = loaded(1, 1, 1, 1)
    assert replenish(hero, Date(), Date().after(100), dice)[0].points == 4
    assert len(dice.rolled) == 4 <= most_dice(hero, Date(), Date().after(100))


def test_many_rolls_are_spared_only_if_the_worst_would_do():
    hero, later = Hero(maximum=101, own_worshippers=20_000), Date().after(101)
    assert replenish(hero, Date(), later, loaded()) == (hero.but(points=101), [])
    assert replenish(hero.but(maximum=102), Date(), later, loaded(*[1] * 101))[0].points == 101
