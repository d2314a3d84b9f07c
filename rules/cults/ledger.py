"""A cult's private accounts, in which every die and penny adds up."""

from collections.abc import Iterable
from typing import Annotated, Self

from pydantic import Field

from rules import tags
from rules.calendar import Date
from rules.model import Frozen, Record
from rules.tags import Tag
from rules.words import count, number, signed

Amount = Annotated[int, Field(ge=-(10**15), le=10**15)]


class Stock(Frozen):
    """Members, Funds and Mythic, or a change in them."""

    members: Amount = 0
    funds: Amount = 0
    mythic: Amount = 0

    def plus(self, other: "Stock") -> "Stock":
        return Stock(**{n: getattr(self, n) + getattr(other, n) for n in Stock.model_fields})

    def less(self, *others: "Stock") -> "Stock":
        return Stock(
            members=self.members - sum(each.members for each in others),
            funds=self.funds - sum(each.funds for each in others),
            mythic=self.mythic - sum(each.mythic for each in others),
        )

    @property
    def as_change(self) -> str:
        """Write it as a change: `Members +4, Funds −2,000`, leaving out what is unchanged."""
        parts = {"Members": self.members, "Funds": self.funds, "Mythic": self.mythic}
        return ", ".join(f"{name} {signed(value)}" for name, value in parts.items() if value)

    def __str__(self) -> str:
        members = count(self.members, "member")
        return f"{members}, Funds {number(self.funds)}, Mythic {number(self.mythic)}"


class LedgerEntry(Stock):
    """One thing that happened, its dice and sum, and what it changed."""

    text: str
    working: str = ""

    @classmethod
    def of(cls, text: str, change: Stock) -> Self:
        return cls(text=text, members=change.members, funds=change.funds, mythic=change.mythic)


class Ledger(Record, stored_as="ledger"):
    """A cult's accounts for one turn. They open where the last closed."""

    cult: int
    turn: int
    date: Date
    opening: Stock
    entries: tuple[LedgerEntry, ...]
    closing: Stock

    def tags(self) -> Iterable[Tag]:
        return (tags.cult(self.cult), tags.turn(self.cult, self.turn))


def season_of(date: Date) -> str:
    """Name a turn by its date: `Sea season 1625`."""
    return f"{date.season} {date.year}"
