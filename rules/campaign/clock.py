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
    resting = [each for each in act.all(Character, "weary") if not act.find(Quester, each.id)]
    for character in resting:
        act.update(character, sheet=character.sheet.but(mp=None, dp=None))
    days_passed(act, before, act.date)
    # Last, because a long card keeps its newest lines.
    rested = "Whoever is not on a quest has all their MP and DP back." if resting else ""
    act.say(f"It is now {act.date}.", detail=rested)


@gm_action
def pass_days(act: Act, days: int) -> None:
    span, unit = (days, "day") if days % YEAR_DAYS else (days // YEAR_DAYS, "year")
    act.card(f"{count(span, unit)} {'passes' if span == 1 else 'pass'}")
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
