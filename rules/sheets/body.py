"""A body: hit points, hit locations and armour, as a sheet prints them or the rules give them."""

import re
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Annotated, NamedTuple, Self

from pydantic import Field, model_validator

from rules.model import Frozen, Name
from rules.names import fold
from rules.rounding import divided_up

MAX_POINTS = 999
D20 = range(1, 21)
NO_BONUS = "0"

Points = Annotated[int, Field(ge=0, le=MAX_POINTS)]
HitPoints = Annotated[int, Field(ge=1, le=MAX_POINTS)]
Face = Annotated[int, Field(ge=D20[0], le=D20[-1])]

WORKED_OUT_FROM = {
    "hit_points": ("CON",),
    "healing_rate": ("CON",),
    "damage_bonus": ("STR", "SIZ"),
    "dex_rank": ("DEX",),
    "siz_rank": ("SIZ",),
}
"""The characteristics without which the rules don't give a value."""

_DAMAGE_BONUSES = ((12, "−1D4"), (24, NO_BONUS), (32, "1D4"))
_DEX_RANKS = (5, 8, 12, 15, 18)
_SIZ_RANKS = (6, 14, 21)
"""The highest value of each rank, from the slowest to rank 1."""


class Part(StrEnum):
    """Which row of the table of wounds a hit location follows."""

    LIMB = "limb"
    ABDOMEN = "abdomen"
    CHEST = "chest"
    HEAD = "head"


_PARTS = {
    Part.HEAD: re.compile("head|neck|skull"),
    Part.CHEST: re.compile("chest|forequarter|forebody|thorax|torso|^body"),
    Part.ABDOMEN: re.compile("abdomen|hindquarter|hindbody|belly"),
}
_THIN_LIMB = re.compile("arm|wing")


class LocationLine(Frozen):
    """A hit location as a sheet prints it. Where a value is None, the rules give it."""

    name: Name
    low: Face
    high: Face
    hit_points: HitPoints | None = None
    armour: Points | None = None
    """Its natural and worn armour together."""

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.low > self.high:
            raise ValueError("a hit location's D20 range runs from low to high")
        return self


HUMANOID = (
    ("Right Leg", 1, 4),
    ("Left Leg", 5, 8),
    ("Abdomen", 9, 11),
    ("Chest", 12, 12),
    ("Right Arm", 13, 15),
    ("Left Arm", 16, 18),
    ("Head", 19, 20),
)


class Location(NamedTuple):
    """A hit location with every value known. A D20 from `low` to `high` strikes it."""

    name: str
    low: int
    high: int
    hit_points: int
    armour: int
    part: Part

    @property
    def faces(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


class Body(NamedTuple):
    """An unhurt body. `damage_bonus` is dice, or `NO_BONUS`. What the sheet can't give is 0."""

    hit_points: int
    healing_rate: int
    damage_bonus: str
    dex_rank: int
    siz_rank: int
    locations: tuple[Location, ...]

    def location_at(self, face: int) -> Location:
        """Find the location that a D20 strikes. In a gap of a sheet's table, it is the nearest."""
        return min(self.locations, key=lambda each: max(each.low - face, face - each.high, 0))


def hit_points(stats: Mapping[str, int]) -> int:
    """Work out total hit points: none without CON. A missing SIZ or POW changes nothing."""
    if "CON" not in stats:
        return 0
    size, power = stats.get("SIZ"), stats.get("POW")
    for_size = divided_up(size, 4) - 3 if size else 0
    for_power = -1 if power and power <= 4 else max(0, divided_up(power or 0, 4) - 4)
    return max(3, stats["CON"] + for_size + for_power)


def healing_rate(con: int) -> int:
    return divided_up(con, 6)


def damage_bonus(total: int) -> str:
    """Look up the damage bonus for STR + SIZ."""
    for ceiling, dice in _DAMAGE_BONUSES:
        if total <= ceiling:
            return dice
    return f"{min(MAX_POINTS, 1 + divided_up(total - 40, 16))}D6"


def dex_rank(dex: int) -> int:
    return sum(dex <= ceiling for ceiling in _DEX_RANKS) if dex else 0


def siz_rank(siz: int) -> int:
    return sum(siz <= ceiling for ceiling in _SIZ_RANKS) if siz else 0


def part_of(name: str) -> Part:
    """Tell a location's part from its name. What is not known to be vital is a limb."""
    return next((part for part, word in _PARTS.items() if word.search(fold(name))), Part.LIMB)


def usual_points(total: int) -> int:
    """Give the hit points of a leg, an abdomen or a head, in a body with `total` of them."""
    return max(2, divided_up(total, 3))


def location_points(line: LocationLine, total: int) -> int:
    """Work out the hit points that the rules give a location. A body's only one has them all."""
    if not total or (line.low, line.high) == (D20[0], D20[-1]):
        return total
    usual, part = usual_points(total), part_of(line.name)
    if part is Part.CHEST or "quarter" in fold(line.name):
        return usual + 1
    return usual - 1 if part is Part.LIMB and _THIN_LIMB.search(fold(line.name)) else usual


def whole_table(lines: Sequence[LocationLine]) -> list[LocationLine]:
    """Sort a sheet's hit locations. If they are all a humanoid's, add the missing ones."""
    given = {(each.name, each.low, each.high): each for each in lines}
    if not given.keys() <= set(HUMANOID):
        return sorted(lines, key=lambda each: each.low)
    return [
        given.get((name, low, high)) or LocationLine(name=name, low=low, high=high)
        for name, low, high in HUMANOID
    ]


def locations(lines: Sequence[LocationLine], total: int, armour: int) -> tuple[Location, ...]:
    """Fill in a sheet's hit locations. `armour` covers those that print none of their own."""
    return tuple(
        Location(
            line.name,
            line.low,
            line.high,
            line.hit_points or location_points(line, total),
            armour if line.armour is None else line.armour,
            part_of(line.name),
        )
        for line in whole_table(lines)
    )


def moved(printed: Body, before: Body, after: Body) -> Body:
    """Change a body as the rules' own values have changed from `before` to `after`.

    A printed damage bonus that is not the rules' own stays as it is.
    """
    total = printed.hit_points and max(1, printed.hit_points + after.hit_points - before.hit_points)
    step = usual_points(total) - usual_points(printed.hit_points)
    step = step if printed.locations[1:] else total - printed.hit_points
    return Body(
        total,
        max(0, printed.healing_rate + after.healing_rate - before.healing_rate),
        after.damage_bonus if printed.damage_bonus == before.damage_bonus else printed.damage_bonus,
        max(0, printed.dex_rank + after.dex_rank - before.dex_rank),
        max(0, printed.siz_rank + after.siz_rank - before.siz_rank),
        tuple(
            each._replace(hit_points=each.hit_points and max(1, each.hit_points + step))
            for each in printed.locations
        ),
    )
