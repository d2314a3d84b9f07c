"""How a station went, which decides what is read out and which ways are open."""

from rules.campaign.core import Act
from rules.campaign.myths import current_station
from rules.heroquest.endings import Ending
from rules.heroquest.quest import Quest
from rules.myths.station import Station


def ending_at(act: Act, quest: Quest, station: Station) -> Ending | None:
    """Say how the last station's challenge ended, or give None if it has no challenge."""
    stop = current_station.walk(act, quest.id).last
    ending = Ending.of(stop.won if stop else None)
    return None if ending is Ending.UNDECIDED and not station.challenge else ending
