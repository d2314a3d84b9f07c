"""Whoever is in a myth, as the techniques find and leave them."""

from collections.abc import Iterable, Sequence
from typing import Self

from pydantic import Field

from rules.d100.check import Term
from rules.heroquest.identification import AGAINST_PARTIAL, PER_VICTORY, Depth, Identity
from rules.model import Frozen, Name, Record
from rules.names import fold

MAX_TERMS = 100


class Alteration(Frozen):
    """An entity's latest Change: whose it was, and the description that it replaced."""

    scene: int
    character: int
    before: tuple[Name, ...]


class Entity(Record, stored_as="entity"):
    """A quester, or a being of the myth. All of it vanishes when the quest ends."""

    quest: int
    name: Name
    character: int | None = None
    terms: tuple[Name, ...] = Field(default=(), max_length=MAX_TERMS)
    """What has been made true of it."""
    altered: Alteration | None = None
    lost_runes: tuple[Name, ...] = ()
    identity: Identity | None = None
    victories: int = 0
    """The collisions that it has won."""
    merged_with: int | None = None
    rolled_last: bool = False
    """Of two merged souls, whether the next roll is the other's."""

    def tags(self) -> Iterable[str]:
        yield f"quest:{self.quest}"
        if self.character:
            yield f"character:{self.character}"

    def described(self, added: Sequence[str], removed: Sequence[str] = ()) -> Self:
        gone = set(map(fold, (*added, *removed)))
        return self.but(terms=(*(term for term in self.terms if fold(term) not in gone), *added))

    def weakness(self) -> list[Term]:
        """What others get on a Change of it."""
        partial = self.identity and self.identity.depth is Depth.PARTIAL
        return [Term(label="against a partial identity", value=AGAINST_PARTIAL)] if partial else []

    def edge_over(self, rival: "Entity") -> list[Term]:
        """What it gets in a collision or a contest with that rival."""
        won = Term(label="collisions won", value=PER_VICTORY * self.victories)
        return [*rival.weakness(), *([won] if self.victories else [])]
