"""The game's two scales."""

from enum import StrEnum

POINT = 5
"""The percentage that one point is worth."""


class Scale(StrEnum):
    """What skills and modifiers are counted in."""

    PERCENT = "percent"
    POINTS = "points"

    def of_percent(self, percent: int) -> int:
        return percent if self is Scale.PERCENT else percent // POINT

    def of_points(self, points: int) -> int:
        return points * POINT if self is Scale.PERCENT else points
