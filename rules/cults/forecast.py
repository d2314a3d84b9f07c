"""A cult's likely future, from playing its turns many times over with the real rules."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from rules.calendar import Date, Season
from rules.cults.cult import Cult, Ending
from rules.cults.orders import AGAINST_A_DIFFICULTY, MAX_ACTIONS, Deed, Order, Target
from rules.cults.position import Position, Turn
from rules.cults.tables import actions_per_turn
from rules.cults.turn import is_sacred, play
from rules.dice import Dice
from rules.names import fold

RUNS = 1_000
MAX_YEARS = 5
RESERVE = 20_000
PLAIN_POLICY = (
    f"each turn, one Gather Funds while Funds are under {RESERVE:,}, one HeroQuest while Mythic "
    "is no more than Size (first of all, if newly founded), and Recruit with every other action"
)

_MOST_WORK = 2_500_000
"""In actions and buildings, over all the runs. A cult of 5,000 fits; a greater gets fewer runs."""
_FEWEST_LEFT = 0.05
_RECRUIT, _GATHER_FUNDS, _HEROQUEST = (
    Order(deed=deed) for deed in (Deed.RECRUIT, Deed.GATHER_FUNDS, Deed.HEROQUEST)
)


class Range(NamedTuple):
    """The middle of the runs, and the bounds of the middle 80% of them."""

    low: int
    middle: int
    high: int


class Prospect(NamedTuple):
    """The runs in which the cult is still there on a date."""

    date: Date
    members: Range
    funds: Range
    mythic: Range


@dataclass(frozen=True)
class Forecast:
    """`prospects` begin with today, and stop once too few runs are left to show a range."""

    runs: int
    years: int
    endings: dict[Ending, int]
    half_gone: Date | None
    """The turn by whose end it has dissolved in half the runs."""
    prospects: list[Prospect]
    played: list[Order]
    """The standing orders that were played. With none, the plain policy was."""
    left_out: list[Order]
    """Those that turn on a rival or on a hidden difficulty. Their actions went unused."""


class _QuickDice(Dice):
    """Fair dice that keep no record."""

    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self._random = rng.random

    def die(self, sides: int) -> int:
        return int(self._random() * sides) + 1

    def total(self, count: int, sides: int) -> int:
        total, random = count, self._random
        for _ in range(count):
            total += int(random() * sides)
        return total


def forecast(
    cult: Cult, targets: Iterable[Target], today: Date, years: int, rng: Random
) -> Forecast:
    """The cult plays alone, and against only those of the targets that it has scouted."""
    known = {fold(target.name): target for target in targets if cult.knows(target)}
    dates = [today]
    for _ in range(years * len(Season)):
        dates.append(dates[-1].next_season())
    standing = cult.but(orders=cult.standing_orders)
    turns = [(is_sacred(day), standing.due(sacred=is_sacred(day))) for day in dates[:-1]]

    dice, endings = _QuickDice(rng), Counter[Ending]()
    seen: list[list[tuple[int, int, int]]] = [[] for _ in turns]
    runs = work = 0
    while runs < RUNS and work < _MOST_WORK:
        runs += 1
        position = Position(cult, dice)
        turn = Turn(today, {cult.id: position}, dict(known))
        for (sacred, due), stocks in zip(turns, seen, strict=True):
            actions = min(MAX_ACTIONS, actions_per_turn(position.members, sacred=sacred))
            work += actions + len(position.buildings)
            position.orders = due if standing.orders else _plain_orders(position, actions)
            play(turn, sacred=sacred)
            if position.ended:
                endings[position.ended] += 1
                break
            stocks.append((position.members, position.funds, position.mythic))

    halved = (day for day, stocks in zip(dates, seen, strict=False) if 2 * len(stocks) <= runs)
    half_gone = next(halved, None)
    seen.insert(0, [(cult.members, cult.funds, cult.mythic)] * runs)
    prospects = [
        Prospect(day, *map(_range, zip(*stocks, strict=True)))
        for day, stocks in zip(dates, seen, strict=True)
        if len(stocks) >= runs * _FEWEST_LEFT
    ]
    left_out = [order for order in standing.orders if _is_blind(order, known)]
    played = [order for order in standing.orders if order not in left_out]
    return Forecast(runs, years, dict(endings), half_gone, prospects, played, left_out)


def _plain_orders(cult: Position, actions: int) -> list[Order]:
    orders = [_GATHER_FUNDS] if cult.funds < RESERVE else []
    if cult.mythic <= cult.size:
        orders.insert(0 if cult.fledgling else 1, _HEROQUEST)
    return (orders + [_RECRUIT] * actions)[:actions]


def _is_blind(order: Order, known: dict[str, Target]) -> bool:
    hidden = order.deed in AGAINST_A_DIFFICULTY and fold(order.target) not in known
    return hidden or bool(order.rival)


def _range(values: Sequence[int]) -> Range:
    ranked = sorted(values)
    return Range(*(ranked[len(ranked) * tenths // 10] for tenths in (1, 5, 9)))
