"""What a combat outside any quest is rolled with, and what it leaves of its loser."""

from typing import ClassVar

from rules.sheets.character import SheetPart
from rules.sheets.sheet import Vital

ANY_PASSION = "a Passion"
"""Stands for each of the roller's Passions, among the abilities that a challenge calls for."""

ROLLED_WITH = {
    Vital.MP: ("Spirit Combat",),
    Vital.DP: ("Bargain", "Charm", "Fast Talk", "Intimidate", "Orate", ANY_PASSION),
}
NAMES = {Vital.MP: "spirit combat", Vital.DP: "quarrel"}


class Senseless(SheetPart, stored_as="senseless"):
    """Marks one whom spirit combat has taken to 0 MP today. It counts while they have none."""

    heading: ClassVar[str] = "Beaten in spirit combat"
    portable: ClassVar[bool] = False
