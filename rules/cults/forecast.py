"""A cult's likely future, from playing its turns many times over with the real rules."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import NamedTuple

from rules.calendar import Date, Season
from rules.cults import stewards
from rules.cults.cult import Cult, Dissolution, Temperament
from rules.cults.forecast_orders import QuickDice, Rehearsal
from rules.cults.orders import MAX_ACTIONS, Order, Target, with_heroquest_first, within
from rules.cults.tables import actions_per_turn
from rules.cults.turn import is_sacred, play
from rules.cults.turn_state import Position, Turn
from rules.names import fold

RUNS = 1_000
MAX_YEARS = 5

_MOST_WORK = 1_300_000
"""The most actions and buildings over all the runs. Past it there are fewer runs."""
_FEWEST_LEFT = 0.05


class Range(NamedTuple):
    """The middle of the runs, and the bounds of the middle 80% of them."""

    low: int
    middle: int
    high: int


class ForecastPoint(NamedTuple):
    """The cult's numbers on a date, over the runs in which it has not dissolved."""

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
    steward: Temperament | None
    """Who filled the other actions. A cult with no standing orders is lent a steady one."""
    left_out: list[Order]
    """The orders that turn on a rival or on a hidden difficulty. Their actions went unused."""


def forecast(
    cult: Cult, targets: Iterable[Target], today: Date, years: int, rng: Random
) -> Forecast:
    """Forecast a cult alone, with its troubles, and against only the targets that it has scouted.

    Scouting tells a difficulty but no prize, so none is won.
    """
    known = {fold(each.name): each.but(spoils=None) for each in targets if cult.knows(each)}
    steward = cult.steward if cult.steward is not Temperament.NONE else None
    steward = steward or (None if cult.standing_orders else Temperament.STEADY)
    cult = cult.but(grudges=())
    dates = [today]
    for _ in range(years * len(Season)):
        dates.append(dates[-1].next_season())
    standing = cult.but(orders=cult.standing_orders, must_heroquest=False)
    turns = [(is_sacred(day), standing.due(sacred=is_sacred(day))) for day in dates[:-1]]

    dice, endings = QuickDice(rng), Counter[Dissolution]()
    rehearsal = Rehearsal(cult, (*standing.orders, *stewards.PLAIN_ORDERS), today, rng)

    seen: list[list[tuple[int, int, int]]] = [[] for _ in turns]
    runs = 0
    while runs < RUNS and rehearsal.work < _MOST_WORK:
        runs += 1
        position = Position(cult, dice)
        turn = Turn(today, {cult.id: position}, dict(known))
        for (sacred, due), stocks in zip(turns, seen, strict=True):
            actions = min(MAX_ACTIONS, actions_per_turn(position.members, sacred=sacred))
            owed = with_heroquest_first(due) if position.must_heroquest else due
            plan = list(within(actions, owed))
            if steward:
                plan += stewards.plan(position, actions, plan, steward)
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
    left_out = [order for order in standing.orders if _is_blind(cult, order, known)]
    played = [order for order in standing.orders if order not in left_out]
    return Forecast(runs, years, dict(endings), half_gone, prospects, played, steward, left_out)


def _is_blind(cult: Cult, order: Order, known: dict[str, Target]) -> bool:
    hidden = order.row.judged and fold(order.target) not in known
    return hidden or order.rival not in (0, cult.id)


def _range(values: Sequence[int]) -> Range:
    ranked = sorted(values)
    return Range(*(ranked[len(ranked) * tenths // 10] for tenths in (1, 5, 9)))
