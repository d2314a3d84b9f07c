"""Worship: the Hero Points that it brings back as days pass, and the GM's say over it."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules import tags
from rules.calendar import Date, Season
from rules.campaign.characters import hero_points, lookup
from rules.campaign.characters.lookup import Who
from rules.campaign.core import Act, View, gm_action, query
from rules.errors import Refusal
from rules.events import Event, Topic
from rules.heroquest import worship
from rules.sheets.character import Character, Status
from rules.words import count

MAX_DICE = 250_000
"""The most dice that worship may roll for one passing of days."""

_ROLLS_SHOWN = 10


def _wanting(act: Act) -> list[Character]:
    """List the living heroes in the mundane world whom worship can replenish."""
    return [
        each
        for each in act.all(Character, tags.REPLENISHING)
        if each.status in (Status.ACTIVE, Status.RETIRED)
        and not hero_points.in_god_time(act, each.id)
    ]


def replenish(act: Act, before: Date, after: Date) -> None:
    heroes = _wanting(act)
    if sum(worship.most_dice(each.hero, before, after) for each in heroes) > MAX_DICE:
        raise Refusal(
            f"Worship for so long could take more than {MAX_DICE:,} dice. Advance in shorter steps."
        )
    for character in heroes:
        hero, rolls = worship.replenish(character.hero, before, after, act.dice)
        gained = hero.points - character.hero.points
        if not (rolls or gained):
            continue
        act.update(character, hero=hero)
        working = f"{worship.rate(hero.worshippers)}: {_written(rolls)}"
        news = Event(
            text=f"{character.name} gains {count(gained, 'Hero Point')} from worship: "
            f"now {hero.points:,} of {hero.maximum:,}.",
            # The rate would tell the size of a cult that honours them.
            detail="" if hero.congregations else working,
            topic=Topic.GAIN if gained else None,
            secret=character.owner is None,
        )
        act.tell([news])
        if hero.congregations:
            act.say(f"{character.name}'s worship", detail=working, secret=True)


def _written(rolls: Sequence[int]) -> str:
    if len(rolls) > _ROLLS_SHOWN:
        return count(len(rolls), "roll")
    return f"rolled {', '.join(map(str, rolls))}" if rolls else "enough, whatever the dice"


@dataclass(frozen=True)
class TodayView(View):
    """The date, and the next day of worship for each player's hero who needs it."""

    date: Date
    coming: Sequence[tuple[Character, Date]]


@query("worship.today")
def today(act: Act) -> View:
    coming = [
        (each, worship.next_occasion(rate.period, each.hero.holy_day, act.date))
        for each in _wanting(act)
        if each.owner is not None
        and not each.hero.congregations
        and (rate := worship.rate(each.hero.worshippers))
    ]
    return TodayView(act.date, sorted(coming, key=lambda each: each[1].day), again=today())


@gm_action("worship.set_worshippers")
def set_worshippers(act: Act, worshippers: int, who: Who) -> None:
    """Set a hero's own worshippers, apart from those in the cults that honour them."""
    character = lookup.visible(act, who)
    hero = act.update(character, hero=character.hero.but(own_worshippers=worshippers)).hero
    rate = worship.rate(hero.worshippers)
    gives = f"They give {rate}, with /time advance." if rate else "Fewer than 10 give nothing."
    news = f"{character.name} has {count(worshippers, 'worshipper')}"
    lookup.card_about(act, character, f"{character.name}'s worshippers")
    if hero.congregations:
        act.say(f"{news}, besides those in the cults that honour them.")
        act.say(
            f"With the cults' members, that makes {hero.worshippers:,}.", detail=gives, secret=True
        )
    else:
        act.say(f"{news}.", detail=gives)


@gm_action("worship.set_holy_day")
def set_holy_day(act: Act, season: Season, day: int, who: Who) -> None:
    character, date = lookup.visible(act, who), Date.of(0, season, day)
    act.update(character, hero=character.hero.but(holy_day=date.day_of_year))
    lookup.card_about(act, character, f"{character.name}'s holy day")
    act.say(f"It is {worship.holy_day(date.day_of_year)}. A year's worship is rolled for then.")


@gm_action("worship.refill")
def refill(act: Act, who: Who = None) -> None:
    """Refill one character's Rune points, or those of everyone who is not in the God Time."""
    everyone = (each for each in act.all(Character) if not hero_points.in_god_time(act, each.id))
    chosen = everyone if who is None else [lookup.visible(act, who)]
    short = [each for each in chosen if each.sheet.rune_points < each.sheet.max_rune_points]
    if not short:
        raise Refusal("No Rune points are missing. /character set changes the maximum.")
    act.start_card("Rune points are refilled", secret=all(each.owner is None for each in short))
    for each in short:
        act.update(each, sheet=each.sheet.but(rune_points=each.sheet.max_rune_points))
        news = f"{each.name} has {count(each.sheet.max_rune_points, 'Rune point')} again."
        act.tell([Event(text=news, secret=each.owner is None)])
