"""A campaign's myths by name, and the changes that quests have made to them."""

from rules import tags
from rules.campaign.core import Act
from rules.myths import contraries, reader
from rules.myths.memory import LastingChange
from rules.myths.myth import Myth
from rules.myths.reader import MythFile, Shelved
from rules.myths.station import Station
from rules.names import fold
from rules.saga import content


def shipped(name: str) -> MythFile | None:
    return {fold(each): file for each, file in reader.shipped().items()}.get(fold(name))


def everyday() -> dict[str, MythFile]:
    """List the shipped myths that may be offered. A doom's is kept for the end of its saga."""
    kept = {each.myth for each in content.dooms().values()}
    return {name: file for name, file in reader.shipped().items() if name not in kept}


def find(act: Act, name: str) -> MythFile | None:
    """Find the myth of just this name, however it is spelt."""
    own = act.named(Shelved, name)
    return own.file if own else shipped(name)


def changes_to(act: Act, myth: Myth) -> list[LastingChange]:
    """List the changes that stand in one version of a myth."""
    return contraries.standing(myth, act.all(LastingChange, tags.myth(myth.name)))


def changes(act: Act, name: str) -> list[LastingChange]:
    """List the changes that stand in the library's myth of a name."""
    found = find(act, name)
    return changes_to(act, found.myth) if found else []


def every_change(act: Act) -> list[LastingChange]:
    """List the changes that stand in the whole library, myth by myth."""
    myths = sorted({fold(each.change.myth) for each in act.all(LastingChange)})
    return [each for name in myths for each in changes(act, name)]


def as_told(act: Act, myth: Myth, station: Station) -> Station:
    """Give a station with the way that is expected in this campaign's telling."""
    return contraries.as_told(myth, station, changes_to(act, myth) if station.expected else [])
