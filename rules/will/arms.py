"""What a character fights with: their sheet's numbers, or any that were given after those."""

from typing import Any, ClassVar, Self

from pydantic import Field, NonNegativeInt

from rules.dice import Formula
from rules.model import Frozen, Name
from rules.sheets import spoken
from rules.sheets.body import Part
from rules.sheets.character import Character, SheetPart
from rules.sheets.sheet import Sheet
from rules.sheets.weapons import Weapon

PULSE = 18
"""The strike ranks in a pulse, which is the most that a blow can take."""


def weapon_for(sheet: Sheet, ability: str) -> Weapon | None:
    """Find the weapon that goes by an ability's name, or else one that is used with it."""
    arms = sheet.arms()
    fitting = [each for each in arms if each.name == ability]
    return next(iter(fitting or (each for each in arms if each.skill == ability)), None)


class SheetArms(Frozen):
    """What a sheet says of one attack. It has no rank if the attack is with none of its weapons."""

    strike_rank: int | None = Field(default=None, ge=1, le=PULSE)
    weapon: Formula | None = None
    armour: NonNegativeInt = 0

    @classmethod
    def of(cls, sheet: Sheet, attack: str) -> Self:
        """Read an attack off a sheet: its dice with the damage bonus, and the chest's armour."""
        spots = sheet.body().locations
        armour = next((each for each in spots if each.part is Part.CHEST), spots[0]).armour
        if (weapon := weapon_for(sheet, attack)) is None:
            return cls(armour=armour)
        rank = min(max(1, weapon.strike_rank), PULSE)
        return cls(strike_rank=rank, weapon=weapon.full_damage or None, armour=armour)

    def updates(self, sheet: Sheet, attack: str) -> dict[str, Any]:
        """Give the numbers that the sheet has changed since, with itself as it is now."""
        now = self.of(sheet, attack)
        changed = {name: value for name, value in now if value != getattr(self, name)}
        if now.strike_rank is None:
            changed.pop("strike_rank", None)
        return changed | {"from_sheet": now}

    def still_held(self, sheet: Sheet, attack: str, parry: str) -> tuple[str, str]:
        """Name the attack and the parry. One whose weapon was struck off gives way to the best."""
        gone = self.strike_rank is not None and weapon_for(sheet, attack) is None
        lost = {name for name in (attack, parry) if sheet.is_put_away(name)}
        lost.update([attack] * gone)
        if attack in lost:
            attack = max(sheet.arms(), key=_worth).name
        return attack, attack if parry in lost else parry


def _worth(weapon: Weapon) -> tuple[bool, int]:
    return "shield" not in spoken.words(weapon.name), weapon.chance


class KeptArms(SheetPart, stored_as="will.arms"):
    """What a character last fought with, for the next fight."""

    heading: ClassVar[str] = "Arms"

    attack: Name
    parry: Name
    strike_rank: int = Field(ge=1, le=PULSE)
    weapon: Formula | None = None
    armour: NonNegativeInt = 0
    iron: bool = False
    from_sheet: SheetArms = SheetArms()
    """What the sheet said when these were chosen."""

    def following(self, sheet: Sheet) -> Self:
        """Take in every edit of the sheet since they were chosen."""
        attack, parry = self.from_sheet.still_held(sheet, self.attack, self.parry)
        return self.but(attack=attack, parry=parry, **self.from_sheet.updates(sheet, attack))

    def summary(self, character: Character, *, gm: bool) -> list[str]:
        arms = self.following(character.sheet)
        damage = f" for {arms.weapon}" if arms.weapon else ""
        return [
            f"{arms.attack}{damage} at SR {arms.strike_rank}",
            f"Parry with {arms.parry}; armour {arms.armour}",
        ]
