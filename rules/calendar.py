"""The Gloranthan calendar: five seasons of eight weeks, then two weeks of Sacred Time."""

from enum import StrEnum
from typing import Self

from rules.errors import Refusal
from rules.model import Frozen

WEEK_DAYS = 7
SEASON_DAYS = 56
SACRED_DAYS = 14
YEAR_DAYS = 294
FIRST_YEAR = 1625

WEEKDAYS = ("Freezeday", "Waterday", "Clayday", "Windsday", "Fireday", "Wildday", "Godsday")
WEEKS = ("Disorder", "Harmony", "Death", "Fertility", "Stasis", "Movement", "Illusion", "Truth")
SACRED_WEEKS = ("Luck", "Fate")


class Season(StrEnum):
    """The six parts of a year, in order."""

    SEA = "Sea season"
    FIRE = "Fire season"
    EARTH = "Earth season"
    DARK = "Dark season"
    STORM = "Storm season"
    SACRED_TIME = "Sacred Time"

    @property
    def days(self) -> int:
        return SACRED_DAYS if self is Season.SACRED_TIME else SEASON_DAYS

    @property
    def start(self) -> int:
        """The season's first day, counted from 0 at the new year."""
        return _SEASONS.index(self) * SEASON_DAYS


_SEASONS = tuple(Season)


class Date(Frozen):
    """A Gloranthan date, as a count of days from the first of year 0."""

    day: int = FIRST_YEAR * YEAR_DAYS

    @classmethod
    def of(cls, year: int, season: Season = Season.SEA, day_of_season: int = 1) -> Self:
        if not 1 <= day_of_season <= season.days:
            raise Refusal(f"{season} has days 1 to {season.days}.")
        return cls(day=year * YEAR_DAYS + season.start + day_of_season - 1)

    @property
    def year(self) -> int:
        return self.day // YEAR_DAYS

    @property
    def day_of_year(self) -> int:
        """The day's place in its year, counted from 0."""
        return self.day % YEAR_DAYS

    @property
    def season(self) -> Season:
        return _SEASONS[self.day_of_year // SEASON_DAYS]

    @property
    def day_of_season(self) -> int:
        """The day's place in its season, counted from 1."""
        return self.day_of_year % SEASON_DAYS + 1

    @property
    def week(self) -> str:
        weeks = SACRED_WEEKS if self.season is Season.SACRED_TIME else WEEKS
        return weeks[(self.day_of_season - 1) // WEEK_DAYS]

    @property
    def weekday(self) -> str:
        return WEEKDAYS[self.day % WEEK_DAYS]

    def after(self, days: int) -> Self:
        return self.but(day=self.day + days)

    def next_season(self) -> Self:
        """Give the first day of the season, or the Sacred Time, that follows."""
        return self.after(self.season.days - self.day_of_season + 1)

    def __str__(self) -> str:
        return f"{self.weekday}, {self.week} week, {self.season} {self.year}"
