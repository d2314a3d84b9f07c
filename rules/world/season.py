"""A season, as far as it is played at once: its events, the cults' turn, and the rumours.

A clan's troubles take their toll afterwards, as the date moves.
"""

from collections.abc import Collection, Iterable, Sequence

from rules.calendar import Date
from rules.cults import rumours, schemes, turn
from rules.cults.cult import Cult, Temperament
from rules.cults.orders import Order, Target
from rules.cults.schemes import Neighbour
from rules.cults.turn import Resolved
from rules.dice import Dice
from rules.events import Event, Topic
from rules.heroquest import troubles
from rules.heroquest.community import Community, Folk
from rules.world import happenings
from rules.world.happenings import Brewing, Sort

MOST_SCENES = 6


def steward_of(cult: Cult, away: Collection[int | None] = ()) -> Temperament | None:
    """Say who fills a cult's unused actions. A player who is away is lent a steady steward."""
    if cult.steward not in (None, Temperament.NONE):
        return cult.steward
    return Temperament.STEADY if cult.owner and cult.owner in away else None


def proposals(
    cults: Iterable[Cult], world: Iterable[Community], date: Date, away: Collection[int | None] = ()
) -> dict[int, list[Order]]:
    """List what the steward of each cult that has one would add to its orders."""
    neighbours = {each.id: Neighbour.of(each) for each in world}
    return {
        cult.id: schemes.orders(cult, steward, neighbours, date)
        for cult in cults
        if (steward := steward_of(cult, away))
    }


def with_proposals(cults: Sequence[Cult], proposed: dict[int, list[Order]]) -> list[Cult]:
    return [cult.but(orders=(*cult.orders, *proposed.get(cult.id, ()))) for cult in cults]


def resolve(
    cults: Sequence[Cult],
    folk: Sequence[Folk],
    targets: Iterable[Target],
    events: Sequence[Brewing],
    number: int,
    date: Date,
    dice: Dice,
) -> Resolved:
    """Play a season. The cults' orders include their stewards', who have not seen the events."""
    living, clans = {each.id: each for each in cults}, {each.id: each for each in folk}
    news, openings, was_dire = [], [], set(_dire([*cults, *folk]))
    for event in events:
        if event.community in living:
            living[event.community], told = happenings.befall(living[event.community], event)
        elif event.community in clans:
            clans[event.community], told = happenings.befall(clans[event.community], event)
        elif event.what.sort is Sort.OMEN:
            effect = f"{event.effect}." if event.what.kind else ""
            text = f"The omen for {date.year + 1}: {event.what.text}"
            told = Event(text=text, detail=effect, topic=Topic.NEWS)
        else:
            continue
        news.append(told)
        openings += [told.text] if event.what.sort is Sort.OPENING else []
    result = turn.resolve(living.values(), targets, number, date, dice, list(clans.values()))
    after, talk = rumours.spread(result.cults, result.hidden)
    news += [*result.news, *(Event(text=f"Rumour: {each}", topic=Topic.NEWS) for each in talk)]
    dire = [each for each in _dire([*after, *result.folk]) if each not in was_dire]
    scenes = dict.fromkeys([*result.scenes, *dire, *openings])
    return result._replace(cults=after, news=news, scenes=list(scenes)[:MOST_SCENES])


def _dire(communities: Iterable[Community]) -> Iterable[str]:
    return (
        f"{each.name} needs heroes against {worst.name}."
        for each in communities
        if each.is_living and (worst := troubles.worst(each.troubles))
        if worst.severity >= troubles.DIRE
    )
