"""The tables that move action points: an exchange, a loan, and the defeat at the end."""

from enum import Enum, StrEnum
from typing import NamedTuple, Self

from rules.herowars.contests import Check, ContestResult, Level
from rules.model import Frozen
from rules.rounding import rounded

DEFAULT_BID = 3
WOUND_COST = 7
"""The AP of a loss that its winner may turn into a wound."""


class BidsLost(NamedTuple):
    """What the better and the worse result lose, in bids."""

    better: int
    worse: int
    transfer: bool = False


EXCHANGES = {
    (Level.CRITICAL, Level.CRITICAL): BidsLost(0, 0),
    (Level.CRITICAL, Level.SUCCESS): BidsLost(0, 1, transfer=True),
    (Level.CRITICAL, Level.FAILURE): BidsLost(0, 2, transfer=True),
    (Level.CRITICAL, Level.FUMBLE): BidsLost(0, 3, transfer=True),
    (Level.SUCCESS, Level.SUCCESS): BidsLost(0, 1),
    (Level.SUCCESS, Level.FAILURE): BidsLost(0, 2),
    (Level.SUCCESS, Level.FUMBLE): BidsLost(0, 3),
    (Level.FAILURE, Level.FAILURE): BidsLost(1, 1),
    (Level.FAILURE, Level.FUMBLE): BidsLost(1, 2),
    (Level.FUMBLE, Level.FUMBLE): BidsLost(2, 2),
}
"""The table of exchanges. Of two successes the higher die is worse, and equal dice do nothing."""


class Exchange(Frozen):
    """What one pair of dice costs. In each pair of values, the side that acts comes first."""

    stakes: tuple[int, int]
    """What one bid is worth to each side: for the other side, with the edge."""
    bids: tuple[int, int]
    transfer: bool
    winner: int | None
    wound: bool = False

    @classmethod
    def of(cls, check: Check, bid: int, edge: int = 0) -> Self:
        levels, outcome = (check.level(0), check.level(1)), check.outcome()
        effect = EXCHANGES[max(levels), min(levels)]
        if outcome is ContestResult.TIE and levels[0] is Level.SUCCESS:
            effect = BidsLost(0, 0)
        winner = None if outcome is ContestResult.TIE else int(outcome < ContestResult.TIE)
        return cls(
            stakes=(bid, max(1, bid + edge)),
            bids=(effect.worse, effect.better) if winner == 1 else (effect.better, effect.worse),
            transfer=effect.transfer,
            winner=winner,
        )

    def wounded(self, side: int) -> bool:
        return self.wound and side != self.winner

    def loss(self, side: int) -> int:
        return self.bids[side] * self.stakes[side] - WOUND_COST * self.wounded(side)

    def change(self, side: int) -> int:
        """Work out the change in a side's AP. A forfeit vanishes; a transfer goes to the winner."""
        return (self.loss(1 - side) if self.transfer else 0) - self.loss(side)

    @property
    def by_the_dice(self) -> bool:
        """Whether both succeeded, so that the higher die lost."""
        return sorted(self.bids) == [0, 1] and not self.transfer

    @property
    def can_wound(self) -> bool:
        return self.winner is not None and self.loss(1 - self.winner) >= WOUND_COST


class Share(Enum):
    """A share of a loan, in halves."""

    ALL = 2
    HALF = 1
    NONE = 0
    LESS_HALF = -1
    LESS_ALL = -2

    def of(self, amount: int) -> int:
        """Work out this share of an amount. A half rounds up, whether it is gained or lost."""
        share = rounded(abs(self.value) * amount, 2)
        return share if self.value > 0 else -share


LOANS = {
    ContestResult.COMPLETE_VICTORY: (Share.ALL, Share.NONE),
    ContestResult.MAJOR_VICTORY: (Share.ALL, Share.LESS_ALL),
    ContestResult.MINOR_VICTORY: (Share.ALL, Share.LESS_ALL),
    ContestResult.MARGINAL_VICTORY: (Share.HALF, Share.LESS_HALF),
    ContestResult.TIE: (Share.NONE, Share.NONE),
    ContestResult.MARGINAL_DEFEAT: (Share.NONE, Share.LESS_HALF),
    ContestResult.MINOR_DEFEAT: (Share.NONE, Share.LESS_ALL),
    ContestResult.MAJOR_DEFEAT: (Share.NONE, Share.LESS_ALL),
    ContestResult.COMPLETE_DEFEAT: (Share.LESS_ALL, Share.LESS_ALL),
}
"""The table of loans. Each row has the ally's share, then the lender's."""


class Loan(NamedTuple):
    """The change that a loan makes in the ally's AP and in the lender's."""

    ally: int
    lender: int


def loan(outcome: ContestResult, amount: int) -> Loan:
    return Loan(*(share.of(amount) for share in LOANS[outcome]))


class Defeat(StrEnum):
    """The state of whoever has run out of AP."""

    MARGINAL = "dazed"
    MINOR = "hurt"
    MAJOR = "injured"
    COMPLETE = "dying"

    @property
    def in_full(self) -> str:
        return f"{self} (a {self.name.lower()} defeat)"


DEFEATS = {0: Defeat.MARGINAL, -11: Defeat.MINOR, -21: Defeat.MAJOR, -31: Defeat.COMPLETE}
"""The defeats, by the most AP that each is suffered at."""


def defeat(ap: int) -> Defeat | None:
    return next((state for most, state in reversed(DEFEATS.items()) if ap <= most), None)
