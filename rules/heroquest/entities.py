"""Whoever is in a myth, as the techniques find and leave them."""

from collections.abc import Iterable, Sequence
from typing import Self

from rules import tags
from rules.d100.check import Term
from rules.heroquest.identification import AGAINST_PARTIAL, PER_VICTORY, Depth, Identity
from rules.model import Frozen, Name, Record, Text
from rules.names import fold
from rules.tags import Tag

MAX_ENTITIES = 500
MAX_TERMS = 100
MAX_DETAILS = 200


def denial(term: str) -> str:
    """Word the term that says that another has been taken away."""
    return f"no longer {term}"


class Alteration(Frozen):
    """An entity's latest Change: whose it was, and the description that it replaced."""

    scene: int
    character: int
    before: tuple[Text, ...]


class Entity(Record, stored_as="entity"):
    """A quester, or a being of the myth. All of it vanishes when the quest ends."""

    quest: int
    name: Name
    character: int | None = None
    terms: tuple[Text, ...] = ()
    """The descriptions that techniques have made true of it."""
    altered: Alteration | None = None
    lost_runes: tuple[Name, ...] = ()
    drained: bool = False
    """Whether Reduce or Tap has been used on a defeat of it."""
    identity: Identity | None = None
    victories: int = 0
    """The collisions that it has won."""
    merged_with: int | None = None
    rolled_last: bool = False
    """Whether the next roll belongs to the other of two merged souls."""

    def tags(self) -> Iterable[Tag]:
        yield tags.quest(self.quest)
        if self.character:
            yield tags.character(self.character)

    def described(self, added: Sequence[str], removed: Sequence[str] = ()) -> Self:
        """Add and remove terms. One that only the story gave is denied, not struck out."""
        written, gone = set(map(fold, self.terms)), set(map(fold, (*added, *removed)))
        kept = (term for term in self.terms if fold(term) not in gone)
        denied = (denial(term) for term in removed if fold(term) not in written)
        return self.but(terms=(*kept, *added, *denied))

    @property
    def touched(self) -> bool:
        """Whether there is anything to tell of it."""
        return bool(self.identity or self.terms or self.lost_runes or self.victories)

    def weakness(self) -> list[Term]:
        """List the bonuses that others get on a Change of this entity."""
        partial = self.identity and self.identity.depth is Depth.PARTIAL
        return [Term(label="against a partial identity", value=AGAINST_PARTIAL)] if partial else []

    def edge_over(self, rival: "Entity") -> list[Term]:
        """List the entity's bonuses in a collision or a contest with a rival."""
        won = Term(label="collisions won", value=PER_VICTORY * self.victories)
        return [*rival.weakness(), *([won] if self.victories else [])]


class Story(Record, stored_as="story"):
    """What has been settled in one quest, under the quest's own id."""

    details: tuple[Text, ...] = ()
    """The details that Clarification has set."""
    visited: tuple[Name, ...] = ()
    """The myths whose echoes have been rolled for."""
