"""Creating Rune magic: making a gift teachable at a temple."""

from collections.abc import Iterable

from rules import tags
from rules.calendar import Date
from rules.model import Name, Record
from rules.tags import Tag

FUMBLE_DIE = 6
"""The die for the Hero Points that a fumble loses, and for the drop in the temple's Passion."""


class Teaching(Record, stored_as="teaching"):
    """A hero's work on one gift at one temple, tried or done."""

    character: int
    community: int
    gift: Name
    last_try: Date | None = None
    done: bool = False
    spells: tuple[Name, ...] = ()
    """The spells that the temple can teach, with their points. With none, it is the gift itself."""

    def tags(self) -> Iterable[Tag]:
        return (tags.character(self.character),)


def won_over(congregation: int, given: int | None = None) -> int:
    """Count those who become the hero's Followers and worshippers: a tenth, unless the GM says."""
    return congregation // 10 if given is None else min(given, congregation)
