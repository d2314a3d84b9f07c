"""A character sheet: abilities, body, weapons, magic, and the values derived from them."""

from collections.abc import Collection, Iterator
from enum import StrEnum
from functools import lru_cache
from typing import Annotated, Self

from pydantic import Field

from rules import names
from rules.errors import NotFound
from rules.model import Frozen, Name, Text
from rules.sheets import body, derived, spells, spoken, weapons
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
from rules.sheets.body import D20, MAX_POINTS, Body, HitPoints, LocationLine, Points
from rules.sheets.skills import Category, category_of
from rules.sheets.spells import KnownSpell
from rules.sheets.weapons import MAX_WEAPONS, Damage, Weapon, WeaponLine
from rules.words import listed

MAX_VALUE = 9_999
MAX_ABILITIES = 500
"""The most abilities of each kind on a sheet."""
MAX_SAVED_ROLLS = 100
DESCRIPTION_LIMIT = 2_000

Value = Annotated[int, Field(ge=0, le=MAX_VALUE)]
Abilities = Annotated[dict[Name, Value], Field(max_length=MAX_ABILITIES)]
Spells = Annotated[tuple[Name, ...], Field(max_length=MAX_ABILITIES)]
Modifier = Annotated[int, Field(ge=-MAX_POINTS, le=MAX_POINTS)]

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


