"""Finding the ability or the weapon that a person means by what they typed."""

from collections.abc import Collection

from rules import names
from rules.errors import NotFound
from rules.sheets import spoken, weapons
from rules.sheets.abilities import (
    COMMON_SKILLS,
    RUNES,
    STANDARD_SKILLS,
    Ability,
    Kind,
    ability_key,
    standard_name,
    usual_kind,
)
from rules.sheets.chances import RatedSheet
from rules.sheets.weapons import Weapon, WeaponLine
from rules.words import listed


def ability(sheet: RatedSheet, typed: str) -> Ability:
    """Find the ability that a person means, by its name or the start of it.

    A Rune or a standard skill need not be on the sheet. Any other name is refused.
    """
    if whole := called(sheet, typed):
        return whole
    kinds = {name: kind for kind in Kind for name in sheet.base(kind)}
    key = ability_key(typed)
    common = any(ability_key(name) == key for name in COMMON_SKILLS)
    fitting = _fitting(key, kinds, whole=common)
    if not (fitting or common):
        fitting = spoken.containing(typed, kinds)
        fitting = fitting or names.matching(typed, (line.name for line in sheet.weapons))
    if len(fitting) == 1:
        return sheet.rating(fitting[0])
    if fitting:
        raise names.ambiguous(typed, fitting)
    if key.removesuffix("%")[-1:].isdigit():
        raise NotFound(
            f"No ability is called “{typed}”. Give just its name, and any bonus as a modifier."
        )
    close = names.near(typed, [*kinds, *RUNES, *STANDARD_SKILLS]) if key else []
    guess = f" Did you mean {listed(close, 'or')}?" if close else ""
    raise NotFound(f"No ability is called “{typed}”.{guess} /character set adds one to the sheet.")


def called(sheet: RatedSheet, name: str) -> Ability | None:
    """Find the ability of just this name: on the sheet, or else one that everybody has.

    `Worship` is the sheet's `Worship (Orlanth)`, if it has no other.
    """
    if sheet.lists(name):
        return sheet.rating(name)
    if standard := standard_name(name):
        return sheet.rated(standard, usual_kind(standard))
    kinds = {each: kind for kind in Kind for each in sheet.base(kind)}
    if specialities := _fitting(ability_key(name), kinds, whole=True):
        return None if specialities[1:] else sheet.rating(specialities[0])
    return None if spoken.alike(name, sheet.skills) else sheet.at_base_chance(name)


def weapon(sheet: RatedSheet, typed: str) -> Weapon:
    """Find the weapon that a person means: one of the sheet's `arms`, or one of the table's."""
    arms = {each.name: each for each in sheet.arms()}
    whole = spoken.alike(typed, arms)
    whole = whole or [name for name, each in arms.items() if spoken.alike(typed, [each.skill])]
    fitting = whole or names.matching(typed, arms) or spoken.containing(typed, arms)
    if len(fitting) == 1:
        return arms[fitting[0]]
    if fitting:
        raise names.ambiguous(typed, fitting)
    rows = spoken.alike(typed, weapons.TABLE)
    if sheet.is_put_away(typed) or any(weapons.row_for(e) in rows for e in sheet.put_away):
        raise NotFound(
            f"“{typed}” was struck off the sheet. Edit, on the sheet, adds it to Weapons again."
        )
    if rows:
        return sheet.wielding(WeaponLine(name=rows[0]), sheet.body())
    raise names.unknown(typed, arms, "weapon")


def _fitting(key: str, known: Collection[str], *, whole: bool) -> list[str]:
    """Find the names that are the key with a speciality; else that start so, or have it as one."""
    same = [name for name in known if ability_key(name.partition("(")[0]) == key]
    if same or whole or not key:
        return same
    starting = [name for name in known if ability_key(name).startswith(key)]
    return starting or [name for name in known if names.fold(name.partition("(")[2]) == key]
