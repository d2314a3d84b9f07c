"""What a cult makes and keeps: buildings and magic items."""

from typing import Annotated, Self

from pydantic import Field, NonNegativeInt, PositiveInt

from rules import names
from rules.heroquest.support import Temple
from rules.model import Frozen, Name
from rules.rounding import divided_up
from rules.words import count, number

MAX_BUILDINGS = 100
MAX_ITEMS = 1_000
MAX_PRICE = 1_000_000_000
PRICE_PER_SEASON = 10_000
LABOUR = 20_000

USUAL_PRICES = {None: 5_000, Temple.MINOR: 10_000, Temple.MAJOR: 50_000, Temple.GREAT: 200_000}
"""What a building costs when no GM sets its price."""

RANKS = {"none": None} | {rank.value: rank for rank in Temple}
"""The temple ranks that a building can count as, by name."""

Price = Annotated[int, Field(ge=0, le=MAX_PRICE)]


def labour(modifier: int) -> int:
    """Work out what a further action takes off a building's cost. The modifier is in thousands."""
    return max(0, LABOUR + 1_000 * modifier)


def rank_named(typed: str) -> Temple | None:
    return names.pick(typed, RANKS, "temple rank")


class Building(Frozen):
    """A cult's building, which is finished when it has no seasons of work left."""

    name: Name
    temple: Temple | None = None
    seasons: NonNegativeInt = 0
    owed: Price = 0

    @classmethod
    def begun(cls, name: str, price: int, temple: Temple | None = None) -> Self:
        seasons = max(1, divided_up(price, PRICE_PER_SEASON))
        return cls(name=name, temple=temple, seasons=seasons, owed=price)

    @property
    def instalment(self) -> int:
        """An equal part of what is left to pay, rounded up."""
        return divided_up(self.owed, self.seasons) if self.seasons else 0

    def hastened(self) -> Self:
        return self.but(seasons=divided_up(self.seasons, 2))

    def cheapened(self, cut: int) -> Self:
        return self.but(owed=max(0, self.owed - cut))

    def worked(self, paid: int) -> Self:
        """Add a season's work. The last is not done until nothing is owed."""
        owed = self.owed - paid
        return self.but(seasons=max(self.seasons - 1, owed > 0), owed=owed)

    def __str__(self) -> str:
        name = f"{self.name} ({self.temple} temple)" if self.temple else self.name
        if not self.seasons:
            return name
        return f"{name}: {count(self.seasons, 'season')} and {number(self.owed)} to go"


class Item(Frozen):
    """A magic item in the cult's keeping."""

    name: Name
    power: PositiveInt

    def __str__(self) -> str:
        return f"{self.name} (POW {self.power})"
