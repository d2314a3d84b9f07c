"""How a challenge ends."""

from enum import StrEnum


class Ending(StrEnum):
    """How a challenge went for the party. What is not lost need not be won."""

    WON = "won"
    LOST = "lost"
    UNDECIDED = "broken off"

    @staticmethod
    def of(won: bool | None) -> "Ending":
        """Read a result as scenes and ways store it."""
        return Ending.UNDECIDED if won is None else Ending.WON if won else Ending.LOST
