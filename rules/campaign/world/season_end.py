"""What the end of a season has to wait for, and what is played just before the date moves."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.calendar import Date
from rules.campaign.core import Act, Hook, Poll
from rules.errors import Refusal


class Hindrance(NamedTuple):
    """Why the date can't move, in a sentence that anybody may read, and the card that waits."""

    text: str
    card: int | None = None


@Poll
def hindering(act: Act, until: Date, /) -> Iterable[Hindrance]:
    """Ask what keeps the date from moving on to `until`."""
    return ()


@Hook
def ending(act: Act, /) -> None:
    """Report that the date is about to leave its season."""


def hindrance(act: Act, until: Date | None = None) -> Hindrance | None:
    """Find what keeps the date from a day, by default the next season's first."""
    return next(iter(hindering(act, until or act.date.next_season())), None)


def check(act: Act, until: Date | None = None) -> None:
    if found := hindrance(act, until):
        raise Refusal(f"{found.text} /play shows what comes next.")
