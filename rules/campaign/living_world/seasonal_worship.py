"""The holy day of a season that has been played, which each hero keeps by their player's click."""

from rules.calendar import Date, Season
from rules.campaign.characters import hero_points, lookup
from rules.campaign.core import Act, action
from rules.campaign.magic import holy_days
from rules.errors import Refusal
from rules.model import Record
from rules.mundane.unchecked import HolyDay
from rules.sheets.character import Character


class Observance(Record, stored_as="observance"):
    """The last holy day that a character has kept, under the character's id."""

    day: int


def _lacks(act: Act, hero: Character) -> bool:
    short = hero.sheet.rune_points < hero.sheet.max_rune_points
    return short and hero_points.is_in_the_world(act, hero)


def _have_kept(act: Act, season: Date) -> set[int]:
    end = season.next_season()
    return {each.id for each in act.all(Observance) if Date(day=each.day).next_season() == end}


def offer(act: Act, season: Date) -> None:
    """Put the button on the current card, if any player's hero is short of Rune points."""
    yet_to_keep = set(act.names(Character).values()) - _have_kept(act, season)
    if any(_lacks(act, act.get(Character, each)) for each in yet_to_keep):
        act.offer("Worship", worship(season.day))


@action("living.worship")
def worship(act: Act, day: int) -> None:
    """Roll Worship for the first of the caller's heroes who needs it, and has yet to."""
    season = Date(day=day)
    if not season.next_season().day <= act.date.day < season.next_season().next_season().day:
        raise Refusal("That holy day is past. The newest season's news has the next.")
    kept = _have_kept(act, season)
    hero = next((h for h in lookup.owned(act) if h.id not in kept and _lacks(act, h)), None)
    if hero is None:
        raise Refusal("No hero of yours both lacks Rune points, and has yet to keep this holy day.")
    keep_if_lacking(act, hero, season)


def keep_if_lacking(act: Act, hero: Character, season: Date) -> None:
    """Roll a season's Worship for a hero who is short of Rune points."""
    if _lacks(act, hero):
        high = season.season is Season.SACRED_TIME
        holy_days.keep(act, hero, HolyDay.HIGH if high else HolyDay.SEASONAL)
        act.save(Observance(id=hero.id, day=season.day))
