"""Holds a skirmish: its fighters, its round, and what each has declared and done in that."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Self

from pydantic import Field, NonNegativeInt, PositiveInt

from rules import tags
from rules.model import Frozen, Record
from rules.tags import Tag

MAX_SKIRMISHERS = 30
AWAY_AFTER = 2
"""The deadlines that a player misses in a row before rounds stop waiting for them."""


class Declaration(StrEnum):
    """What a fighter has declared, to be done at their strike rank."""

    ATTACK = "attack"
    SPELL = "spell"
    PASS = "pass"


class Skirmisher(Frozen):
    """One character's place in a skirmish."""

    character: int
    weapon: str = ""
    """What they hold, which gives their strike rank."""
    target: int | None = None
    """Whom they mean to attack, or last did."""
    defences: NonNegativeInt = 0
    acted: bool = False
    plan: Declaration | None = None
    thrown: tuple[str, ...] = ()
    """The name of the weapon, for each throw that they have made."""
    silent: bool = False
    """Whether Godtime has chosen for them since their player last did."""
    missed: NonNegativeInt = 0
    """The deadlines that their player has missed in a row."""
    aside: bool = False
    """Whether they are kept out of harm's way until their player is back."""

    @property
    def has_chosen(self) -> bool:
        return self.acted or self.plan is not None


class Skirmish(Record, stored_as="skirmish"):
    """A fight that is running. A channel has at most one, and so has a character."""

    channel: int
    card: int
    round: PositiveInt = 1
    fighters: tuple[Skirmisher, ...] = Field(default=(), max_length=MAX_SKIRMISHERS)

    def tags(self) -> Iterable[Tag]:
        yield tags.channel(self.channel)
        yield from (tags.character(each.character) for each in self.fighters)

    def place_of(self, character: int) -> Skirmisher | None:
        return next((each for each in self.fighters if each.character == character), None)

    def with_fighter(self, fighter: Skirmisher) -> Self:
        fighters = {each.character: each for each in (*self.fighters, fighter)}
        return self.but(fighters=tuple(fighters.values()))

    def without(self, character: int) -> Self:
        return self.but(fighters=tuple(e for e in self.fighters if e.character != character))

    def next_round(self) -> Self:
        fresh = tuple(each.but(defences=0, acted=False, plan=None) for each in self.fighters)
        return self.but(round=self.round + 1, fighters=fresh)
