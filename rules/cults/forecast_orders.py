"""How a forecast carries out a lone cult's orders: by the real rules, but fast.

A great cult repeats a few plain orders a million times in a forecast. So each of those is played
once for every way that its dice can fall, and its repeats are drawn from the results.
"""

from collections.abc import Iterable
from itertools import product
from random import Random

from rules.calendar import Date
from rules.cults import ordering
from rules.cults.cult import Cult
from rules.cults.orders import Order
from rules.cults.tables import ACTIONS, LEAST_MEMBERS
from rules.cults.turn import carry_out
from rules.cults.turn_state import Position, Turn
from rules.dice import Dice

_Change = tuple[int, int, int]
"""A change in members, Funds and Mythic."""


class QuickDice(Dice):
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


class _SetDice(Dice):
    def __init__(self, faces: Iterable[int]) -> None:
        self._faces = iter(faces)

    def die(self, sides: int) -> int:
        return next(self._faces)


class Rehearsal:
    """A fast player of one cult's orders, whose keys must differ. `work` measures its time."""

    def __init__(self, cult: Cult, orders: Iterable[Order], date: Date, rng: Random) -> None:
        self.work = 0
        self._draw = rng.choices
        self._plain = {
            order.key: (ordering.cost(cult, order), _results(cult, order, date))
            for order in orders
            if order.row.plain
        }

    def take(self, turn: Turn, plan: Iterable[tuple[Order, int]], living: list[Position]) -> None:
        """Carry out a turn's orders, each as many times as the plan says."""
        for cult in living:
            self.work += len(cult.buildings)
            for order, times in plan:
                if times and not cult.ended:
                    self._repeat(turn, cult, order, times)

    def _repeat(self, turn: Turn, cult: Position, order: Order, times: int) -> None:
        cost, results = self._plain.get(order.key, (0, None))
        affordable = not cost or cost * times <= cult.funds
        if times > 1 and results and affordable and not cult.fate(20):
            self.work += 4 + times // 10
            cult.post("", *map(sum, zip(*self._draw(results, k=times), strict=True)))
        else:
            self.work += times
            for _ in range(times):
                if not cult.ended:
                    carry_out(turn, cult, order)


def _results(cult: Cult, order: Order, date: Date) -> list[_Change]:
    """List every equally likely result of one action."""
    (count, sides), cost = ACTIONS[order.action].dice, ordering.cost(cult, order)
    blank = cult.but(members=LEAST_MEMBERS, funds=cost, mythic=0, ill_fated=False, troubles=())
    results = []
    for faces in product(range(1, sides + 1), repeat=count):
        after = Position(blank, _SetDice(faces))
        carry_out(Turn(date, {}, {}), after, order)
        results.append((after.members - LEAST_MEMBERS, after.funds - cost, after.mythic))
    return results
