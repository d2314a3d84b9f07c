"""The people who stand behind a quest."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import Self

from pydantic import Field

from rules.heroquest.support import Temple
from rules.model import Name, Record
from rules.sheets.character import Character, Headcount


class Community(Record):
    """Whatever can support a quest, and gain or suffer by it: a clan, a temple or a cult."""

    name: Name

    def unique_name(self) -> str:
        return self.name

    @classmethod
    def named_alike(cls) -> Iterable[type[Record]]:
        return Community.family()

    @abstractmethod
    def headcount(self, character: Character) -> tuple[int, int]:
        """How many are that character's Followers, and how many their Peers."""

    @abstractmethod
    def best_temple(self) -> Temple | None:
        """The temple that gives its ceremony and archive bonuses."""

    def with_gift(self, power: int, quest: int) -> Self:
        """Take in a gift from that quest; 0 stands for none."""
        return self

    def with_bad_fate(self) -> Self:
        """Suffer a quester's Wound or Despair."""
        return self

    def with_followers(self, character: Character, converts: int) -> Self:
        """Make some of its Peers a hero's Followers."""
        return self


class Folk(Community, stored_as="community"):
    """A community that is just a headcount, given by the GM."""

    followers: Headcount = 0
    peers: Headcount = 0
    temple: Temple | None = None
    converts: dict[int, Headcount] = Field(default_factory=dict)
    """The Peers who follow one hero, by the character's id."""

    def headcount(self, character: Character) -> tuple[int, int]:
        converts = min(self.peers, self.converts.get(character.id, 0))
        return self.followers + converts, self.peers - converts

    def best_temple(self) -> Temple | None:
        return self.temple

    def with_followers(self, character: Character, converts: int) -> Self:
        total = self.converts.get(character.id, 0) + converts
        return self.but(converts={**self.converts, character.id: total})
