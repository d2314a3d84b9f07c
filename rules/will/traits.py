"""Personality traits, and how a god or a rune pulls on them."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from rules import names
from rules.errors import Refusal
from rules.model import Name, Record
from rules.sheets.character import Character, SheetPart
from rules.will.oppositions import Rune
from rules.will.runes import SEVERED, TOTAL
from rules.words import number

PAIRS = {
    "Chaste": "Lustful",
    "Energetic": "Lazy",
    "Forgiving": "Vengeful",
    "Generous": "Selfish",
    "Honest": "Deceitful",
    "Just": "Arbitrary",
    "Merciful": "Cruel",
    "Modest": "Proud",
    "Pious": "Worldly",
    "Temperate": "Indulgent",
    "Trusting": "Suspicious",
    "Valorous": "Cowardly",
}

PACKAGES: dict[str, tuple[str, ...]] = {
    "Argan Argar": ("Energetic", "Selfish", "Honest", "Indulgent", "Trusting"),
    "Kyger Litor": ("Vengeful", "Selfish", "Cruel", "Proud", "Indulgent"),
    "Xiola Umbar": ("Forgiving", "Generous", "Just", "Merciful", "Trusting"),
    "Zorak Zoran": ("Valorous", "Vengeful", "Arbitrary", "Cruel", "Indulgent"),
    "Aldrya": ("Modest", "Suspicious", "Lustful", "Pious", "Valorous"),
    "Asrelia": ("Selfish", "Deceitful", "Temperate", "Worldly", "Modest"),
    "Babeester Gor": ("Energetic", "Vengeful", "Valorous", "Cruel", "Suspicious"),
}
"""The gods' trait packages, by David Dunham."""

OUR_PACKAGES: dict[str, tuple[str, ...]] = {
    "Orlanth": ("Valorous", "Generous", "Proud", "Just", "Energetic"),
    "Ernalda": ("Generous", "Forgiving", "Merciful", "Pious", "Lustful"),
    "Humakt": ("Valorous", "Honest", "Just", "Temperate", "Chaste"),
    "Chalana Arroy": ("Merciful", "Forgiving", "Generous", "Modest", "Trusting"),
    "Issaries": ("Energetic", "Honest", "Worldly", "Trusting", "Temperate"),
    "Lhankor Mhy": ("Honest", "Just", "Proud", "Suspicious", "Temperate"),
    "Eurmal": ("Deceitful", "Selfish", "Indulgent", "Lustful", "Cowardly"),
    "Storm Bull": ("Valorous", "Vengeful", "Indulgent", "Suspicious", "Arbitrary"),
    "Yelm": ("Just", "Proud", "Pious", "Chaste", "Honest"),
    "Yelmalio": ("Valorous", "Chaste", "Temperate", "Honest", "Pious"),
    "Yinkin": ("Lazy", "Lustful", "Indulgent", "Proud", "Suspicious"),
    "Waha": ("Valorous", "Pious", "Just", "Suspicious", "Temperate"),
}
"""A house rule: Godtime's own packages, for the common gods that David Dunham's leave out."""

FAVOURED: dict[Rune, tuple[str, ...]] = {
    Rune.LIFE: ("Lustful", "Forgiving", "Generous", "Merciful")
}

PACKAGE_SIZE = 5
CEILING = 19
STRONG = 15
MAX_CUSTOM = 50
MAX_GODS = 200

Package = Annotated[tuple[Name, ...], Field(max_length=PACKAGE_SIZE)]
CustomPairs = Annotated[dict[Name, Name], Field(max_length=MAX_CUSTOM)]


class Rank(StrEnum):
    """A worshipper's standing with their god."""

    LAY = "lay member"
    INITIATE = "initiate"
    LORD_OR_PRIEST = "lord or priest"
    LORD_AND_PRIEST = "lord and priest"
    SAINT = "sainted hero"


SHIFT = {
    Rank.LAY: 0,
    Rank.INITIATE: 1,
    Rank.LORD_OR_PRIEST: 2,
    Rank.LORD_AND_PRIEST: 4,
    Rank.SAINT: 6,
}


