"""How a station went, which decides what is read out and which ways are open."""

from rules.campaign.core import Act
from rules.campaign.myths import current_station
from rules.heroquest.endings import Ending
from rules.heroquest.quest import Quest
from rules.myths.station import Station


def ending_at(act: Act, quest: Quest, station: Station) -> Ending | None:
    """Say how the last station's challenge ended: None if it has none, or its gift was declined."""
    stop = current_station.walk(act, quest.id).last
    ending = Ending.of(stop.won if stop else None)
    is_set = station.gift or station.combat or station.contest or station.calls_for_rolls
    had_none = not is_set or quest.scene.gift_declined
    return None if ending is Ending.UNDECIDED and had_none else ending
