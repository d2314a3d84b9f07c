"""Moving the game's date, and all that follows from it."""

from rules.calendar import Date
from rules.campaign.core import Act, Hook
from rules.campaign.core.settings import Clock
from rules.heroquest.quest import Quester
from rules.sheets.character import Character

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
