import pytest

from rules.calendar import Date, Season


@pytest.mark.parametrize(
    ("days", "written"),
    [
        (0, "Freezeday, Disorder week, Sea season 1625"),
        (6, "Godsday, Disorder week, Sea season 1625"),
        (10, "Windsday, Harmony week, Sea season 1625"),
        (55, "Godsday, Truth week, Sea season 1625"),
        (56, "Freezeday, Disorder week, Fire season 1625"),
        (279, "Godsday, Truth week, Storm season 1625"),
        (280, "Freezeday, Luck week, Sacred Time 1625"),
        (293, "Godsday, Fate week, Sacred Time 1625"),
        (294, "Freezeday, Disorder week, Sea season 1626"),
    ],
)
def test_dates(days, written):
    assert str(Date().after(days)) == written


def test_six_seasons_make_a_year():
    date, seen = Date().after(20), []
    for _ in range(6):
        date = date.next_season()
        seen.append((date.season, date.day_of_season))
    assert seen == [(season, 1) for season in (*list(Season)[1:], Season.SEA)]
    assert date == Date.of(1626)
