"""The standard effects that spells take in the God Time, and the MP that are stored for them."""

from collections.abc import Iterable
from typing import Annotated, ClassVar, Self

from pydantic import Field

from rules import tags
from rules.d100.levels import Level
from rules.model import Frozen, Name
from rules.names import fold
from rules.sheets.character import Character, SheetPart
from rules.sheets.sheet import Value
from rules.sheets.spells import split
from rules.spells.rows import Effect, Magic
from rules.tags import Tag
from rules.words import signed

__all__ = ["Effect", "Magic"]

MAX_SPELLS = 50
MAX_CRYSTALS = 50

ON_ROLLS = (Effect.SKILL, Effect.RUNE, Effect.BODY)
ON_ROUNDS = (Effect.DAMAGE, Effect.ARMOUR, Effect.SPEED)
_PER_POINT = {
    Effect.SKILL: {Magic.RUNE: 20, Magic.SPIRIT: 5},
    Effect.RUNE: {Magic.RUNE: 5, Magic.SPIRIT: 1},
    Effect.DAMAGE: {Magic.RUNE: 2, Magic.SPIRIT: 1},
    Effect.ARMOUR: {Magic.RUNE: 2, Magic.SPIRIT: 1},
}
_FLAT = {Effect.BODY: 20, Effect.SPEED: 1, Effect.OTHER: 0}


def strength(effect: Effect, magic: Magic, points: int) -> int:
    """Work out the size of a spell's bonus, or of the penalty that mirrors it."""
    return _FLAT[effect] if effect in _FLAT else _PER_POINT[effect][magic] * points


def cast_at(level: Level, magic: Magic) -> tuple[bool, bool]:
    """Say whether a spell works, and whether it is paid for."""
    if magic is Magic.SPIRIT:
        return level.succeeded, level.succeeded
    return level.succeeded, level not in (Level.CRITICAL, Level.FAILURE)


def added_mp_spent(level: Level, added: int) -> int:
    """Work out how many of the MP that were added to Rune magic are spent."""
    return added if level.succeeded else min(1, added)


def spell_key(name: str) -> str:
    """Make a key that is equal for any two names of one spell, however each writes its points."""
    return fold(split(name)[0])


def last_scene(magic: Magic, scene: int | None, extension: int) -> int | None:
    """Find the last scene that a spell holds for, or None if it lasts one roll."""
    return scene + extension if magic is Magic.RUNE and scene is not None else None


class Spell(Frozen):
    """A spell in force. A penalty has a negative `amount`."""

    name: Name
    effect: Effect
    amount: int
    ability: Name | None = None
    last_scene: int | None = None
    """The last scene that it holds for. If None, one roll uses it up."""

    def __str__(self) -> str:
        if self.effect is Effect.OTHER:
            return f"{self.name}: what it does is narrated"
        if self.effect is Effect.SPEED:
            change = "acts first" if self.amount > 0 else "acts last"
        elif self.effect in ON_ROLLS:
            change = f"{signed(self.amount)} on {self.ability or 'its ability'}"
        else:
            change = f"{signed(self.amount)} spirit {self.effect}"
        span = "one roll" if self.last_scene is None else f"to the end of scene {self.last_scene}"
        return f"{self.name}: {change} ({span})"


class Spells(Frozen):
    """The spells on one character or opponent."""

    each: Annotated[tuple[Spell, ...], Field(max_length=MAX_SPELLS)] = ()

    def total(self, *effects: Effect) -> int:
        return sum(spell.amount for spell in self.each if spell.effect in effects)

    def without(self, name: str) -> Self:
        return self.but(each=tuple(s for s in self.each if spell_key(s.name) != spell_key(name)))

    def plus(self, spell: Spell) -> Self:
        """Add a spell, in place of an earlier casting. Past the limit, the oldest gives way."""
        return self.but(each=(*self.without(spell.name).each, spell)[-MAX_SPELLS:])

    def after_roll(self, *effects: Effect) -> Self:
        kept = (s for s in self.each if s.last_scene is not None or s.effect not in effects)
        return self.but(each=tuple(kept))

    def in_scene(self, number: int) -> Self:
        """Keep the spells that hold as a scene begins. One that waited for a roll has missed it."""
        return self.but(each=tuple(s for s in self.each if (s.last_scene or 0) >= number))


class Enchanted(SheetPart, stored_as="enchanted"):
    """A character's spells of damage, armour and speed. Those on rolls are `Boost`s."""

    heading: ClassVar[str] = "Spells in force"
    portable: ClassVar[bool] = False

    spells: Spells = Spells()

    def summary(self, character: Character, *, gm: bool) -> list[str]:
        return [str(spell) for spell in self.spells.each]


class Crystal(Frozen):
    """A crystal or a bound spirit. Its MP pay for spells, and take no damage."""

    name: Name
    mp: Value
    maximum: Value


class Crystals(SheetPart, stored_as="crystals"):
    """All of a character's stored MP."""

    heading: ClassVar[str] = "Crystals and bound spirits"

    crystals: Annotated[tuple[Crystal, ...], Field(max_length=MAX_CRYSTALS)] = ()

    @property
    def mp(self) -> int:
        return sum(crystal.mp for crystal in self.crystals)

    def with_crystal(self, crystal: Crystal) -> Self:
        """Add a crystal, in place of any of its name. One that holds nothing is struck out."""
        others = (each for each in self.crystals if fold(each.name) != fold(crystal.name))
        return self.but(crystals=(*others, crystal) if crystal.maximum else tuple(others))

    def drained(self, mp: int) -> Self:
        """Take MP from the crystals, emptying each in turn."""
        crystals = []
        for crystal in self.crystals:
            taken = min(mp, crystal.mp)
            mp -= taken
            crystals.append(crystal.but(mp=crystal.mp - taken))
        return self.but(crystals=tuple(crystals))

    def tags(self) -> Iterable[Tag]:
        return (tags.DRAINED,) if any(each.mp < each.maximum for each in self.crystals) else ()

    def refilled(self) -> Self:
        return self.but(crystals=tuple(each.but(mp=each.maximum) for each in self.crystals))

    def summary(self, character: Character, *, gm: bool) -> list[str]:
        return [f"{each.name}: {each.mp} of {each.maximum} MP" for each in self.crystals]
