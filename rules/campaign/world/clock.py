"""Moving the game's date, and all that follows from it."""

from rules import tags
from rules.calendar import YEAR_DAYS, Date
from rules.campaign.characters import hero_points
from rules.campaign.core import Act, Hook
from rules.campaign.core.settings import Clock
from rules.d100.boosts import Boosts
from rules.sheets.character import Character

MAX_DAYS = 1_000 * YEAR_DAYS
"""The most days that can pass at one time."""

days_passed: Hook[[Act, Date, Date]] = Hook()
"""The date has moved on, from the first to the second."""


def advance(act: Act, days: int) -> None:
    """Move the date forward. Whoever is not in the God Time gets their MP and DP back."""
    before = act.date
    act.lapse(None, lambda prompt: prompt.question.fleeting and prompt.quest is None)
    act.events[:] = [e if e.day is not None else e.but(day=before.day) for e in act.events]
    for boosts in act.all(Boosts):
        act.save(boosts.overnight())
    act.save(Clock(date=before.after(days)))
    resting = [
        each for each in act.all(Character, tags.WEARY) if not hero_points.in_god_time(act, each.id)
    ]
    for character in resting:
        act.update(character, sheet=character.sheet.rested())
    days_passed(act, before, act.date)
    # Last, because a long card keeps its newest lines.
    rested = "Whoever is not in the God Time has all their MP and DP back." if resting else ""
    act.say(f"It is now {act.date}.", detail=rested)
