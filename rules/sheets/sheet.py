"""A character sheet: abilities, magic, and the values derived from them."""

from collections.abc import Collection, Iterator
from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field

from rules import names
from rules.dice import Formula
from rules.errors import NotFound
from rules.model import Frozen, Name, Text
from rules.sheets import derived
from rules.sheets.abilities import (
    CHARACTERISTICS,
    COMMON_SKILLS,
    RUNES,
    STANDARD_SKILLS,
    Ability,
    Kind,
    ability_key,
    standard_name,
    standard_skill,
    usual_kind,
)
from rules.words import listed

MAX_VALUE = 9_999
MAX_ABILITIES = 500
"""The most abilities of each kind on a sheet."""

Value = Annotated[int, Field(ge=0, le=MAX_VALUE)]
Abilities = Annotated[dict[Name, Value], Field(max_length=MAX_ABILITIES)]
Spells = Annotated[tuple[Name, ...], Field(max_length=MAX_ABILITIES)]

_FIELDS = {
    Kind.CHARACTERISTIC: "characteristics",
    Kind.RUNE: "runes",
    Kind.PASSION: "passions",
    Kind.SKILL: "skills",
}


class Vital(StrEnum):
    """What violence, and what trials of the mind, wear down."""

    MP = "MP"
    DP = "DP"


class Bonus(Frozen):
    """What a gift adds to an ability. It stands apart, so that importing a sheet keeps it."""

    source: Name
    ability: Name
    amount: int
    item: bool = False


