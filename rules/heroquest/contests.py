"""Mythic contests: so many successes, in so many attempts, along a track of steps."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple, Self

from rules.errors import Refusal
from rules.model import Frozen, Name, Text
from rules.sheets.sheet import Value


class Length(StrEnum):
    """How long a contest is."""

    SHORT = "short"
    MEDIUM = "medium"
    LONG = "long"


class Measure(NamedTuple):
    """A row of the contest table, which gives the numbers for one length."""

    successes: int
    steps: int
    attempts: int
    gift_modifier: int


MEASURES = {
    Length.SHORT: Measure(2, 3, 3, -1),
    Length.MEDIUM: Measure(3, 4, 5, 0),
    Length.LONG: Measure(4, 5, 7, 1),
}


class ContestStep(Frozen):
    """One step. With no `opposition` its roll is plain; with no `abilities`, any will do."""

    text: Text = ""
    abilities: tuple[Name, ...] = ()
    opposition: Value | None = None


def filled(length: Length, steps: Sequence[ContestStep]) -> tuple[ContestStep, ...]:
    """Fill the steps up to a length's number. Added ones are like the last, but have no text."""
    wanted = MEASURES[length].steps
    if len(steps) > wanted:
        raise Refusal(f"A {length} contest has {wanted} steps, and this one has {len(steps)}.")
    blank = steps[-1].but(text="") if steps else ContestStep()
    return (*steps, *[blank] * (wanted - len(steps)))


class Track(Frozen):
    """How far a contest has come. Steps count from 0."""

    length: Length
    successes: int = 0
    attempts: int = 0
    left_behind: int | None = None
    stumbled: bool = False
    """Whether the present step has been tried in vain."""

    @property
    def measure(self) -> Measure:
        return MEASURES[self.length]

    @property
    def step(self) -> int:
        return self.successes + (self.left_behind is not None)

    @property
    def attempts_left(self) -> int:
        return self.measure.attempts - self.attempts

    @property
    def won(self) -> bool | None:
        """Whether the contest is won; None while it can still go either way."""
        needed = self.measure.successes - self.successes
        return None if 0 < needed <= self.attempts_left else needed <= 0

    @property
    def may_leave_behind(self) -> bool:
        return self.stumbled and self.left_behind is None

    def after(self, success: bool) -> Self:
        successes = self.successes + success
        return self.but(successes=successes, attempts=self.attempts + 1, stumbled=not success)

    def leaving_behind(self) -> Self:
        """Leave the present step behind, which costs no attempt."""
        return self.but(left_behind=self.step, stumbled=False)
