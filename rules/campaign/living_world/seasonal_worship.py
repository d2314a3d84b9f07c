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


def offer(act: Act, season: Date) -> None:
    """Put the button on the current card, if any player's hero is short of Rune points."""
    if any(_lacks(act, act.get(Character, each)) for each in act.names(Character).values()):
        act.offer("Worship", worship(season.day))


@action("living.worship")
def worship(act: Act, day: int) -> None:
    """Roll Worship for the first of the caller's heroes who needs it, and has yet to."""
    season = Date(day=day)
    if not season.next_season().day <= act.date.day < season.next_season().next_season().day:
        raise Refusal("That holy day is past. The newest season's news has the next.")
    kept = {each.id for each in act.all(Observance) if each.day == day}
    hero = next((h for h in lookup.owned(act) if h.id not in kept and _lacks(act, h)), None)
    if hero is None:
        raise Refusal("No hero of yours both lacks Rune points, and has yet to keep this holy day.")
    act.save(Observance(id=hero.id, day=day))
    high = season.season is Season.SACRED_TIME
    holy_days.keep(act, hero, HolyDay.HIGH if high else HolyDay.SEASONAL)
