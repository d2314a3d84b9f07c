"""Judging which of its myth's endings a quest has come to, and keeping that with its tale."""

from rules.campaign.core import Act
from rules.campaign.history import tales
from rules.campaign.myths import current_station, reading, remembering
from rules.myths.endings import MythEnding
from rules.myths.value_types import rolled
from rules.names import fold


def reached(act: Act, quest_id: int) -> MythEnding | None:
    """Find the ending that a quest would have now. It has none where no way leads home."""
    myth, last = current_station.myth(act, quest_id), current_station.last_station(act, quest_id)
    if not (myth and last) or all(way.to for way in myth.ways(last)):
        return None
    return myth.ending_in(remembering.situation(act, quest_id))


def keep(act: Act, quest_id: int) -> None:
    """Keep a returning quest's ending, and whether that, or one of its stations, mends."""
    ending, tale = reached(act, quest_id), tales.of(act, quest_id)
    if ending:
        epilogue = reading.passage(act, quest_id, rolled(ending.epilogue, act.dice))
        tale = tale.but(ending=ending.title, epilogue=epilogue, best=ending.best)
    tale = tale.but(facts=_lasting_facts(act, quest_id))
    act.save(tale.but(mended=bool(ending and ending.mends) or _won_what_mends(act, quest_id)))


def _lasting_facts(act: Act, quest_id: int) -> tuple[str, ...]:
    myth, true = current_station.myth(act, quest_id), remembering.situation(act, quest_id).facts
    return tuple(each for each in (myth.lasting if myth else ()) if fold(each) in true)


def _won_what_mends(act: Act, quest_id: int) -> bool:
    myth, path = current_station.myth(act, quest_id), current_station.walk(act, quest_id).path
    walked = ((stop, myth.station(stop.title)) for stop in path if myth and stop.myth == myth.name)
    return any(
        station and station.mends and (not station.challenge if stop.won is None else stop.won)
        for stop, station in walked
    )
