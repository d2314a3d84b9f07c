"""A community's troubles: what they cost, and how they come, ease and end."""

from collections.abc import Collection
from typing import NamedTuple

from pydantic import Field

from rules.heroquest.support import Stakes
from rules.heroquest.trouble_kinds import TroubleKind
from rules.model import Frozen, Name
from rules.names import fold

WORST = 5
GRAVE = 3
"""The least severity at which a trouble gives a cult the penalty of a bad fate."""
DIRE = 4
"""The least severity at which a community's survival is at stake."""
MAX_TROUBLES = 10
_YEARLY_EASING = 2

USUAL_NAMES = {
    TroubleKind.DISASTER: "Blight",
    TroubleKind.RAIDS: "Raids",
    TroubleKind.SPIRITS: "Haunting",
    TroubleKind.SILENCE: "Unanswered Prayers",
    TroubleKind.CHAOS: "Creeping Chaos",
}


class Trouble(Frozen):
    """Something that afflicts a community. Everybody knows of it."""

    name: Name
    kind: TroubleKind
    severity: int = Field(ge=1, le=WORST)

    @property
    def stakes(self) -> Stakes:
        """What a quest against it means to the community."""
        return Stakes.SURVIVAL if self.severity >= DIRE else Stakes.GREAT_BENEFIT

    @property
    def difficulty(self) -> int:
        """The difficulty of a cult's mission against it."""
        return 3 * self.severity

    def __str__(self) -> str:
        kind = "" if fold(self.name) == fold(self.kind) else f"{self.kind}, "
        return f"{self.name} ({kind}severity {self.severity})"


Troubles = tuple[Trouble, ...]


class Shift(NamedTuple):
    """A community's troubles after a change, and the change in a sentence."""

    troubles: Troubles
    told: str


def usual(kind: TroubleKind, severity: int) -> Trouble:
    """Make a trouble that nobody has named."""
    return Trouble(name=USUAL_NAMES[kind], kind=kind, severity=min(WORST, severity))


def worst(troubles: Troubles) -> Trouble | None:
    """Find the most severe trouble. Between equals, it is the oldest."""
    return max(troubles, key=lambda each: each.severity, default=None)


def named(troubles: Troubles, name: str) -> Trouble | None:
    return next((each for each in troubles if fold(each.name) == fold(name)), None)


def is_grave(troubles: Troubles) -> bool:
    return any(each.severity >= GRAVE for each in troubles)


def toll(people: int, troubles: Troubles) -> int:
    """Count the people whom a season costs. Only the worst trouble takes any."""
    return people * max((each.severity for each in troubles), default=0) // 100


def shifted(whose: str, troubles: Troubles, trouble: Trouble, by: int) -> Shift:
    """Worsen or ease one of the troubles. At 0 it is over."""
    severity = min(WORST, trouble.severity + by)
    if severity <= 0:
        rest = tuple(each for each in troubles if each != trouble)
        return Shift(rest, f"{whose} is free of {trouble.name}.")
    after = tuple(each.but(severity=severity) if each == trouble else each for each in troubles)
    if severity == trouble.severity:
        return Shift(after, f"{whose} has no relief from {trouble.name}: severity {severity}.")
    how = "suffers worse" if by > 0 else "has some relief"
    return Shift(
        after, f"{whose} {how} from {trouble.name}: severity {trouble.severity} → {severity}."
    )


def befallen(whose: str, troubles: Troubles, new: Trouble, wards: Collection[TroubleKind]) -> Shift:
    """Add a trouble, less any ward. One that is there already is the worse of the two, plus 1."""
    severity = new.severity - (new.kind in wards)
    if not severity:
        return Shift(troubles, f"A ward keeps {new.name} from {whose}.")
    old = named(troubles, new.name)
    if old is None and len(troubles) >= MAX_TROUBLES:
        old = min(troubles, key=lambda each: each.severity)
    if old:
        return shifted(whose, troubles, old, max(0, severity - old.severity) + 1)
    warded = ", for all its ward" if severity < new.severity else ""
    new = new.but(severity=severity)
    return Shift((*troubles, new), f"{whose} now suffers from {new}{warded}.")


def after_sacred_time(whose: str, troubles: Troubles, trouble: Trouble, die: int) -> Shift:
    """Apply a trouble's yearly 1D6: a 1 worsens it, and anything else eases it."""
    return shifted(whose, troubles, trouble, 1 if die == 1 else -_YEARLY_EASING)
