"""The dilemma that comes next, which the GM sees first and can reword, swap or drop.

It follows from the state and a secret seed. So it is up to date whenever it is looked at, and comes
again after an undo.
"""

from collections.abc import Iterator
from random import Random

from rules.calendar import Date, Season
from rules.campaign.core import Act
from rules.campaign.myth_editor import own_dilemmas
from rules.campaign.saga import loading
from rules.campaign.saga.records import Coming, OpenDilemma
from rules.campaign.world import communities
from rules.cults.cult import Cult
from rules.dice import Dice
from rules.heroquest.community import Community
from rules.saga import drawing
from rules.saga.state import Posed, SagaState, season_number
from rules.world.happenings import EventOutlook

_SEEDS = 1_000_000_000
_MOST_PLAYED, _MOST_UNPLAYED = 12, 2
"""The communities outside a saga that may have a dilemma in one season: with players, and none."""


def sow(act: Act) -> None:
    if not (coming := act.single(Coming)).seed:
        act.save(coming.but(seed=act.dice.die(_SEEDS)))


def dice_for(act: Act, community: int, date: Date) -> Dice:
    return Dice(Random(f"{act.single(Coming).seed}:{community}:{season_number(date)}"))


def next_date(act: Act) -> Date:
    """Give the first day of the next season that has dilemmas."""
    date = act.date.next_season()
    return date.next_season() if date.season is Season.SACRED_TIME else date


def state_on(act: Act, community: int, date: Date) -> SagaState:
    return loading.of(act, community).but(date=date)


def slate(act: Act, date: Date) -> dict[int, Posed]:
    """Find each community's dilemma for a season, as things stand. No two have the same."""
    if date.season is Season.SACRED_TIME:
        return {}
    library, picked = own_dilemmas.library(act), act.single(Coming).picked
    for each in act.all(OpenDilemma):
        if each.card:
            library.pop(each.posed.dilemma.id, None)
    saga, found = loading.running(act), {}
    clan = [saga.clan] if saga and date.year <= saga.last_year else []
    for community in (*clan, *(each.id for each in _outside_the_saga(act, date))):
        dice, posed = dice_for(act, community, date), picked.get(community)
        if community not in picked:
            openings = community in clan or drawing.comes_outside_a_saga(dice)
            posed = drawing.draw(state_on(act, community, date), library, dice, openings=openings)
        if posed:
            found[community] = posed
            library.pop(posed.dilemma.id, None)
    return found


def unpick(act: Act, *whose: int) -> None:
    """Forget what the GM has settled on for some communities."""
    coming = act.single(Coming)
    if not coming.picked.keys().isdisjoint(whose):
        act.save(coming.but(picked={k: v for k, v in coming.picked.items() if k not in whose}))


def has_players(act: Act, community: Community) -> bool:
    if isinstance(community, Cult):
        return bool(community.owner)
    return bool(loading.champions(act, community))


def _outside_the_saga(act: Act, date: Date) -> Iterator[Community]:
    """List the other communities that may have a dilemma in a season. The many take turns."""
    coming, saga = act.single(Coming), loading.running(act)
    if not (coming.seed and act.single(EventOutlook).on):
        return
    others = [each for each in communities.living(act) if not (saga and saga.clan == each.id)]
    dice, room = dice_for(act, 0, date), {True: _MOST_PLAYED, False: 0 if saga else _MOST_UNPLAYED}
    for each in sorted(others, key=lambda _: dice.die(_SEEDS)):
        room[played := has_players(act, each)] -= 1
        if room[played] >= 0 or each.id in coming.picked:
            yield each
