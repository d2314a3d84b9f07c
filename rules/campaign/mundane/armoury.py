"""What a character has to fight with, as far as it isn't broken, and the mending of the rest."""

from rules.calendar import Date
from rules.campaign.characters import hero_points, lookup
from rules.campaign.core import Act
from rules.mundane import blows
from rules.mundane.wear import WornWeapons
from rules.sheets.character import Character
from rules.sheets.weapons import Use, Weapon
from rules.words import listed


def usable(act: Act, character: Character) -> list[Weapon]:
    """What a character can attack with, likeliest first: their sheet's best melee weapon."""
    worn, lines = lookup.part(act, WornWeapons, character.id), character.sheet.weapons
    listed = {each.name for each in lines} or set(character.sheet.skills)
    arms = [each for each in character.sheet.arms() if each.damage and not worn.is_broken(each)]
    arms.sort(key=lambda each: (blows.is_shield(each), each.use is not Use.MELEE, -each.chance))
    return sorted(arms, key=lambda each: each.name not in listed)


def in_hand(act: Act, character: Character, name: str = "") -> Weapon | None:
    """The weapon of just this name or, if it can't be used, the likeliest.

    A skirmish asks this of every fighter for every drawing, so it works out only the one weapon.
    """
    if name:
        weapon, worn = character.sheet.held(name), lookup.part(act, WornWeapons, character.id)
        if weapon and weapon.damage and not worn.is_broken(weapon):
            return weapon
    return next(iter(usable(act, character)), None)


def store(act: Act, worn: WornWeapons) -> None:
    (act.save if worn.lost else act.delete)(worn)


def mend_weapons(act: Act, before: Date, after: Date) -> None:
    for worn in act.all(WornWeapons):
        owner = act.get(Character, worn.id)
        if not hero_points.is_in_the_world(act, owner):
            continue
        later = worn.after_days(after.day - before.day)
        store(act, later)
        if mended := [name for name in worn.lost if name not in later.lost]:
            are = "are" if mended[1:] else "is"
            act.say(f"{owner.name}'s {listed(mended)} {are} mended.", secret=owner.owner is None)
