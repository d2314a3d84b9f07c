"""Several open rolls, one after another, whose levels count together."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from rules.campaign.core import Act, Variant
from rules.campaign.rolls import Attempt, Consequence, roll
from rules.d100.check import Check
from rules.d100.levels import Level


class SeriesEnd(Variant):
    """What follows the last roll of a series."""

    counts_levels: ClassVar[bool] = False
    """Whether criticals and fumbles matter to the series' end, and not successes alone."""

    @abstractmethod
    def count(self, act: Act, levels: Sequence[Level]) -> None:
        """Act on the levels of all the rolls. The dice have fallen, so this must not refuse."""


def roll_series(act: Act, rolls: Sequence[Attempt], then: SeriesEnd) -> None:
    RollSeries(coming=tuple(rolls), then=then).go_on(act)


class RollSeries(Consequence, stored_as="technique.series"):
    """Several rolls, each made when the one before it is settled."""

    tells_of_the_roll: ClassVar[bool] = True

    coming: tuple[Attempt, ...]
    levels: tuple[Level, ...] = ()
    then: SeriesEnd

    def go_on(self, act: Act) -> None:
        if self.coming:
            roll(act, self.coming[0], then=self.but(coming=self.coming[1:]))
        else:
            self.then.count(act, self.levels)

    def apply(self, act: Act, check: Check) -> None:
        self.but(levels=(*self.levels, check.level())).go_on(act)

    def worth(self, check: Check, side: int) -> tuple[int, ...]:
        level = check.level()
        return (level.in_tables if self.then.counts_levels else level.succeeded,)