class Lore(Record, stored_as="will.lore"):
    """What the GM has added to the game's pairs, packages and favoured traits."""

    pairs: CustomPairs = Field(default_factory=dict)
    gods: dict[Name, Package] = Field(default_factory=dict, max_length=MAX_GODS)
    runes: dict[Rune, Package] = Field(default_factory=dict)

    @property
    def packages(self) -> dict[str, tuple[str, ...]]:
        return {**PACKAGES, **OUR_PACKAGES, **self.gods}

    def favoured_by(self, rune: Rune) -> tuple[str, ...]:
        return {**FAVOURED, **self.runes}.get(rune, ())


class Traits(SheetPart, stored_as="will.traits"):
    """A character's traits. Each pair is kept under its first, and is 10 and 10 until it is set."""

    heading: ClassVar[str] = "Traits"
    needs_approval: ClassVar[bool] = True

    values: dict[Name, Annotated[int, Field(ge=SEVERED, le=TOTAL - SEVERED)]] = Field(
        default_factory=dict, max_length=len(PAIRS) + MAX_CUSTOM
    )
    custom: CustomPairs = Field(default_factory=dict)
    god: Name | None = None
    package: Package = ()
    rank: Rank = Rank.LAY
    shifted: int = Field(default=0, ge=0, le=SHIFT[Rank.SAINT])
    """The running total that rank has moved the package by."""
    hidden: bool = False

    @model_validator(mode="after")
    def _package_is_of_traits(self) -> Self:
        if unknown := set(self.package) - set(self.opposites):
            raise ValueError(f"{min(unknown)} is no trait")
        return self

    @property
    def pairs(self) -> dict[str, str]:
        return {**PAIRS, **self.custom}

    @property
    def opposites(self) -> dict[str, str]:
        return {a: b for pair in self.pairs.items() for a, b in (pair, pair[::-1])}

    def pick(self, typed: str, *, whole: bool = False) -> str:
        picking = names.pick_whole if whole else names.pick
        return picking(typed, {trait: trait for trait in self.opposites}, "trait")

    def __getitem__(self, trait: str) -> int:
        if trait in self.pairs:
            return self.values.get(trait, TOTAL // 2)
        return TOTAL - self[self.opposites[trait]]

    def with_value(self, trait: str, value: int) -> Self:
        if trait not in self.pairs:
            trait, value = self.opposites[trait], TOTAL - value
        return self.but(values={**self.values, trait: value})

    def pushed(self, traits: Iterable[str], steps: int, ceiling: int) -> Self:
        """Push traits by some steps. One that is severed, or past the ceiling, does not move."""
        for trait in [each for each in traits if self[each] != SEVERED]:
            self = self.with_value(trait, max(self[trait], min(ceiling, self[trait] + steps)))
        return self

    @property
    def devotion(self) -> int:
        """Count the package's traits that are at 15 or more."""
        return sum(self[trait] >= STRONG for trait in self.package)

    def pair_of(self, trait: str) -> str:
        """Write a trait with its opposite, as in `Cruel 14 / Merciful 6`."""
        both = (trait, self.opposites[trait])
        return " / ".join(f"{each} {number(self[each])}" for each in both)

    def summary(self, character: Character, *, gm: bool) -> list[str]:
        lines = [f"{self.rank.capitalize()} of {self.god}"] if self.god else []
        if self.hidden and not gm:
            return [*lines, "Hidden from the players"]
        leaning = [f"{each} {self[each]}" for each in self.opposites if self[each] > TOTAL // 2]
        return [*lines, ", ".join(leaning)] if leaning else lines

    def for_owner(self) -> Self | None:
        return None if self.hidden else self


def promote(traits: Traits, rank: Rank, foremost: str | None = None) -> Traits:
    """Shift the package by what the new rank adds to the total. A demotion shifts nothing back.

    One trait of a saint's may reach 20: `foremost`, or else the highest.
    """
    if foremost and foremost not in traits.package:
        raise Refusal(f"{foremost} is not in {traits.god}'s package.")
    steps = max(0, SHIFT[rank] - traits.shifted)
    after = traits.pushed(traits.package, steps, CEILING)
    if rank is Rank.SAINT and all(traits[each] < TOTAL for each in traits.package):
        foremost = foremost or max(traits.package, key=traits.__getitem__)
        after = after.with_value(foremost, traits.pushed([foremost], steps, TOTAL)[foremost])
    return after.but(rank=rank, shifted=traits.shifted + steps)


def touch(traits: Traits, favoured: Iterable[str], will: int) -> Traits:
    """Shift traits for direct contact with a rune: a step for each Will spent."""
    return traits.pushed(favoured, will, TOTAL)
