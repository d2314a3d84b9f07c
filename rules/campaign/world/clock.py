"""Moving the game's date, and all that follows from it."""

from collections.abc import Iterator

from rules import tags
from rules.calendar import YEAR_DAYS, Date
from rules.campaign.characters import hero_points
from rules.campaign.core import Act, Hook
from rules.campaign.core.settings import Clock
from rules.cults.cult import Cult
from rules.cults.turn import Turns
from rules.d100.boosts import Boosts
from rules.mundane.scenes import MundaneScene
from rules.mundane.spirit_combat import Senseless
from rules.sheets.character import Character

MAX_DAYS = 1_000 * YEAR_DAYS
"""The most days that can pass at one time."""


@Hook
def days_passed(act: Act, before: Date, after: Date, /) -> None:
    """Report that the date has moved forward."""


def unplayed_turns(act: Act, until: Date) -> Iterator[Date]:
    """Give a day of each season whose cult turn is owed already, or would be by `until`."""
    if act.ids(Cult, tags.ACTIVE):
        yield from act.single(Turns).unplayed(act.date, until)


def turn_date(act: Act) -> Date:
    """Give the date of the coming cult turn: that of the first that is owed, or else today."""
    owed_from = act.single(Turns).owed_from
    return Date(day=owed_from) if owed_from is not None and act.ids(Cult, tags.ACTIVE) else act.date


def owes_a_turn(act: Act) -> bool:
    return turn_date(act) != act.date


def owe_turns_from(act: Act, date: Date | None) -> None:
    """Note the first season whose cult turn is owed or, with None, that none is."""
    turns, day = act.single(Turns), date.day if date else None
    if turns.owed_from != day:
        act.save(turns.but(owed_from=day))


def advance(act: Act, days: int, *, without_turns: bool = False) -> None:
    """Move the date forward. Whoever is not in the God Time gets their MP and DP back.

    A cult turn that it passes stays owed, unless a person has chosen to go `without_turns`.
    """
    before = act.date
    unplayed = () if without_turns else unplayed_turns(act, before.after(days))
    owe_turns_from(act, next(iter(unplayed), None))
    act.lapse(None, lambda prompt: prompt.quest is None and prompt.question.ends_with_the_day(act))
    act.events[:] = [e if e.day is not None else e.but(day=before.day) for e in act.events]
    for boosts in act.all(Boosts):
        act.save(boosts.overnight())
    for over in (*act.all(MundaneScene), *act.all(Senseless)):
        act.delete(over)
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
