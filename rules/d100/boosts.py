"""Bonuses and penalties that wait for a character's rolls: help, augments and spells."""

from typing import ClassVar, Self

from rules.model import Frozen
from rules.sheets.abilities import ability_key
from rules.sheets.character import Character, SheetPart
from rules.words import signed


class Boost(Frozen):
    """A bonus or a penalty. `source` marks one that may be had only once, such as `help:12`."""

    label: str
    amount: int
    source: str = ""
    ability: str | None = None
    """The one ability that it is for; any, if None."""
    last_scene: int | None = None
    """The number of the last scene that it holds in. If None, one roll uses it up."""

    def applies_to(self, ability: str) -> bool:
        return self.ability is None or ability_key(self.ability) == ability_key(ability)

    def __str__(self) -> str:
        on = f" on {self.ability}" if self.ability else ""
        span = "next roll" if self.last_scene is None else f"to the end of scene {self.last_scene}"
        return f"{signed(self.amount)} {self.label}{on} ({span})"


class Boosts(SheetPart, stored_as="boosts"):
    """All the boosts that a character has."""

    heading: ClassVar[str] = "Modifiers"
    portable: ClassVar[bool] = False

    boosts: tuple[Boost, ...] = ()

    def has(self, source: str) -> bool:
        return any(boost.source == source for boost in self.boosts)

    def on(self, ability: str) -> list[Boost]:
        return [boost for boost in self.boosts if boost.applies_to(ability)]

    def after_roll(self, ability: str) -> Self:
        kept = (b for b in self.boosts if b.last_scene is not None or not b.applies_to(ability))
        return self.but(boosts=tuple(kept))

    def in_scene(self, number: int) -> Self:
        """Keep the boosts that hold as a scene begins. One that waited for a roll has missed it."""
        return self.but(boosts=tuple(b for b in self.boosts if (b.last_scene or 0) >= number))

    def overnight(self) -> Self:
        return self.but(boosts=tuple(b for b in self.boosts if b.last_scene is not None))

    def summary(self, character: Character, *, gm: bool) -> list[str]:
        return [str(boost) for boost in self.boosts]
