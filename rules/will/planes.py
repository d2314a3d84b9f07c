"""The planes, and what being on one does to a task."""

from enum import StrEnum

from pydantic import Field

from rules.model import Frozen
from rules.rounding import divided_up
from rules.will.scales import Scale

MAX_DEPTH = 2_000
_DEPTH_PER_LEVEL = 30


class Plane(StrEnum):
    """Where something is attempted."""

    MUNDANE = "mundane"
    GRAY_ZONE = "Gray Zone"
    HERO_PLANE = "Hero Plane"
    GOD_TIME = "God Time"


USUAL_DEPTH = {Plane.MUNDANE: 0, Plane.GRAY_ZONE: 50, Plane.HERO_PLANE: 100, Plane.GOD_TIME: 1_000}
_WHERE = {
    Plane.MUNDANE: "on the mundane plane",
    Plane.GRAY_ZONE: "in the Gray Zone",
    Plane.HERO_PLANE: "on the Hero Plane",
    Plane.GOD_TIME: "in the God Time",
}


class Place(Frozen):
    """A plane, with its `depth`: what it adds to every difficulty there."""

    plane: Plane = Plane.MUNDANE
    depth: int = Field(default=0, ge=0, le=MAX_DEPTH)
    will_counts: bool = False
    secret: bool = False
    """Whether the depth is a myth's own, and so for the GM alone."""

    def added(self, scale: Scale) -> int:
        return self.depth if scale is Scale.PERCENT else divided_up(self.depth, _DEPTH_PER_LEVEL)

    def __str__(self) -> str:
        name = _WHERE[self.plane]
        return f"{name} (+{self.depth:,})" if self.depth and not self.secret else name


def place(plane: Plane, depth: int | None = None) -> Place:
    """Make the place for a plane outside any quest."""
    depth = USUAL_DEPTH[plane] if depth is None else depth
    return Place(plane=plane, depth=depth, will_counts=plane is not Plane.MUNDANE)
