"""What a character owns, with how many of each. Nothing here is ever rolled."""

from functools import reduce
from typing import Annotated, ClassVar, Self

from pydantic import Field

from rules.errors import Refusal
from rules.model import Name
from rules.names import fold
from rules.sheets.character import Character, SheetPart

MAX_POSSESSIONS = 200
MAX_COUNT = 1_000_000_000


class Possessions(SheetPart, stored_as="possessions"):
    """A character's coins, cattle, mounts and the like."""

    heading: ClassVar[str] = "Possessions"

    counts: dict[Name, Annotated[int, Field(ge=1, le=MAX_COUNT)]] = Field(
        default_factory=dict, max_length=MAX_POSSESSIONS
    )

    def spelling(self, name: str) -> str:
        """Give the name that a thing is listed under, or else the one that was given."""
        return next((each for each in self.counts if fold(each) == fold(name)), name)

    def count(self, name: str) -> int:
        return self.counts.get(self.spelling(name), 0)

    def with_count(self, name: str, count: int) -> Self:
        """Set how many there are of a thing. At 0 it leaves the list."""
        counts = {n: c for n, c in (self.counts | {self.spelling(name): count}).items() if c > 0}
        if len(counts) > MAX_POSSESSIONS or count > MAX_COUNT:
            raise Refusal(
                f"A sheet lists at most {MAX_POSSESSIONS} possessions, and {MAX_COUNT:,} of each."
            )
        return self.but(counts=counts)

    def changed(self, name: str, by: int) -> Self:
        """Add some of a thing, or take away as many as there are."""
        return self.with_count(name, self.count(name) + by)

    def updated(self, newer: "Possessions") -> Self:
        """Take a newer list's counts, and keep whatever that lacks."""
        return reduce(lambda so_far, each: so_far.with_count(*each), newer.counts.items(), self)

    def summary(self, character: Character, *, gm: bool) -> list[str]:
        return [", ".join(map(self.described, self.counts))] if self.counts else []

    def described(self, name: str) -> str:
        return written(self.spelling(name), self.count(name))


def written(name: str, count: int) -> str:
    """Write a possession as in `Horse` or `Cattle ×12`."""
    return name if count == 1 else f"{name} ×{count:,}"
