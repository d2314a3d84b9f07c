"""What a quest remembers of its myth, and the changes to a myth that outlast their quests."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Self

from pydantic import Field

from rules import tags
from rules.calendar import Date
from rules.d100.levels import Level
from rules.model import Frozen, Name, Record
from rules.myths.approaches import Approach
from rules.myths.myth import Lore
from rules.names import fold
from rules.tags import Tag

MAX_CHANGES = 24
"""The most changes that one quest remembers. It keeps the latest."""
KEEPING_BONUS = 20
VARIANT_BONUS = 20
_LINES_LEARNT = {Level.SUCCESS: 1, Level.SPECIAL: 2, Level.CRITICAL: None}


class ChangeKind(StrEnum):
    """How a myth was changed, and so what follows when the change holds."""

    TERMS = "Change or Mutation"
    DETAIL = "Clarification"
    RUNE = "Reduce"
    DEPARTURE = "departure"
    FACT = "fact"


class MythChange(Frozen):
    """One change at one station. `words` are its terms, its Rune, its way or its fact."""

    myth: Name
    station: Name
    kind: ChangeKind
    text: str
    target: str = ""
    words: tuple[str, ...] = ()

    def is_like(self, other: "MythChange") -> bool:
        """Say whether two changes are the same: at one station or, for a fact, anywhere."""
        same_place = self.kind is ChangeKind.FACT or fold(self.station) == fold(other.station)
        departures = self.kind is other.kind is ChangeKind.DEPARTURE
        ours, theirs = (self.words[0], other.words[0]) if departures else (self.text, other.text)
        return same_place and (fold(self.myth), fold(ours)) == (fold(other.myth), fold(theirs))


class MadeChange(Frozen):
    """A change that a quest has made, with who made it, and its myth's depth."""

    change: MythChange
    name: str
    character: int | None = None
    depth: int = Field(default=1, ge=1, le=3)


class Witness(Frozen):
    """One quest in which a change was made in earnest."""

    quest: int
    name: str
    character: int | None = None
    date: Date


class LastingChange(Record, stored_as="lasting change"):
    """A change that has been picked: a variant, until enough quests have made it to `hold`."""

    change: MythChange
    made: tuple[Witness, ...] = ()
    denied: tuple[int, ...] = ()
    """The quests that have made a contrary change."""
    holds: bool = False

    def tags(self) -> Iterable[Tag]:
        return (tags.myth(self.change.myth),)

    def made_again(self, witness: Witness, depth: int) -> Self:
        """Count one more quest that has made the change. A quest counts just once."""
        made = (*(each for each in self.made if each.quest != witness.quest), witness)[-3:]
        return self.but(made=made, holds=self.holds or len(made) >= depth)

    def contradicted(self, quest: int, depth: int) -> Self | None:
        """Count one more quest against the change. Return None if that undoes the change."""
        denied = tuple(dict.fromkeys((*self.denied, quest)))
        return None if len(denied) >= depth else self.but(denied=denied)

    @property
    def last_made(self) -> tuple[int, int]:
        """Give the day and the quest in which the change was last made, to order changes by."""
        return max(((each.date.day, each.quest) for each in self.made), default=(0, 0))

    @property
    def credit(self) -> str:
        return "; ".join(f"{each.name}, {each.date.season} {each.date.year}" for each in self.made)


class ChallengeSoFar(Frozen):
    """How the present station's challenge has been met so far."""

    approach: Approach | None = None
    """The approach of the latest roll."""
    hero: int | None = None
    taken: tuple[str, ...] = ()
    """The folded words of the approaches that have been taken."""
    said: tuple[str, ...] = ()
    """The lines that have been read out, none of which is read twice."""


class QuestMemory(Record, stored_as="memory"):
    """What a quest knows of the myth that it is walking, under the quest's own id."""

    facts: tuple[Name, ...] = ()
    results: dict[str, bool | None] = Field(default_factory=dict)
    """How each station last went, by its folded name."""
    learnt: tuple[str, ...] = ()
    """The folded names of the stations whose expected way the party knows."""
    added: tuple[int, ...] = ()
    """The present station's additions that have been told."""
    way: str = ""
    """The choice by which the party is leaving the present station."""
    deeds: tuple[MadeChange, ...] = ()
    trial: ChallengeSoFar = Field(default_factory=ChallengeSoFar)

    def with_deed(self, deed: MadeChange) -> Self:
        others = (each for each in self.deeds if not each.change.is_like(deed.change))
        return self.but(deeds=(*others, deed)[-MAX_CHANGES:])


def lore_learnt(lore: Sequence[Lore], level: Level, earlier_quests: int = 0) -> list[Lore]:
    """Pick what research reveals. Each earlier quest moves it on by a line."""
    lines = [each for each in lore if each.untrue is (level is Level.FUMBLE)]
    start = earlier_quests % len(lines) if lines else 0
    most = 1 if level is Level.FUMBLE else _LINES_LEARNT.get(level, 0)
    return [*lines[start:], *lines[:start]][:most]