class Sheet(Frozen):
    """Where a derived value is None, the rules give it; where `mp` or `dp` is None, it is full."""

    characteristics: Abilities = Field(default_factory=lambda: dict.fromkeys(CHARACTERISTICS, 10))
    runes: Abilities = Field(default_factory=dict)
    passions: Abilities = Field(default_factory=dict)
    skills: Abilities = Field(default_factory=dict)
    bonuses: tuple[Bonus, ...] = ()

    mp: Value | None = None
    dp: Value | None = None
    max_mp: Value | None = None
    max_dp: Value | None = None
    fetch_mp: Value = 0
    spirit_damage: Formula | None = None
    social_damage: Formula | None = None
    spirit_armour: Value = 0
    social_armour: Value = 0

    cult: Name | None = None
    lunar: bool = False
    rune_points: Value = 0
    max_rune_points: Value = 0
    rune_spells: Spells = ()
    spirit_magic: Spells = ()
    geases: Annotated[tuple[Text, ...], Field(max_length=MAX_ABILITIES)] = ()
    wounds: Annotated[tuple[Text, ...], Field(max_length=MAX_ABILITIES)] = ()
    """The Wounds and Despair that quests have left."""
    saved_rolls: Annotated[dict[Name, Formula], Field(max_length=100)] = Field(default_factory=dict)

    def base(self, kind: Kind) -> dict[str, int]:
        """The abilities of a kind, before gifts. Mastery follows POW until play first moves one."""
        written: dict[str, int] = getattr(self, _FIELDS[kind])
        if kind is Kind.RUNE and "Mastery" not in written:
            moon = written.get("Moon", 0) // 5 if self.lunar else 0
            return {**written, "Mastery": self.characteristics.get("POW", 0) + moon}
        return written

    def abilities(self, *kinds: Kind) -> Iterator[Ability]:
        """Every ability of these kinds, or of all."""
        for kind in kinds or Kind:
            for name in self.base(kind):
                yield self._rated(name, kind)

    def ability(self, typed: str) -> Ability:
        """The ability that a person means, by its name or the start of it.

        A Rune or a standard skill need not be on the sheet. Any other name is refused.
        """
        if whole := self.called(typed):
            return whole
        kinds = {name: kind for kind in Kind for name in self.base(kind)}
        key = ability_key(typed)
        common = any(ability_key(name) == key for name in COMMON_SKILLS)
        fitting = _fitting(key, kinds, whole=common)
        if len(fitting) == 1:
            return self._rated(fitting[0], kinds[fitting[0]])
        if fitting:
            raise names.ambiguous(typed, fitting)
        if key.removesuffix("%")[-1:].isdigit():
            raise NotFound(
                f"No ability is called “{typed}”. Give just its name, and any bonus as a modifier."
            )
        close = names.near(typed, [*kinds, *RUNES, *STANDARD_SKILLS]) if key else []
        guess = f" Did you mean {listed(close, 'or')}?" if close else ""
        raise NotFound(
            f"No ability is called “{typed}”.{guess} /character set adds one to the sheet."
        )

    def called(self, name: str) -> Ability | None:
        """The ability of just this name: on the sheet, or else one that everybody has.

        `Worship` is the sheet's `Worship (Orlanth)`, if it has no other.
        """
        if exact := self.exactly(name):
            return exact
        if standard := standard_name(name):
            return self._rated(standard, usual_kind(standard))
        kinds = {each: kind for kind in Kind for each in self.base(kind)}
        if specialities := _fitting(ability_key(name), kinds, whole=True):
            return (
                None if specialities[1:] else self._rated(specialities[0], kinds[specialities[0]])
            )
        return standard_skill(name, self.value("DEX"))

    def rating(self, name: str) -> Ability:
        """Find an ability that the rules or a myth name. One that nobody could have is 0."""
        lacking = Ability(name, usual_kind(name), 0)
        return self.exactly(name) or standard_skill(name, self.value("DEX")) or lacking

    def exactly(self, name: str) -> Ability | None:
        """The ability of just this name, or of a synonym."""
        key = ability_key(name)
        for kind in Kind:
            for written in self.base(kind):
                if ability_key(written) == key:
                    return self._rated(written, kind)
        return None

    def value(self, name: str) -> int:
        """The value of the ability of just this name, or 0."""
        found = self.exactly(name)
        return found.value if found else 0

    def best(self, start: str) -> Ability:
        """The highest ability whose name starts so, such as any Worship; else its `rating`."""
        key = ability_key(start)
        fitting = (each for each in self.abilities() if ability_key(each.name).startswith(key))
        return max(fitting, key=lambda each: each.value, default=self.rating(start))

    def _rated(self, name: str, kind: Kind) -> Ability:
        gifts = sum(bonus.amount for bonus in self.bonuses if bonus.ability == name)
        return Ability(name, kind, self.base(kind).get(name, 0) + gifts)

    def with_ability(self, name: str, value: int, kind: Kind | None = None) -> Self:
        """Write a value before gifts, as an edit does. A new `kind` moves the ability there."""
        old = self.exactly(name)
        name = old.name if old else standard_name(name) or name.strip()
        kind = kind or (old.kind if old else usual_kind(name))
        sheet = self.without(name) if old and old.kind is not kind else self
        return sheet.but(**{_FIELDS[kind]: {**getattr(sheet, _FIELDS[kind]), name: value}})

    def rested(self) -> Self:
        """The sheet with all its MP and DP back, as after a day in the mundane world."""
        return self.but(mp=None, dp=None)

    def with_line(self, name: str, kind: Kind | None = None) -> Self:
        """Write down an ability that the sheet lacks, at what it is worth already."""
        return self.with_ability(name, self.rating(name).value, kind)

    def without(self, name: str) -> Self:
        kept = {
            field: {each: value for each, value in getattr(self, field).items() if each != name}
            for field in _FIELDS.values()
        }
        return self.but(**kept)

    def raised(self, ability: Ability, amount: int) -> Self:
        """A lasting gain in play."""
        value = self._own(ability) + amount
        return self._mastery_fixed().with_ability(ability.name, value, ability.kind)

    def _own(self, ability: Ability) -> int:
        """Give an ability's value before gifts."""
        written = self.base(ability.kind).get(ability.name)
        return self.rating(ability.name).value if written is None else written

    def losable(self, ability: Ability) -> int:
        """How far it can fall: to 0, or to 1 for a characteristic. What a gift adds stays."""
        return max(0, self._own(ability) - (ability.kind is Kind.CHARACTERISTIC))

    def lowered(self, ability: Ability, amount: int) -> Self:
        """A lasting loss in play, as far as `losable`."""
        amount = min(amount, self.losable(ability))
        return self.raised(ability, -amount) if amount else self

    def with_bonus(self, bonus: Bonus) -> Self:
        """Add a gift's bonus, and a line for its ability if the sheet has none."""
        sheet = self if self.exactly(bonus.ability) else self.with_line(bonus.ability)
        bonus = bonus.but(ability=sheet.rating(bonus.ability).name)
        return sheet._mastery_fixed().but(bonuses=(*self.bonuses, bonus))

    def _mastery_fixed(self) -> Self:
        return self.but(runes=self.base(Kind.RUNE))

    def maximum(self, vital: Vital) -> int:
        """A shaman's fetch adds to their MP."""
        if vital is Vital.DP:
            return self.value("CHA") if self.max_dp is None else self.max_dp
        return (self.value("POW") if self.max_mp is None else self.max_mp) + self.fetch_mp

    def current(self, vital: Vital) -> int:
        left = self.mp if vital is Vital.MP else self.dp
        return self.maximum(vital) if left is None else min(left, self.maximum(vital))

    def with_current(self, vital: Vital, points: int) -> Self:
        """Set MP or DP, held between 0 and the maximum."""
        left = None if points >= self.maximum(vital) else max(0, points)
        return self.but(mp=left) if vital is Vital.MP else self.but(dp=left)

    def damage(self, vital: Vital) -> str:
        """Spirit damage, which costs MP, or social damage, which costs DP."""
        if vital is Vital.MP:
            return self.spirit_damage or derived.damage(self.value("POW") + self.value("CHA"))
        return self.social_damage or derived.damage(self.value("INT") + self.value("CHA"))

    def armour(self, vital: Vital) -> int:
        return self.spirit_armour if vital is Vital.MP else self.social_armour


def _fitting(key: str, known: Collection[str], *, whole: bool) -> list[str]:
    """The names that are the key with a speciality; else that start so, or have that speciality."""
    same = [name for name in known if ability_key(name.partition("(")[0]) == key]
    if same or whole or not key:
        return same
    starting = [name for name in known if ability_key(name).startswith(key)]
    return starting or [name for name in known if names.fold(name.partition("(")[2]) == key]
