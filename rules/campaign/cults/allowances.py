"""With no GM to consent, what each player may bring into the cults' game between two turns."""

from collections.abc import Iterable

from pydantic import NonNegativeInt

from rules import tags
from rules.campaign.core import Act
from rules.cults.founding import SMALL
from rules.cults.turn import Turns
from rules.errors import Refusal
from rules.model import Record
from rules.tags import Tag
from rules.words import number


class Allowance(Record, stored_as="cult.allowance"):
    """What a player has used of theirs before one turn."""

    owner: int
    turn: int
    has_founded: bool = False
    donated: NonNegativeInt = 0

    def tags(self) -> Iterable[Tag]:
        return (tags.owner(self.owner),)


def _own(act: Act) -> Allowance:
    fresh = Allowance(owner=act.caller.user, turn=act.single(Turns).due)
    stored = act.first(Allowance, tags.owner(fresh.owner)) or act.add(fresh)
    return stored if stored.turn == fresh.turn else fresh.but(id=stored.id)


def use_founding(act: Act) -> None:
    """Count a founding of the caller's, or refuse a second."""
    if (own := _own(act)).has_founded:
        raise Refusal("Here a player founds one cult between two turns, and you have.")
    act.save(own.but(has_founded=True))


def use_donation(act: Act, amount: int) -> None:
    """Count a donation of the caller's, or refuse one that is too much."""
    own = _own(act)
    if amount > (left := SMALL.funds - own.donated):
        raise Refusal(
            f"Here a player can give {SMALL.funds:,} between two turns, and {number(left)} of "
            "that is left. Gather Funds brings more."
        )
    act.save(own.but(donated=own.donated + amount))
