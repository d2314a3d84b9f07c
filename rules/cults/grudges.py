"""What a cult remembers of the attacks on it."""

from collections.abc import Iterable
from typing import Annotated

from rules.calendar import YEAR_DAYS, Date
from rules.cults.orders import OrderKind
from rules.model import Frozen, stored_field

_HARMS = {OrderKind.ATTACK: "the attack on the Hero Plane", OrderKind.MISSION: "the robbery"}


class Grudge(Frozen):
    """An attack. Until it is `known`, the cult knows that it happened, but not its `attacker`."""

    attacker: int
    kind: Annotated[OrderKind, stored_field("deed")]
    day: int
    known: bool = False

    @property
    def harm(self) -> str:
        return _HARMS.get(self.kind, "the raid")


def recent(grudges: Iterable[Grudge], today: Date) -> list[Grudge]:
    """Keep the last year's grudges, with just the newest of any that are alike."""
    fresh = (each for each in grudges if today.day - each.day <= YEAR_DAYS)
    return list({(each.attacker, each.kind, each.known): each for each in fresh}.values())
