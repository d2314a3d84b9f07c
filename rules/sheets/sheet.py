"""A character sheet, and the changes that edits and play make to it."""

from typing import Self

from rules.sheets import finding
from rules.sheets.abilities import Ability, Kind, ability_key, standard_name, usual_kind
from rules.sheets.body import MAX_POINTS
from rules.sheets.chances import RatedSheet
from rules.sheets.values import FIELDS, MAX_ABILITIES, MAX_VALUE, Bonus, CultRank, Value, Vital
from rules.sheets.weapons import WeaponLine

__all__ = ["MAX_ABILITIES", "MAX_VALUE", "Bonus", "CultRank", "Sheet", "Value", "Vital"]


class Sheet(RatedSheet):
    """A character sheet. `values` has its fields, and `chances` what it rolls at."""

    ability = finding.ability
    called = finding.called
    weapon = finding.weapon

    def with_ability(self, name: str, value: int, kind: Kind | None = None) -> Self:
        """Write a value before gifts, as an edit does. A new `kind` moves the ability there."""
        old = self.exactly(name)
        if not old and ability_key(name) == "reputation":
            return self.but(reputation=value)
        name = old.name if old else standard_name(name) or name.strip()
        kind = kind or (old.kind if old else usual_kind(name))
        sheet = self.without(name) if old and old.kind is not kind else self
        if kind is Kind.SKILL and self.weapons:
            sheet = sheet.but(
                weapons=tuple(self._moved(each, name, value) for each in self.weapons)
            )
        return sheet.but(**{FIELDS[kind]: {**getattr(sheet, FIELDS[kind]), name: value}})

    def _moved(self, line: WeaponLine, skill: str, value: int) -> WeaponLine:
        """Move a weapon's chance up or down with its skill's new value."""
        if line.chance is None or self._skill_name(line) != skill:
            return line
        chance = line.chance + value - self.skills.get(skill, line.chance)
        return line.but(chance=min(max(0, chance), MAX_POINTS))

    def rested(self) -> Self:
        """Restore all the sheet's MP and DP, as a day in the mundane world does."""
        return self.but(mp=None, dp=None)

    def with_line(self, name: str, kind: Kind | None = None) -> Self:
        """Write down an ability that the sheet lacks, at what it is worth already."""
        return self.with_ability(name, self.without_spells().rating(name).value, kind)

    def without(self, name: str) -> Self:
        kept = {
            field: {each: value for each, value in getattr(self, field).items() if each != name}
            for field in FIELDS.values()
        }
        return self.but(**kept)

    def raised(self, ability: Ability, amount: int) -> Self:
        """Raise an ability for good. A weapon's gain goes to its skill."""
        ability = self._trained(ability)
        value = self._own(ability) + amount
        return self._mastery_fixed().with_ability(ability.name, value, ability.kind)

    def _trained(self, ability: Ability) -> Ability:
        lines = (each for each in self.weapons if each.name == ability.name)
        return self._skill_for(line) if (line := next(lines, None)) else ability

    def _own(self, ability: Ability) -> int:
        """Give an ability's value before gifts."""
        written = self.base(ability.kind).get(ability.name)
        return self.without_spells().rating(ability.name).value if written is None else written

    def losable(self, ability: Ability) -> int:
        """Say how far an ability can fall: to 0, or 1 for a characteristic. Gifts stay."""
        return max(0, self._own(self._trained(ability)) - (ability.kind is Kind.CHARACTERISTIC))

    def lowered(self, ability: Ability, amount: int) -> Self:
        """Lower an ability for good, by no more than is `losable`."""
        amount = min(amount, self.losable(ability))
        return self.raised(ability, -amount) if amount else self

    def with_bonus(self, bonus: Bonus) -> Self:
        """Add a gift's bonus, and a line for its ability if the sheet has none."""
        name = self._trained(self.rating(bonus.ability)).name
        sheet = self if self.exactly(name) else self.with_line(name)
        bonus = bonus.but(ability=sheet._trained(sheet.rating(name)).name)
        return sheet._mastery_fixed().but(bonuses=(*self.bonuses, bonus))

    def _mastery_fixed(self) -> Self:
        return self.but(runes=self.base(Kind.RUNE))

    def with_current(self, vital: Vital, points: int) -> Self:
        """Set MP or DP, held between 0 and the maximum."""
        left = None if points >= self.maximum(vital) else max(0, points)
        return self.but(mp=left) if vital is Vital.MP else self.but(dp=left)
