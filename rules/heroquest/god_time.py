"""What holds in the God Time: which abilities can be rolled, and what rest restores."""

from enum import StrEnum

from rules.sheets.abilities import Ability, Kind, ability_key
from rules.sheets.sheet import Sheet, Vital

_CHARACTERISTICS = ("INT", "CHA", "POW")


class Familiarity(StrEnum):
    """How the party stands with a scene."""

    FOREIGN = "wholly foreign"
    UNFAMILIAR = "unfamiliar"
    FAMILIAR = "familiar"
    FRIEND = "friendly entity"
    GREAT_FRIEND = "mighty friend"


FAMILIARITY_BONUS = {
    Familiarity.FOREIGN: -40,
    Familiarity.UNFAMILIAR: -20,
    Familiarity.FAMILIAR: 20,
    Familiarity.FRIEND: 20,
    Familiarity.GREAT_FRIEND: 40,
}


class Rest(StrEnum):
    """A scene in which MP and DP come back, and wounds heal."""

    SHORT = "short"
    LONG = "long"

    def restores(self, missing: int) -> int:
        """Give half of what is missing, rounded up, for a short rest; all for a long one."""
        return missing - missing // 2 if self is Rest.SHORT else missing


def can_roll(ability: Ability, brought: tuple[str, ...]) -> bool:
    if ability.kind is Kind.SKILL:
        return ability_key(ability.name) in map(ability_key, brought)
    return ability.kind is not Kind.CHARACTERISTIC or ability.name in _CHARACTERISTICS


def rested(sheet: Sheet, rest: Rest) -> Sheet:
    """Restore what a rest does of a sheet's MP and DP. A long one refills Rune points too."""
    for vital in Vital:
        missing = sheet.maximum(vital) - sheet.current(vital)
        sheet = sheet.with_current(vital, sheet.current(vital) + rest.restores(missing))
    if rest is Rest.LONG:
        sheet = sheet.but(rune_points=sheet.max_rune_points)
    return sheet
