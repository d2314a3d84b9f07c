"""Quick foes: a whole sheet from a few numbers."""

from hashlib import sha256
from typing import ClassVar, Self

from rules.dice import Formula
from rules.model import Given, Name
from rules.sheets import weapons
from rules.sheets.body import NO_BONUS, HitPoints, Points
from rules.sheets.character import Character, SheetPart, Status
from rules.sheets.sheet import Sheet
from rules.sheets.weapons import WeaponLine

USUAL_ATTACK = 50
USUAL_DAMAGE = "1D8"
USUAL_HIT_POINTS = 12
UNNAMED_WEAPON = "Weapon"
_FROM_NUMBERS = {"skills", "hit_points", "damage_bonus", "natural_armour", "weapons"}


class InSight(SheetPart, stored_as="in sight"):
    """Marks a character of the GM's that the players have met, and so are offered by name."""

    heading: ClassVar[str] = "In sight"
    portable: ClassVar[bool] = False


class QuickFoe(SheetPart, stored_as="quick foe"):
    """Marks a character made for one fight."""

    heading: ClassVar[str] = "A quick foe"
    portable: ClassVar[bool] = False

    made_as: str = ""
    """The digest of the foe as it was made. Without one, only additions to its sheet show."""

    @classmethod
    def of(cls, foe: Character) -> Self:
        return cls(id=foe.id, made_as=_digest(foe))

    def shows_an_edit(self, foe: Character) -> bool:
        if self.made_as:
            return self.made_as != _digest(foe)
        return not foe.sheet.rested().model_dump(exclude_defaults=True).keys() <= _FROM_NUMBERS


def _digest(foe: Character) -> str:
    """Sum up a foe, but for what a fight uses up, and the id that an import may change."""
    fresh = foe.but(id=0, status=Status.ACTIVE, sheet=foe.sheet.rested().but(rune_points=0))
    return sha256(fresh.model_dump_json(exclude_defaults=True).encode()).hexdigest()[:16]


class FoeNumbers(Given):
    """What the GM says of a quick foe."""

    attack: Points | None = None
    damage: Formula | None = None
    hit_points: HitPoints | None = None
    armour: Points | None = None
    weapon: Name | None = None
    dodge: Points | None = None
    rank: Points | None = None

    def sheet(self) -> Sheet:
        """Make a humanoid's sheet with 10 in every characteristic. Its damage has any bonus."""
        name = self.weapon or UNNAMED_WEAPON
        line = WeaponLine(
            name=name,
            chance=USUAL_ATTACK if self.attack is None else self.attack,
            damage=self.damage or (None if weapons.row_for(name) else USUAL_DAMAGE),
            strike_rank=self.rank,
        )
        return Sheet(
            skills={} if self.dodge is None else {"Dodge": self.dodge},
            hit_points=self.hit_points or USUAL_HIT_POINTS,
            damage_bonus=NO_BONUS,
            natural_armour=self.armour or 0,
            weapons=(line,),
        )
