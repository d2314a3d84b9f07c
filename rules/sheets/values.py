"""What a sheet stores, and what the rules work out from that: MP and DP, the body, spells."""

from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from typing import Annotated, Self

from pydantic import Field

from rules import names
from rules.dice import Formula
from rules.model import Frozen, Name, Text
from rules.rounding import divided_up
from rules.sheets import body, spells, spoken
from rules.sheets.abilities import (
    CHARACTERISTICS,
    Ability,
    Kind,
    ability_key,
    standard_name,
    standard_skill,
    usual_kind,
)
from rules.sheets.body import D20, MAX_POINTS, Body, HitPoints, LocationLine, Points
from rules.sheets.skills import Category, category_of
from rules.sheets.spells import KnownSpell
from rules.sheets.weapons import MAX_WEAPONS, WeaponLine

MAX_VALUE = 9_999
MAX_ABILITIES = 500
"""The most abilities of each kind on a sheet."""
MAX_SAVED_ROLLS = 100
DESCRIPTION_LIMIT = 2_000
SPIRIT_ARMOUR, STRIKE_RANK = "spirit armour", "strike rank"
"""What spells can add to on a sheet, besides its characteristics."""

Value = Annotated[int, Field(ge=0, le=MAX_VALUE)]
Abilities = Annotated[dict[Name, Value], Field(max_length=MAX_ABILITIES)]
Spells = Annotated[tuple[Name, ...], Field(max_length=MAX_ABILITIES)]
Modifier = Annotated[int, Field(ge=-MAX_POINTS, le=MAX_POINTS)]

_DAMAGE = ((12, "1D3"), (24, "1D6"), (32, "1D6+1"), (40, "1D6+3"), (56, "2D6+3"))
FIELDS = {
    Kind.CHARACTERISTIC: "characteristics",
    Kind.RUNE: "runes",
    Kind.PASSION: "passions",
    Kind.SKILL: "skills",
}


class Vital(StrEnum):
    """MP, which violence wears down, or DP, which trials of the mind do."""

    MP = "MP"
    DP = "DP"


class CultRank(StrEnum):
    """Where somebody stands in their cult."""

    LAY_MEMBER = "lay member"
    INITIATE = "initiate"
    GOD_TALKER = "God-talker"
    PRIEST = "priest"
    RUNE_LORD = "Rune Lord"


class Bonus(Frozen):
    """What a gift adds to an ability. It stands apart, so that importing a sheet keeps it."""

    source: Name
    ability: Name
    amount: int
    item: bool = False


