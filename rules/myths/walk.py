"""A quest's way through its myths."""

from typing import Self

from pydantic import Field, NonNegativeInt

from rules.model import Frozen, Name, Record
from rules.myths.myth import Myth
from rules.names import fold

STOPS_KEPT = 60


class MythCopy(Record, stored_as="telling"):
    """A running quest's own copy of a myth, which no change to the library can touch."""

    myth: Myth
    removed: bool = False
    """Whether the myth has left the library, so that a namesake there is another myth."""


class Stop(Frozen):
    """A scene that was played: at a station of `myth` or, with none, improvised."""

    scene: int
    title: str
    myth: Name | None = None
    won: bool | None = None

    @property
    def result(self) -> str:
        return {True: "won", False: "lost", None: ""}[self.won]


class StationRolls(Frozen):
    """The rolls of a station's challenge, which are made on one card."""

    card: int = 0
    called: NonNegativeInt = 0
    passed: NonNegativeInt = 0
    failed: NonNegativeInt = 0

    @property
    def won(self) -> bool | None:
        """Say whether at least half of the rolls passed, or give None until all are made."""
        return self.passed >= self.failed if self.passed + self.failed == self.called else None

    def after(self, *, passed: bool) -> Self:
        return self.but(passed=self.passed + passed, failed=self.failed + (not passed))


class Walk(Record, stored_as="walk"):
    """Where a quest has been, under the quest's own id. An improvised quest has no telling."""

    telling: int | None = None
    path: tuple[Stop, ...] = ()
    last: Stop | None = None
    """The latest stop at a station of the telling, from which its ways lead on."""
    leg: int = 0
    """The last leg whose crossing has been told."""
    card: int | None = None
    """The card that holds the GM's choices."""
    players: dict[str, int] = Field(default_factory=dict)
    """The character in each role, by the role's folded name."""
    bands: dict[Name, NonNegativeInt] = Field(default_factory=dict)
    """How many there are of each opposition in this scene that has a number."""
    tally: StationRolls = Field(default_factory=StationRolls)

    def player(self, role: str | None) -> int | None:
        return self.players.get(fold(role)) if role else None

    def at(self, stop: Stop) -> Self:
        path = (*self.path, stop)[-STOPS_KEPT:]
        return self.but(path=path, last=stop if stop.myth else self.last, bands={})

    def judged(self, scene: int, won: bool | None) -> Self:
        """Record a scene's result in the quest's path."""

        def marked(stop: Stop) -> Stop:
            return stop.but(won=won) if stop.scene == scene else stop

        return self.but(path=tuple(map(marked, self.path)), last=self.last and marked(self.last))
