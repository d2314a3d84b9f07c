"""Makes the sheets of foes: their bodies, and a quick foe's from a few numbers."""

import re
from enum import StrEnum
from hashlib import sha256
from typing import ClassVar, Self

from pydantic import Field

from rules.dice import Formula
from rules.model import Frozen, Given, Name
from rules.mundane.targets import Targeting
from rules.sheets import weapons
from rules.sheets.body import NO_BONUS, HitPoints, LocationLine, Points
from rules.sheets.character import Character, SheetPart, Status
from rules.sheets.sheet import Sheet, Vital
from rules.sheets.weapons import WeaponLine
from rules.words import count

USUAL_ATTACK = 50
USUAL_DAMAGE = "1D8"
USUAL_HIT_POINTS = 12
UNNAMED_WEAPON = "Weapon"
_FROM_NUMBERS = {"skills", "hit_points", "damage_bonus", "natural_armour", "weapons"}
MANNER_LIMIT = 100
_NUMBERED = re.compile(r"\s+[0-9]+$")


class Shape(StrEnum):
    """A kind of body, which gives its hit locations."""

    HUMANOID = "humanoid"
    FOUR_LEGS = "four legs"
    SERPENT = "serpent"
    SHAPELESS = "shapeless"

    def locations(self) -> tuple[LocationLine, ...]:
        """List the locations for a sheet. A humanoid's sheet needs none."""
        rows = _LOCATIONS.get(self, ())
        return tuple(LocationLine(name=name, low=low, high=high) for name, low, high in rows)


_LOCATIONS = {
    Shape.FOUR_LEGS: (
        ("Right Hind Leg", 1, 2),
        ("Left Hind Leg", 3, 4),
        ("Hindquarters", 5, 7),
        ("Forequarters", 8, 10),
        ("Right Foreleg", 11, 13),
        ("Left Foreleg", 14, 16),
        ("Head", 17, 20),
    ),
    Shape.SERPENT: (("Tail", 1, 6), ("Body", 7, 14), ("Head", 15, 20)),
    Shape.SHAPELESS: (("Body", 1, 20),),
}


def is_spirit(sheet: Sheet) -> bool:
    """Say whether a sheet is a spirit's: it lists Spirit Combat, and gives no body."""
    has_body = sheet.hit_points or {"STR", "CON", "SIZ"} & sheet.characteristics.keys()
    return not has_body and sheet.lists("Spirit Combat")


def without_number(name: str) -> str:
    """Give the name that numbered foes share: `Raider` for `Raider 2`."""
    return _NUMBERED.sub("", name)


def fresh(sheet: Sheet) -> Sheet:
    """Copy a sheet for a new foe, rested and under no spell."""
    return sheet.without_spells().rested()


def described(sheet: Sheet) -> str:
    """Sum up a foe's numbers in a line, for the GM."""
    if is_spirit(sheet):
        skill, points = sheet.rating("Spirit Combat").value, sheet.maximum(Vital.MP)
        harm = f"spirit damage {sheet.damage(Vital.MP)}; spirit armour {sheet.armour(Vital.MP)}"
        return f"Spirit Combat {skill}%; {points} MP; {harm}"
    body, arms = sheet.body(), [each for each in sheet.arms() if sheet.lists(each.name)][:2]
    armed = (
        f"{e.name} {e.chance}%, {e.full_damage}, rank {e.strike_rank}" for e in arms if e.damage
    )
    armour, dodge = max(each.armour for each in body.locations), sheet.rating("Dodge").value
    return "; ".join(
        [*armed, count(body.hit_points, "hit point"), f"armour {armour}", f"Dodge {dodge}%"]
    )


class FoeKind(Frozen):
    """What any number of foes are made from."""

    name: Name
    sheet: Sheet
    tactic: Targeting = Targeting.NEAREST
    manner: str = Field(default="", max_length=MANNER_LIMIT)
    """How it fights, in words that the players may read."""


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
    tactic: Targeting = Targeting.NEAREST

    @classmethod
    def of(cls, foe: Character, tactic: Targeting = Targeting.NEAREST) -> Self:
        return cls(id=foe.id, made_as=_digest(foe), tactic=tactic)

    def shows_an_edit(self, foe: Character) -> bool:
        if self.made_as:
            return self.made_as != _digest(foe)
        return not fresh(foe.sheet).model_dump(exclude_defaults=True).keys() <= _FROM_NUMBERS


def _digest(foe: Character) -> str:
    """Sum up a foe, but for what a fight uses up, and the id that an import may change."""
    made = foe.but(id=0, status=Status.ACTIVE, sheet=fresh(foe.sheet).but(rune_points=0))
    return sha256(made.model_dump_json(exclude_defaults=True).encode()).hexdigest()[:16]


class FoeNumbers(Given):
    """What the GM says of a quick foe."""

    attack: Points | None = None
    damage: Formula | None = None
    hit_points: HitPoints | None = None
    armour: Points | None = None
    weapon: Name | None = None
    dodge: Points | None = None
    rank: Points | None = None
    body: Shape | None = None

    def sheet(self) -> Sheet:
        """Make a sheet with 10 in every characteristic. Its damage includes any bonus."""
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
            locations=(self.body or Shape.HUMANOID).locations(),
        )
