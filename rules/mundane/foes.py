"""Quick foes: a whole sheet from a few numbers."""

from typing import ClassVar

from rules.dice import Formula
from rules.model import Given, Name
from rules.sheets import weapons
from rules.sheets.body import NO_BONUS, HitPoints, Points
from rules.sheets.character import SheetPart
from rules.sheets.sheet import Sheet
from rules.sheets.weapons import WeaponLine

USUAL_ATTACK = 50
USUAL_DAMAGE = "1D8"
USUAL_HIT_POINTS = 12
UNNAMED_WEAPON = "Weapon"


class InSight(SheetPart, stored_as="in sight"):
    """Marks a character of the GM's that the players have met, and so are offered by name."""

    heading: ClassVar[str] = "In sight"
    portable: ClassVar[bool] = False


class QuickFoe(SheetPart, stored_as="quick foe"):
    """Marks a character made for one fight. Once it is out of play, the next takes its place."""

    heading: ClassVar[str] = "A quick foe"
    portable: ClassVar[bool] = False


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
        """A humanoid with 10 in every characteristic. Its damage includes any bonus."""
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
