"""Says whether a fighter's wounds leave them the limbs that a weapon needs."""

from rules.mundane import natural_weapons
from rules.mundane.injuries import Injuries
from rules.sheets import spoken
from rules.sheets.body import Body
from rules.sheets.weapons import Use, Weapon

_TWO_HANDED = spoken.words("2h great maul staff pike halberd rhomphaia scythe")


def _hands(weapon: Weapon) -> int:
    said = spoken.words(weapon.name)
    return 2 if "1h" not in said and (weapon.use is Use.SHOT or said & _TWO_HANDED) else 1


def can_wield(weapon: Weapon, body: Body, injuries: Injuries) -> bool:
    """Say whether enough limbs are sound. A one-handed weapon can change hands."""
    if natural_weapons.is_natural(weapon):
        limbs, needed = natural_weapons.locations_of(weapon, body), 1
    else:
        limbs = [each for each in body.locations if "arm" in spoken.words(each.name)]
        needed = _hands(weapon)
    hurts = (injuries.at(each.name) for each in limbs)
    return sum(not (each.gravity or each.lost) for each in hurts) >= min(needed, len(limbs))
