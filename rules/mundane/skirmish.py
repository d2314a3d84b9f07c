"""A skirmish: who is in it, its round, and what each has done in that round."""

from collections.abc import Iterable
from typing import Self

from pydantic import Field, NonNegativeInt, PositiveInt

from rules import tags
from rules.model import Frozen, Record
from rules.tags import Tag

MAX_SKIRMISHERS = 30


class Skirmisher(Frozen):
    """One character's place in a skirmish."""

    character: int
    weapon: str = ""
    """What they hold, which gives their strike rank."""
    target: int | None = None
    """Whom they last attacked."""
    defences: NonNegativeInt = 0
    acted: bool = False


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
        fresh = tuple(each.but(defences=0, acted=False) for each in self.fighters)
        return self.but(round=self.round + 1, fighters=fresh)