class Sheet(Frozen):
    """Where a derived value is None, the rules give it; where `mp` or `dp` is None, it is full."""

    # A slot is no field, so it is neither stored, compared nor copied.
    __slots__ = ("_known",)

    characteristics: Abilities = Field(default_factory=lambda: dict.fromkeys(CHARACTERISTICS, 10))
    runes: Abilities = Field(default_factory=dict)
    passions: Abilities = Field(default_factory=dict)
    skills: Abilities = Field(default_factory=dict)
    bonuses: tuple[Bonus, ...] = ()
    category_modifiers: dict[Category, Modifier] = Field(default_factory=dict)
    """They are already counted in the skills that the sheet lists."""
    skill_categories: dict[Name, Category] = Field(default_factory=dict, max_length=MAX_ABILITIES)
    """The category of each skill that the rules don't name, where the sheet gave it one."""
    other_names: dict[Name, Name] = Field(default_factory=dict, max_length=MAX_ABILITIES)
    """What a translated sheet calls an ability, with the name that it is kept under."""
    reputation: Value = 0
    description: str = Field(default="", max_length=DESCRIPTION_LIMIT)

    hit_points: HitPoints | None = None
    healing_rate: Points | None = None
    damage_bonus: Damage | None = None
    dex_rank: Points | None = None
    siz_rank: Points | None = None
    natural_armour: Points = 0
    worn_armour: Points = 0
    """With `natural_armour`, it covers each location that prints no armour of its own."""
    locations: tuple[LocationLine, ...] = Field(default=(), max_length=len(D20))
    weapons: tuple[WeaponLine, ...] = Field(default=(), max_length=MAX_WEAPONS)
    put_away: Annotated[tuple[Name, ...], Field(max_length=MAX_ABILITIES)] = ()
    """The weapons that were struck out. Neither a skill nor the table brings one back."""

    mp: Value | None = None
    dp: Value | None = None
    max_mp: Value | None = None
    max_dp: Value | None = None
    fetch_mp: Value = 0
    spirit_damage: Damage | None = None
    social_damage: Damage | None = None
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
    saved_rolls: dict[Name, Damage] = Field(default_factory=dict, max_length=MAX_SAVED_ROLLS)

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
        if not (fitting or common):
            fitting = spoken.containing(typed, kinds)
            fitting = fitting or names.matching(typed, (line.name for line in self.weapons))
        if len(fitting) == 1:
            return self.rating(fitting[0])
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
        if rolled := self._rolled(name):
            return rolled
        if standard := standard_name(name):
            return self._rated(standard, usual_kind(standard))
        kinds = {each: kind for kind in Kind for each in self.base(kind)}
        if specialities := _fitting(ability_key(name), kinds, whole=True):
            return None if specialities[1:] else self.rating(specialities[0])
        return None if spoken.alike(name, self.skills) else self._unlisted(name)

    def rating(self, name: str) -> Ability:
        """Find an ability that the rules or a myth name. One that nobody could have is 0."""
        return self._rolled(name) or self._unlisted(name) or Ability(name, usual_kind(name), 0)

    def lists(self, name: str) -> bool:
        """Whether the sheet has an ability or a weapon of this name."""
        return self._rolled(name) is not None

    def _rolled(self, name: str) -> Ability | None:
        """A listed ability as it is rolled. One roll asks several times, so answers are kept."""
        known: dict[str, Ability] = getattr(self, "_known", {})
        object.__setattr__(self, "_known", known)
        found = known.get(name) or self._with_its_weapon(name)
        if found and len(known) < MAX_ABILITIES:
            known[name] = found
        return found

    def _with_its_weapon(self, name: str) -> Ability | None:
        """A listed ability, with the chance that a weapon's line gives it, if one does."""
        own = self.exactly(name)
        if own and own.kind is not Kind.SKILL:
            return own
        if not own and self.reputation and ability_key(name) == "reputation":
            return Ability("Reputation", Kind.SKILL, self.reputation)
        lines = {line.name: line for line in self.weapons}
        named = spoken.same(name, lines) if own else spoken.alike(name, lines)
        skills = [self._skill_name(line) for line in self.weapons]
        if len(named) == 1:
            line = lines[named[0]]
            shared = skills.count(skill := self._skill_name(line)) > 1
            return Ability(line.name if shared else skill, Kind.SKILL, self._chance(line))
        if not (own := own or self._alike(name)) or own.name not in skills:
            return own
        tied = (line for line, skill in zip(self.weapons, skills, strict=True) if skill == own.name)
        chances = set(map(self._chance, tied))
        return own._replace(value=chances.pop()) if len(chances) == 1 else own

    def _alike(self, name: str) -> Ability | None:
        found = spoken.alike(name, self.skills)
        return self._rated(found[0], Kind.SKILL) if len(found) == 1 else None

    def _unlisted(self, name: str) -> Ability | None:
        """A skill that everybody has, at its base chance and its category's modifier."""
        if not (skill := standard_skill(name, self.value("DEX"))):
            return None
        return skill._replace(value=max(0, skill.value + self.category_modifier(skill.name)))

    def category_modifier(self, skill: str) -> int:
        """The modifier of a skill's category, or 0 if the sheet has none."""
        category = self.skill_categories.get(skill) or category_of(skill)
        return self.category_modifiers.get(category, 0) if category else 0

    def exactly(self, name: str) -> Ability | None:
        """The ability of just this name, of a synonym, or of the same words in another order."""
        for kind, field in _FIELDS.items():
            if name in getattr(self, field):
                return self._rated(name, kind)
        key = ability_key(name)
        for kind in _FIELDS:
            if written := _by_key(tuple(self.base(kind))).get(key):
                return self._rated(written, kind)
        for kind in (Kind.SKILL, Kind.PASSION):
            if not standard_name(name) and (found := spoken.same(name, self.base(kind))):
                return self._rated(found[0], kind)
        for other, usual in self.other_names.items():
            if ability_key(other) == key and usual in self.base(kind := usual_kind(usual)):
                return self._rated(usual, kind)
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
        if not old and ability_key(name) == "reputation":
            return self.but(reputation=value)
        name = old.name if old else standard_name(name) or name.strip()
        kind = kind or (old.kind if old else usual_kind(name))
        sheet = self.without(name) if old and old.kind is not kind else self
        if kind is Kind.SKILL and self.weapons:
            sheet = sheet.but(
                weapons=tuple(self._moved(each, name, value) for each in self.weapons)
            )
        return sheet.but(**{_FIELDS[kind]: {**getattr(sheet, _FIELDS[kind]), name: value}})

    def _moved(self, line: WeaponLine, skill: str, value: int) -> WeaponLine:
        """A weapon's chance rises and falls with its skill."""
        if line.chance is None or self._skill_name(line) != skill:
            return line
        chance = line.chance + value - self.skills.get(skill, line.chance)
        return line.but(chance=min(max(0, chance), MAX_POINTS))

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
        """A lasting gain in play. A weapon's goes to its skill."""
        ability = self._trained(ability)
        value = self._own(ability) + amount
        return self._mastery_fixed().with_ability(ability.name, value, ability.kind)

    def _trained(self, ability: Ability) -> Ability:
        lines = (each for each in self.weapons if each.name == ability.name)
        return self._skill_for(line) if (line := next(lines, None)) else ability

    def _own(self, ability: Ability) -> int:
        """Give an ability's value before gifts."""
        written = self.base(ability.kind).get(ability.name)
        return self.rating(ability.name).value if written is None else written

    def losable(self, ability: Ability) -> int:
        """How far it can fall: to 0, or to 1 for a characteristic. What a gift adds stays."""
        return max(0, self._own(self._trained(ability)) - (ability.kind is Kind.CHARACTERISTIC))

    def lowered(self, ability: Ability, amount: int) -> Self:
        """A lasting loss in play, as far as `losable`."""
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

    def has(self, field: str) -> bool:
        """Whether a value of the body, such as `hit_points`, is printed or can be worked out."""
        needed = body.WORKED_OUT_FROM.get(field, ())
        return getattr(self, field) is not None or all(e in self.characteristics for e in needed)

    def body(self) -> Body:
        """Hit points, locations and the rest. A printed value beats the rules' own."""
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

    def weapon_lines(self) -> list[WeaponLine]:
        """The sheet's weapons: its own lines, and one for each other skill with a weapon."""
        used = {self._skill_name(line) for line in self.weapons}
        others = [name for name in self.skills if name not in used and weapons.is_weapon(name)]
        kept = (name for name in others if not self.is_put_away(name))
        return [*self.weapons, *(WeaponLine(name=name) for name in kept)]

    def is_put_away(self, name: str) -> bool:
        return bool(self.put_away and spoken.alike(name, self.put_away))

    def held(self, name: str) -> Weapon | None:
        """The weapon of just this name, unless it has been struck out."""
        line = next((each for each in self.weapons if each.name == name), None)
        if line is None and self.is_put_away(name):
            return None
        return self.wielding(line or WeaponLine(name=name), self.body())

    def arms(self) -> list[Weapon]:
        """What they fight with: the sheet's weapons, and a fist."""
        lines = self.weapon_lines()
        if not any(weapons.row_for(line.name) == "Fist" for line in lines):
            lines.append(WeaponLine(name="Fist"))
        whole = self.body()
        return [self.wielding(line, whole) for line in lines]

    def weapon(self, typed: str) -> Weapon:
        """The weapon that a person means: one of their `arms`, or one of the table's."""
        arms = {each.name: each for each in self.arms()}
        whole = spoken.alike(typed, arms)
        whole = whole or [name for name, each in arms.items() if spoken.alike(typed, [each.skill])]
        fitting = whole or names.matching(typed, arms) or spoken.containing(typed, arms)
        if len(fitting) == 1:
            return arms[fitting[0]]
        if fitting:
            raise names.ambiguous(typed, fitting)
        rows = spoken.alike(typed, weapons.TABLE)
        if self.is_put_away(typed) or any(weapons.row_for(e) in rows for e in self.put_away):
            raise NotFound(
                f"“{typed}” was struck off the sheet. Edit, on the sheet, adds it to Weapons again."
            )
        if rows:
            return self.wielding(WeaponLine(name=rows[0]), self.body())
        raise names.unknown(typed, arms, "weapon")

    def wielding(self, line: WeaponLine, whole: Body) -> Weapon:
        """A line's weapon in their hand. `whole` is their `body`."""
        return weapons.wielded(line, self._skill_name(line), self._chance(line), whole)

    def _skill_name(self, line: WeaponLine) -> str:
        if (name := line.skill or line.name) in self.skills:
            return name
        found = spoken.alike(name, self.skills)
        return found[0] if len(found) == 1 else name

    def _skill_for(self, line: WeaponLine) -> Ability:
        if (name := self._skill_name(line)) in self.skills:
            return self._rated(name, Kind.SKILL)
        base = self._unlisted(weapons.row_for(name) or name)
        return Ability(name, Kind.SKILL, base.value if base else 0)

    def _chance(self, line: WeaponLine) -> int:
        skill = self._skill_for(line)
        if line.chance is None:
            return skill.value
        return line.chance + skill.value - self.skills.get(skill.name, skill.value)

    def spells(self) -> list[KnownSpell]:
        """Every spell that they know, with its points."""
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


def _fitting(key: str, known: Collection[str], *, whole: bool) -> list[str]:
    """The names that are the key with a speciality; else that start so, or have that speciality."""
    same = [name for name in known if ability_key(name.partition("(")[0]) == key]
    if same or whole or not key:
        return same
    starting = [name for name in known if ability_key(name).startswith(key)]
    return starting or [name for name in known if names.fold(name.partition("(")[2]) == key]