class SheetValues(Frozen):
    """A sheet's stored values. The rules give any that is None, and `mp` or `dp` is then full."""

    characteristics: Abilities = Field(default_factory=lambda: dict.fromkeys(CHARACTERISTICS, 10))
    runes: Abilities = Field(default_factory=dict)
    passions: Abilities = Field(default_factory=dict)
    skills: Abilities = Field(default_factory=dict)
    bonuses: tuple[Bonus, ...] = ()
    spell_bonuses: dict[Name, Annotated[int, Field(ge=-MAX_VALUE, le=MAX_VALUE)]] = Field(
        default_factory=dict, max_length=len(CHARACTERISTICS) + 2
    )
    """What running spells add. A character's file neither carries nor brings it."""
    category_modifiers: dict[Category, Modifier] = Field(default_factory=dict)
    """Each category's modifier, which is already counted in the skills that the sheet lists."""
    skill_categories: dict[Name, Category] = Field(default_factory=dict, max_length=MAX_ABILITIES)
    """The category of each skill that the rules don't name, where the sheet gave it one."""
    other_names: dict[Name, Name] = Field(default_factory=dict, max_length=MAX_ABILITIES)
    """What a translated sheet calls an ability, with the name that it is kept under."""
    reputation: Value = 0
    description: str = Field(default="", max_length=DESCRIPTION_LIMIT)

    hit_points: HitPoints | None = None
    healing_rate: Points | None = None
    damage_bonus: Formula | None = None
    dex_rank: Points | None = None
    siz_rank: Points | None = None
    natural_armour: Points = 0
    worn_armour: Points = 0
    """Armour that, with `natural_armour`, covers each location that prints none of its own."""
    locations: tuple[LocationLine, ...] = Field(default=(), max_length=len(D20))
    weapons: tuple[WeaponLine, ...] = Field(default=(), max_length=MAX_WEAPONS)
    put_away: Annotated[tuple[Name, ...], Field(max_length=MAX_ABILITIES)] = ()
    """The weapons that were struck out. Neither a skill nor the table brings one back."""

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
    cult_rank: CultRank | None = None
    lunar: bool = False
    rune_points: Value = 0
    max_rune_points: Value = 0
    rune_spells: Spells = ()
    spirit_magic: Spells = ()
    geases: Annotated[tuple[Text, ...], Field(max_length=MAX_ABILITIES)] = ()
    wounds: Annotated[tuple[Text, ...], Field(max_length=MAX_ABILITIES)] = ()
    """The Wounds and Despair that quests have left."""
    saved_rolls: dict[Name, Formula] = Field(default_factory=dict, max_length=MAX_SAVED_ROLLS)

    def without_spells(self) -> Self:
        return self.but(spell_bonuses={}) if self.spell_bonuses else self

    def base(self, kind: Kind) -> dict[str, int]:
        """Give a kind's abilities before gifts. Mastery follows POW until play first moves one."""
        written: dict[str, int] = getattr(self, FIELDS[kind])
        if kind is Kind.RUNE and "Mastery" not in written:
            moon = written.get("Moon", 0) // 5 if self.lunar else 0
            return {**written, "Mastery": self.characteristics.get("POW", 0) + moon}
        return written

    def abilities(self, *kinds: Kind) -> Iterator[Ability]:
        for kind in kinds or Kind:
            for name in self.base(kind):
                yield self.rated(name, kind)

    def exactly(self, name: str) -> Ability | None:
        """Find the ability of just this name, of a synonym, or of its words in another order."""
        for kind, field in FIELDS.items():
            if name in getattr(self, field):
                return self.rated(name, kind)
        key = ability_key(name)
        for kind in FIELDS:
            if written := _by_key(tuple(self.base(kind))).get(key):
                return self.rated(written, kind)
        for kind in (Kind.SKILL, Kind.PASSION):
            if not standard_name(name) and (found := spoken.same(name, self.base(kind))):
                return self.rated(found[0], kind)
        for other, usual in self.other_names.items():
            if ability_key(other) == key and usual in self.base(kind := usual_kind(usual)):
                return self.rated(usual, kind)
        return None

    def value(self, name: str) -> int:
        """Give the value of the ability of just this name, or 0."""
        found = self.exactly(name)
        return found.value if found else 0

    def rated(self, name: str, kind: Kind) -> Ability:
        gifts = sum(bonus.amount for bonus in self.bonuses if bonus.ability == name)
        spelled = self.spell_bonuses.get(name, 0)
        return Ability(name, kind, self.base(kind).get(name, 0) + gifts + spelled)

    def at_base_chance(self, name: str) -> Ability | None:
        """Rate a skill that everybody has, at its base chance and its category's modifier."""
        if not (skill := standard_skill(name, self.value("DEX"))):
            return None
        return skill._replace(value=max(0, skill.value + self.category_modifier(skill.name)))

    def category_modifier(self, skill: str) -> int:
        """Give the modifier of a skill's category, or 0 if the sheet has none."""
        category = self.skill_categories.get(skill) or category_of(skill)
        return self.category_modifiers.get(category, 0) if category else 0

    def maximum(self, vital: Vital) -> int:
        """Give the most MP or DP that the sheet can have. A shaman's fetch adds to their MP."""
        if vital is Vital.DP:
            return self.value("CHA") if self.max_dp is None else self.max_dp
        return (self.value("POW") if self.max_mp is None else self.max_mp) + self.fetch_mp

    def current(self, vital: Vital) -> int:
        left = self.mp if vital is Vital.MP else self.dp
        return self.maximum(vital) if left is None else min(left, self.maximum(vital))

    def damage(self, vital: Vital) -> str:
        """Give the dice of spirit damage, which costs MP, or of social damage, which costs DP."""
        printed = self.spirit_damage if vital is Vital.MP else self.social_damage
        before, now = (
            vital_damage(each.value("POW" if vital is Vital.MP else "INT") + each.value("CHA"))
            for each in (self.without_spells(), self)
        )
        return now if printed in (None, before) else printed or now

    def armour(self, vital: Vital) -> int:
        if vital is Vital.DP:
            return self.social_armour
        return max(0, self.spirit_armour + self.spell_bonuses.get(SPIRIT_ARMOUR, 0))

    def has(self, field: str) -> bool:
        """Whether a value of the body, such as `hit_points`, is printed or can be worked out."""
        needed = body.WORKED_OUT_FROM.get(field, ())
        return getattr(self, field) is not None or all(e in self.characteristics for e in needed)

    def body(self) -> Body:
        """Work out hit points, locations and the rest. A printed value beats the rules' own.

        What spells change moves a printed value as far as it moves the rules' own.
        """
        if not self.spell_bonuses:
            return self._printed_body()
        plain, unprinted = self.without_spells(), dict.fromkeys(body.WORKED_OUT_FROM)
        before, after = (each.but(**unprinted)._printed_body() for each in (plain, self))
        return body.moved(plain._printed_body(), before, after)

    def _printed_body(self) -> Body:
        stats = {name: self.value(name) for name in self.characteristics}
        strength, con, siz, dex = (stats.get(name, 0) for name in ("STR", "CON", "SIZ", "DEX"))
        total = self.hit_points or body.hit_points(stats)
        bonus = body.damage_bonus(strength + siz) if strength and siz else body.NO_BONUS
        return Body(
            total,
            body.healing_rate(con) if self.healing_rate is None else self.healing_rate,
            self.damage_bonus or bonus,
            body.dex_rank(dex) if self.dex_rank is None else self.dex_rank,
            body.siz_rank(siz) if self.siz_rank is None else self.siz_rank,
            body.locations(self.locations, total, self.natural_armour + self.worn_armour),
        )

    def spells(self) -> list[KnownSpell]:
        return [
            *(spells.known(entry, rune_magic=True) for entry in self.rune_spells),
            *(spells.known(entry, rune_magic=False) for entry in self.spirit_magic),
        ]

    def knows_rune_spell(self, name: str) -> bool:
        """Whether they have a Rune spell of just this name, whatever its points."""
        known = (names.fold(each.name) for each in self.spells() if each.rune_magic)
        return names.fold(spells.split(name)[0]) in known


@lru_cache(maxsize=1024)
def _by_key(known: tuple[str, ...]) -> dict[str, str]:
    return {ability_key(name): name for name in reversed(known)}


def vital_damage(total: int) -> str:
    """Look up spirit damage for POW + CHA, or social damage for INT + CHA."""
    for ceiling, formula in _DAMAGE:
        if total <= ceiling:
            return formula
    further = divided_up(total - _DAMAGE[-1][0], 16)
    return f"{2 + further}D6+{3 + further}"
