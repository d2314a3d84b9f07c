"""The gifts that can be won only once in a campaign."""

from rules.campaign.core import Act
from rules.model import Name, Record
from rules.myths.station import StationPrize


class WonGift(Record, stored_as="unique gift"):
    """A unique gift that has been won, whatever has become of it since."""

    name: Name

    def unique_name(self) -> str:
        return self.name


def is_taken(act: Act, name: str) -> bool:
    return act.named(WonGift, name) is not None


def take(act: Act, name: str) -> None:
    if not is_taken(act, name):
        act.add(WonGift(name=name))


def still_there(act: Act, gift: StationPrize | None) -> StationPrize | None:
    """Give what a station has to be won now: its gift, the one for later parties, or nothing."""
    return gift.for_later_parties() if gift and gift.unique and is_taken(act, gift.name) else gift
