"""The bad fate by which one god's magic stops working."""

from typing import ClassVar

from rules.model import Name
from rules.sheets import spoken
from rules.sheets.character import Character, SheetPart


def is_cult_of(cult: str | None, god: str) -> bool:
    """Whether a cult's name has the god's in it, as `Orlanth Adventurous` has."""
    return bool(spoken.containing(god, [cult or ""]))


class Silence(SheetPart, stored_as="silence"):
    """A god's Rune magic failing, until the season ends, for a quester and their communities."""

    heading: ClassVar[str] = "A god's silence"
    portable: ClassVar[bool] = False

    god: Name | None = None
    """The silent god, or None if the quester's sheet names no cult."""
    communities: tuple[int, ...] = ()

    @property
    def title(self) -> str:
        return f"Silence of {self.god or 'their god'}"

    def stops(self, caster: int, cult: str | None, *, of_the_community: bool) -> bool:
        """Whether it stops the Rune magic that somebody has from that cult, or from that god."""
        if self.god is None:
            return caster == self.id and cult is None
        return (caster == self.id or of_the_community) and is_cult_of(cult, self.god)

    def __str__(self) -> str:
        return f"{self.title}: that god's Rune magic fails until the season ends"

    def summary(self, character: Character, *, gm: bool) -> list[str]:
        return [str(self)]
