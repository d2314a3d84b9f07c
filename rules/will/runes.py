"""A character's potentials and factors, and the severing of a rune."""

from collections.abc import Mapping
from typing import ClassVar, Self

from pydantic import Field

from rules.errors import Refusal
from rules.model import Frozen, Name
from rules.sheets.character import Character, SheetPart
from rules.sheets.sheet import MAX_ABILITIES, MAX_VALUE
from rules.will.oppositions import Rune, opposers
from rules.will.options import Elements
from rules.words import listed, number

TOTAL = 20
USUAL = range(1, 20)
SEVERED = -2
SEVERING_GAIN = 2

FACTOR_NAMES = {
    SEVERED: "Severed",
    0: "Nominal",
    1: "Partial",
    2: "Minor",
    4: "Major",
    8: "Affiliated",
    16: "Aligned",
    32: "Embodied",
    64: "Integrated",
}


def factor_name(factor: int) -> str:
    """Name a factor by the highest row that it reaches."""
    return FACTOR_NAMES[max((row for row in FACTOR_NAMES if row <= factor), default=SEVERED)]


def from_percent(percent: int) -> int:
    return min(max((percent + 2) // 5, USUAL[0]), USUAL[-1])


class Affinity(Frozen):
    """The capacity for one rune, and the part of it that is awake."""

    potential: int = Field(default=10, ge=SEVERED, le=MAX_VALUE)
    factor: int = Field(default=0, ge=-MAX_VALUE, le=MAX_VALUE)
    severed: bool = False

    def __str__(self) -> str:
        if self.severed:
            return "severed"
        awake = f", factor {number(self.factor)} ({factor_name(self.factor)})"
        return f"potential {number(self.potential)}{awake if self.factor else ''}"


class Runes(SheetPart, stored_as="will.runes"):
    """A character's runes. One that is not listed has potential 10 and factor 0."""

    heading: ClassVar[str] = "Potentials and factors"
    needs_approval: ClassVar[bool] = True

    affinities: dict[Rune, Affinity] = Field(default_factory=dict)
    taints: dict[Rune, Rune] = Field(default_factory=dict)
    """The opposers that Chaos has put in the place of the usual ones."""
    governors: dict[Name, Rune] = Field(default_factory=dict, max_length=MAX_ABILITIES)
    """The rune that limits each skill."""
    hidden: bool = False

    def __getitem__(self, rune: Rune) -> Affinity:
        return self.affinities.get(rune) or Affinity()

    def changed(self, rune: Rune, **changes: int) -> Self:
        return self.but(affinities={**self.affinities, rune: self[rune].but(**changes)})

    def opposer(self, rune: Rune, elements: Elements) -> Rune | None:
        return self.taints.get(rune) or opposers(elements).get(rune)

    def overcome_by(self, rune: Rune, elements: Elements) -> list[Rune]:
        return [each for each in Rune if self.opposer(each, elements) is rune]

    def partner(self, rune: Rune, elements: Elements) -> Rune | None:
        """Find a rune's partner in a pair: two runes that overcome each other."""
        opposer = self.opposer(rune, elements)
        return opposer if opposer and self.opposer(opposer, elements) is rune else None

    def neighbours(self, rune: Rune, elements: Elements) -> list[Rune]:
        """List the runes whose potential, added to this one's, may not pass 20."""
        beside = (self.opposer(rune, elements), *self.overcome_by(rune, elements))
        return [each for each in dict.fromkeys(beside) if each]

    def chief(self) -> Rune | None:
        """Find the rune of the highest factor, and then potential, if any stands out."""
        ranked = {rune: (self[rune].factor, self[rune].potential) for rune in Rune}
        best = max(ranked, key=ranked.__getitem__)
        return best if ranked[best] > (0, Affinity().potential) else None

    def lines(self) -> list[str]:
        return [f"{rune}: {self[rune]}" for rune in Rune if self[rune] != Affinity()]

    def summary(self, character: Character, *, gm: bool) -> list[str]:
        return ["Hidden from the players"] if self.hidden and not gm else self.lines()

    def for_owner(self) -> Self | None:
        return None if self.hidden else self


def set_potential(runes: Runes, rune: Rune, potential: int, elements: Elements) -> Runes:
    """Set a potential. A pair's partner moves with it; in a cycle, neighbours must leave room."""
    partner = runes.partner(rune, elements)
    for each in (rune, partner):
        if each and runes[each].severed:
            raise Refusal(
                f"{each} is severed,",
                if_gm=f"so only the GM's override can change {rune}.",
                no_gm=f"so nothing can change {rune}.",
            )
    if potential not in USUAL:
        raise Refusal(
            "A potential runs from 1 to 19.", if_gm="Only the GM's override goes further."
        )
    room = {each: TOTAL - runes[each].potential for each in runes.neighbours(rune, elements)}
    if tight := [each for each in room if each is not partner and potential > room[each]]:
        limits = listed(
            f"{each} {runes[each].potential} limits {rune} to {room[each]}" for each in tight
        )
        raise Refusal(f"{limits}. Lower {listed(tight)} to {TOTAL - potential} first.")
    after = overruled(runes, rune, potential, elements)
    for each in (rune, partner):
        if each and after[each].potential < min(after[each].factor, runes[each].potential):
            raise Refusal(
                f"That would put {each}'s potential below its factor of {after[each].factor}. "
                "Lower the factor first."
            )
    return after


def overruled(runes: Runes, rune: Rune, potential: int, elements: Elements) -> Runes:
    """Set any potential, as the GM says. It mends a severed rune, and a pair still totals 20."""
    partner = runes.partner(rune, elements)
    if runes[rune].severed:
        runes = runes.changed(rune, severed=False, factor=0)
    if partner and not runes[partner].severed:
        runes = runes.changed(partner, potential=max(0, TOTAL - potential))
    return runes.changed(rune, potential=potential)


def set_factor(runes: Runes, rune: Rune, factor: int) -> Runes:
    if runes[rune].severed:
        raise Refusal(f"{rune} is severed.", if_gm="The GM mends it by overriding its potential.")
    if factor > runes[rune].potential:
        raise Refusal(
            f"A factor can't exceed its potential, and {rune}'s is {runes[rune].potential}.",
            if_gm="The GM can override that.",
        )
    return runes.changed(rune, factor=factor)


def awaken(runes: Runes, rune: Rune, factor: int, elements: Elements) -> Runes:
    """Awaken a cult's factor in a rune: the best and never a sum, on top of what severing gave."""
    gained = SEVERING_GAIN * sum(runes[each].severed for each in runes.overcome_by(rune, elements))
    reached = min(factor + gained, runes[rune].potential)
    return runes.changed(rune, factor=max(runes[rune].factor, reached))


def sever(runes: Runes, rune: Rune, elements: Elements) -> Runes:
    """Sever a rune. Its opposer gains factors, and what it overcame rises as far as it can."""
    if runes[rune].severed:
        raise Refusal(f"{rune} is severed already.")
    partner = runes.partner(rune, elements)
    runes = runes.changed(rune, potential=SEVERED, factor=SEVERED, severed=True)
    for freed in runes.overcome_by(rune, elements):
        if not runes[freed].severed:
            runes = _risen(runes, freed, TOTAL - SEVERED if freed is partner else TOTAL, elements)
    opposer = runes.opposer(rune, elements)
    if opposer and not runes[opposer].severed:
        runes = runes.changed(opposer, factor=runes[opposer].factor + SEVERING_GAIN)
    return runes


def _risen(runes: Runes, rune: Rune, potential: int, elements: Elements) -> Runes:
    """Raise a rune as far as it goes. Its neighbours drop to fit, and their factors with them."""
    room = max(0, TOTAL - potential)
    for other in runes.neighbours(rune, elements):
        if runes[other].potential > room:
            runes = runes.changed(other, potential=room, factor=min(room, runes[other].factor))
    return runes.changed(rune, potential=potential)


def imported(runes: Runes, percents: Mapping[Rune, int], elements: Elements) -> Runes:
    """Set potentials from percentile Runes. Of a pair, one not given takes the rest of 20."""
    for rune, percent in percents.items():
        partner = runes.partner(rune, elements)
        if runes[rune].severed or (partner and runes[partner].severed):
            continue
        runes = runes.changed(rune, potential=from_percent(percent))
        if partner and partner not in percents:
            runes = runes.changed(partner, potential=TOTAL - from_percent(percent))
    return runes


def conflicts(runes: Runes, elements: Elements) -> list[str]:
    """Describe each limit that the potentials break."""
    found, order = [], list(Rune)
    for rune in Rune:
        for other in runes.neighbours(rune, elements):
            total = runes[rune].potential + runes[other].potential
            paired = other is runes.partner(rune, elements) and not runes[other].severed
            if order.index(rune) < order.index(other) and (
                total > TOTAL or (paired and total < TOTAL and not runes[rune].severed)
            ):
                found.append(f"{rune} and {other} total {total}")
    return found
