"""A cult's likely future, from playing its turns many times over with the real rules."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import NamedTuple

from rules.calendar import Date, Season
from rules.cults.cult import Cult, Dissolution
from rules.cults.forecast_orders import QuickDice, Rehearsal
from rules.cults.orders import (
    AGAINST_A_DIFFICULTY,
    MAX_ACTIONS,
    Deed,
    Order,
    Target,
    with_heroquest_first,
    within,
)
from rules.cults.tables import actions_per_turn
from rules.cults.turn import is_sacred, play
from rules.cults.turn_state import Position, Turn
from rules.names import fold
from rules.rounding import divided_up

RUNS = 1_000
MAX_YEARS = 5
RESERVE = 20_000
PLAIN_POLICY = (
    f"Gather Funds enough to keep {RESERVE:,} in hand, HeroQuest once a turn while Mythic is no "
    "more than Size, and Recruit with every other action"
)

_USUAL_GATHERING = 10_000
_MOST_WORK = 1_300_000
"""The most actions and buildings over all the runs. Past it there are fewer runs."""
_FEWEST_LEFT = 0.05
_PLAIN_ORDERS = _RECRUIT, _GATHER_FUNDS, _HEROQUEST = [
    Order(deed=deed, key=key)
    for key, deed in enumerate((Deed.RECRUIT, Deed.GATHER_FUNDS, Deed.HEROQUEST))
]


class Range(NamedTuple):
    """The middle of the runs, and the bounds of the middle 80% of them."""

    low: int
    middle: int
    high: int


class ForecastPoint(NamedTuple):
    """The runs in which the cult is still there on a date."""

    date: Date
    members: Range
    funds: Range
    mythic: Range


@dataclass(frozen=True)
class Forecast:
    """A cult's likely future. `prospects` begin today, and stop once too few runs are left."""

    runs: int
    years: int
    endings: dict[Dissolution, int]
    half_gone: Date | None
    """The turn by whose end it has dissolved in half the runs."""
    prospects: list[ForecastPoint]
    played: list[Order]
    """The standing orders that were played. With none, the plain policy was."""
    left_out: list[Order]
    """The orders that turn on a rival or on a hidden difficulty. Their actions went unused."""


def forecast(
    cult: Cult, targets: Iterable[Target], today: Date, years: int, rng: Random
) -> Forecast:
    """The cult plays alone, and against only those of the targets that it has scouted."""
    known = {fold(target.name): target for target in targets if cult.knows(target)}
    dates = [today]
    for _ in range(years * len(Season)):
        dates.append(dates[-1].next_season())
    standing = cult.but(orders=cult.standing_orders, must_heroquest=False)
    turns = [(is_sacred(day), standing.due(sacred=is_sacred(day))) for day in dates[:-1]]

    dice, endings = QuickDice(rng), Counter[Dissolution]()
    rehearsal = Rehearsal(cult, standing.orders or _PLAIN_ORDERS, today, rng)

    seen: list[list[tuple[int, int, int]]] = [[] for _ in turns]
    runs = 0
    while runs < RUNS and rehearsal.work < _MOST_WORK:
        runs += 1
        position = Position(cult, dice)
        turn = Turn(today, {cult.id: position}, dict(known))
        for (sacred, due), stocks in zip(turns, seen, strict=True):
            actions = min(MAX_ACTIONS, actions_per_turn(position.members, sacred=sacred))
            if not standing.orders:
                plan: Iterable[tuple[Order, int]] = _plain_policy(position, actions)
            else:
                plan = within(
                    actions, with_heroquest_first(due) if position.must_heroquest else due
                )
            play(turn, partial(rehearsal.take, turn, plan), sacred=sacred)
            if position.ended:
                endings[position.ended] += 1
                break
            stocks.append((position.members, position.funds, position.mythic))

    halved = (day for day, stocks in zip(dates, seen, strict=False) if 2 * len(stocks) <= runs)
    half_gone = next(halved, None)
    seen.insert(0, [(cult.members, cult.funds, cult.mythic)] * runs)
    prospects = [
        ForecastPoint(day, *map(_range, zip(*stocks, strict=True)))
        for day, stocks in zip(dates, seen, strict=True)
        if len(stocks) >= runs * _FEWEST_LEFT
    ]
    left_out = [order for order in standing.orders if _is_blind(order, known)]
    played = [order for order in standing.orders if order not in left_out]
    return Forecast(runs, years, dict(endings), half_gone, prospects, played, left_out)


def _plain_policy(cult: Position, actions: int) -> list[tuple[Order, int]]:
    """Choose orders for a cult that has none. Funds come first, unless it is newly founded."""
    short = RESERVE + sum(building.instalment for building in cult.buildings) - cult.funds
    gathers = divided_up(short, _USUAL_GATHERING) if short > 0 else 0
    quests = int(cult.mythic <= cult.size and (actions > 1 or cult.fledgling or not gathers))
    quests = max(quests, cult.must_heroquest)
    gathers = min(gathers, actions - quests)
    return [(_GATHER_FUNDS, gathers), (_HEROQUEST, quests), (_RECRUIT, actions - gathers - quests)]


def _is_blind(order: Order, known: dict[str, Target]) -> bool:
    hidden = order.deed in AGAINST_A_DIFFICULTY and fold(order.target) not in known
    return hidden or bool(order.rival)


def _range(values: Sequence[int]) -> Range:
    ranked = sorted(values)
    return Range(*(ranked[len(ranked) * tenths // 10] for tenths in (1, 5, 9)))
