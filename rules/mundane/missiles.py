"""Says what can parry a missile, and how many throws a weapon has."""

import re

from rules.mundane import blows
from rules.sheets.possessions import Possessions
from rules.sheets.weapons import Use, Weapon, plain_name

_COUNT = re.compile(r"(?:^|[\s(x×])([0-9]{1,3})(?:$|[\s)x×])")
_PLURAL = re.compile(r"\b(?:javelins|darts|rocks|daggers|knives|axes|spears|hammers|clubs)\b")


def can_parry(weapon: Weapon, attack: Use) -> bool:
    """Say whether a weapon can parry an attack: none a shot, and only a shield a throw."""
    if attack is Use.SHOT or weapon.use is not Use.MELEE:
        return False
    return attack is Use.MELEE or blows.is_shield(weapon)


def carried(name: str, owned: Possessions) -> int | None:
    """Count a weapon's throws: 3 for `Javelin (3)` or three in `owned`, no limit for `Javelins`."""
    if counted := _COUNT.search(name):
        return int(counted[1])
    if listed := [n for thing, n in owned.counts.items() if plain_name(thing) == plain_name(name)]:
        return sum(listed)
    return None if _PLURAL.search(name.casefold()) else 1
