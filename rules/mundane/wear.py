"""Counts the hit points that weapons have lost."""

from typing import ClassVar, Self

from pydantic import Field, PositiveInt

from rules.calendar import WEEK_DAYS
from rules.model import Name
from rules.sheets.character import Character, SheetPart
from rules.sheets.sheet import MAX_ABILITIES
from rules.sheets.weapons import Weapon


class WornWeapons(SheetPart, stored_as="worn weapons"):
    """What each damaged weapon has lost, by its name."""

    heading: ClassVar[str] = "Damaged weapons"

    lost: dict[Name, PositiveInt] = Field(default_factory=dict, max_length=MAX_ABILITIES)
    days: dict[Name, PositiveInt] = Field(default_factory=dict, max_length=MAX_ABILITIES)
    """How long ago each was last damaged, unless that was today."""

    def left(self, weapon: Weapon) -> int:
        """Count a weapon's hit points now. One that has none, such as a sling, gives 0."""
        return max(0, (weapon.hit_points or 0) - self.lost.get(weapon.name, 0))

    def is_broken(self, weapon: Weapon) -> bool:
        return bool(weapon.hit_points) and not self.left(weapon)

    def plus(self, name: str, loss: int) -> Self:
        lost = self.lost | {name: self.lost.get(name, 0) + loss}
        return self.repaired(name).but(lost=lost)

    def repaired(self, name: str) -> Self:
        return self.but(
            lost={each: loss for each, loss in self.lost.items() if each != name},
            days={each: days for each, days in self.days.items() if each != name},
        )

    def after_days(self, days: int) -> Self:
        """Mend each weapon that has gone a full week without damage."""
        ages = {name: self.days.get(name, 0) + days for name in self.lost}
        waiting = {name: age for name, age in ages.items() if age < WEEK_DAYS}
        return self.but(
            lost={name: self.lost[name] for name in waiting},
            days={name: age for name, age in waiting.items() if age},
        )

    def summary(self, character: Character, *, gm: bool) -> list[str]:
        arms = {each.name: each for each in character.sheet.arms()}
        held = (name for name in self.lost if name in arms or not character.sheet.is_put_away(name))
        return [self._line(name, arms.get(name)) for name in held]

    def _line(self, name: str, weapon: Weapon | None) -> str:
        if weapon is None:
            return f"{name} has lost {self.lost[name]} HP"
        broken = ": unusable" if self.is_broken(weapon) else ""
        return f"{name} {self.left(weapon)} of {weapon.hit_points} HP{broken}"
