"""What a cult remembers of the attacks on it."""

from collections.abc import Iterable

from rules.calendar import YEAR_DAYS, Date
from rules.cults.orders import Deed
from rules.model import Frozen

_HARMS = {Deed.ATTACK: "the attack on the Hero Plane", Deed.MISSION: "the robbery"}


class Grudge(Frozen):
    """An attack. Until it is `known`, the cult knows that it happened, but not its `attacker`."""

    attacker: int
    deed: Deed
    day: int
    known: bool = False

    @property
    def harm(self) -> str:
        return _HARMS.get(self.deed, "the raid")


def recent(grudges: Iterable[Grudge], today: Date) -> list[Grudge]:
    """Keep those of the last year, with just the newest of any that are alike."""
    fresh = (each for each in grudges if today.day - each.day <= YEAR_DAYS)
    return list({(each.attacker, each.deed, each.known): each for each in fresh}.values())
