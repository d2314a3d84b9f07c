"""A quest's map: the path taken for everybody, and what lies ahead for the GM."""

from dataclasses import dataclass

from rules import tags
from rules.campaign.core import Act, Offer, Request, View, gm_query, query
from rules.campaign.myths import current_station
from rules.errors import NotFound, Refusal
from rules.heroquest.quest import Phase, Quest
from rules.myths import quest_map
from rules.myths.quest_map import Chart


@dataclass(frozen=True)
class MapView(View):
    """A chart, under its quest's name."""

    title: str
    chart: Chart
    whole: bool


@query("myths.maps.here")
def here(act: Act) -> View:
    """Show the map of this channel's quest or, with none running, of its last."""
    channel = act.caller.channel
    newest_first = (act.get(Quest, each) for each in reversed(act.ids(Quest)))
    quest = act.first(Quest, tags.channel(channel))
    quest = quest or next((each for each in newest_first if each.channel == channel), None)
    if quest is None:
        raise NotFound(
            "No quest has run in this channel.",
            if_gm="The GM starts one with /quest start.",
            no_gm="Any player starts one with /quest start.",
        )
    return of_quest(quest.id).run(act)


@query("myths.maps.of_quest")
def of_quest(act: Act, quest_id: int, whole: bool = False) -> View:
    quest, walk = act.get(Quest, quest_id), current_station.walk(act, quest_id)
    offers = [Offer.of("what lies ahead", ahead(quest_id), for_gm=True)] if walk.telling else []
    taken = quest_map.path_taken(walk, ended=quest.phase is Phase.ENDED)
    offers += _widening(taken, whole, of_quest(quest_id, True))
    return MapView(f"The map of {quest.myth}", taken, whole, offers=offers)


@gm_query("myths.maps.ahead")
def ahead(act: Act, quest_id: int, whole: bool = False) -> View:
    myth = current_station.myth(act, quest_id)
    if myth is None:
        raise Refusal("Nothing lies ahead of that quest now. /myth map shows the path taken.")
    ways = quest_map.with_ways_ahead(current_station.walk(act, quest_id), myth)
    offers = _widening(ways, whole, ahead(quest_id, True))
    return MapView(f"The GM's map of {myth.name}", ways, whole, private=True, offers=offers)


def _widening(drawn: Chart, whole: bool, request: Request[View]) -> list[Offer]:
    cut = not whole and len(drawn.points) > quest_map.GLANCE
    return [Offer.of("The whole map", request)] if cut else []
