"""Replenishing Hero Points through worshippers."""

from enum import StrEnum
from typing import NamedTuple

from rules.calendar import WEEK_DAYS, WEEKDAYS, YEAR_DAYS, Date, Season
from rules.dice import Dice
from rules.heroquest import support
from rules.sheets.character import Hero
from rules.words import signed

MANY_ROLLS = 100
"""The most rolls that are made when even the worst would reach the maximum."""

_GODSDAY = WEEKDAYS.index("Godsday")
_SEASON_STARTS = [season.start for season in Season if season is not Season.SACRED_TIME]


class Period(StrEnum):
    """How often worship is rolled for."""

    YEAR = "year"
    SEASON = "season"
    WEEK = "week"
    DAY = "day"


class WorshipRate(NamedTuple):
    """A row of the worshippers' table."""

    number: int
    sides: int
    period: Period
    adjustment: int = 0

    @property
    def least(self) -> int:
        return max(0, self.number + self.adjustment)

    def __str__(self) -> str:
        adjustment = signed(self.adjustment) if self.adjustment else ""
        return f"{self.number}D{self.sides}{adjustment} a {self.period}"


# By the size of the following, as in the support table: 10–49, 50–99, 100–199 and so on.
_RATES = {
    1: WorshipRate(1, 3, Period.YEAR, -2),
    2: WorshipRate(1, 3, Period.YEAR, -1),
    3: WorshipRate(1, 3, Period.YEAR),
    4: WorshipRate(1, 6, Period.YEAR),
    5: WorshipRate(1, 3, Period.SEASON),
    6: WorshipRate(1, 6, Period.SEASON),
    7: WorshipRate(1, 3, Period.WEEK),
    8: WorshipRate(1, 6, Period.WEEK),
    9: WorshipRate(2, 6, Period.WEEK),
}


def rate(worshippers: int) -> WorshipRate | None:
    """Look up what worshippers give: nothing under 10, and dice each day from 20,000."""
    size = support.size(worshippers)
    return (
        WorshipRate(size - len(_RATES), 6, Period.DAY) if size > len(_RATES) else _RATES.get(size)
    )


def holy_day(day_of_year: int) -> str:
    """Write a day of the year, as in `day 1 of Sacred Time`."""
    date = Date(day=day_of_year)
    return f"day {date.day_of_season} of {date.season}"


def occasions(period: Period, holy: int, before: Date, after: Date) -> int:
    """Count the days of worship after one date, up to and including another."""
    cycle, days = _schedule(period, holy)
    return sum((after.day - day) // cycle - (before.day - day) // cycle for day in days)


def next_occasion(period: Period, holy: int, today: Date) -> Date:
    cycle, days = _schedule(period, holy)
    return today.after(min((day - today.day - 1) % cycle + 1 for day in days))


def _schedule(period: Period, holy: int) -> tuple[int, list[int]]:
    """Give the length of a cycle, and the days of it on which worship is rolled for."""
    return {
        Period.YEAR: (YEAR_DAYS, [holy]),
        Period.SEASON: (YEAR_DAYS, _SEASON_STARTS),
        Period.WEEK: (WEEK_DAYS, [_GODSDAY]),
        Period.DAY: (1, [0]),
    }[period]


def _rolls_due(hero: Hero, row: WorshipRate, before: Date, after: Date) -> int | None:
    """Count the rolls that are due, or None if they are many and certain to reach the maximum."""
    due = occasions(row.period, hero.holy_day, before, after)
    return None if due > MANY_ROLLS and hero.points + due * row.least >= hero.maximum else due


def most_dice(hero: Hero, before: Date, after: Date) -> int:
    """Count the dice that `replenish` may need, at worst."""
    if not (row := rate(hero.worshippers)):
        return 0
    dice = row.number * (_rolls_due(hero, row, before, after) or 0)
    return dice if row.adjustment else min(dice, hero.maximum - hero.points + row.number)


def replenish(hero: Hero, before: Date, after: Date, dice: Dice) -> tuple[Hero, list[int]]:
    """Roll a hero's worship for some days, up to their maximum. Return the hero and each roll."""
    if not (row := rate(hero.worshippers)):
        return hero, []
    if (due := _rolls_due(hero, row, before, after)) is None:
        return hero.but(points=hero.maximum), []
    points, rolls = hero.points, list[int]()
    while len(rolls) < due and points < hero.maximum:
        rolls.append(max(0, dice.total(row.number, row.sides) + row.adjustment))
        points = min(hero.maximum, points + rolls[-1])
    return hero.but(points=points), rolls


def how_points_return(*, no_gm: bool) -> str:
    """Say how spent Hero Points come back. It takes a GM to have a cult honour a hero."""
    honour = "" if no_gm else "a cult can honour a hero, and "
    return (
        f"Spent Hero Points come back only through 10 or more worshippers: {honour}"
        "creating Rune magic wins some. Giving up POW on a quest gains new points."
    )
