"""Moving the game's date, and all that follows from it."""

from rules.calendar import YEAR_DAYS, Date, Season
from rules.campaign.core import Act, Hook, gm_action
from rules.campaign.core.settings import Clock
from rules.errors import Refusal
from rules.heroquest.quest import Quester
from rules.sheets.character import Character
from rules.words import count

MAX_DAYS = 1_000 * YEAR_DAYS
"""At one time."""

days_passed: Hook[[Act, Date, Date]] = Hook()
"""The date has moved on, from the first to the second."""


def advance(act: Act, days: int) -> None:
    """Move the date forward. Whoever is not on a quest gets their MP and DP back."""
    before = act.date
    act.save(Clock(date=before.after(days)))
    act.say(f"It is now {act.date}.")
    for character in act.all(Character, "weary"):
        if not act.find(Quester, character.id):
            act.update(character, sheet=character.sheet.but(mp=None, dp=None))
    days_passed(act, before, act.date)


@gm_action
def pass_days(act: Act, days: int) -> None:
    act.card(f"{count(days, 'day')} {'passes' if days == 1 else 'pass'}")
    advance(act, days)


@gm_action
def set_date(
    act: Act, year: int, season: Season = Season.SEA, day: int = 1, elapse: bool = False
) -> None:
    """It only corrects the calendar, unless the days between are to `elapse`."""
    before, date = act.date, Date.of(year, season, day)
    if not elapse:
        act.save(Clock(date=date))
        act.card("The date is set")
        act.say(f"It is now {date}.", detail=f"It was {before}. Nothing is replenished.")
    elif 0 < date.day - before.day <= MAX_DAYS:
        pass_days(date.day - before.day).run(act)
    else:
        raise Refusal(f"Days elapse only forwards from {before}, by up to 1,000 years at a time.")
