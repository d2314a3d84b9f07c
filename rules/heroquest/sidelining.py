"""What draws a bystander into a This World quest."""

from rules.d100.check import Term
from rules.model import Frozen


class Exposure(Frozen):
    """The magic that they have lately used, and whether they deal with the questers."""

    mp: int = 0
    rune_magic: int = 0
    dealing: bool = False

    def terms(self) -> tuple[Term, ...]:
        """List the modifiers to the bystander's POW×5."""
        bonuses = {
            "MP spent": 5 * self.mp,
            "Rune magic cast": 20 * self.rune_magic,
            "dealing with the questers": 20 * self.dealing,
        }
        return tuple(Term(label=label, value=value) for label, value in bonuses.items() if value)
