"""Stewards, who fill a cult's unused actions. They roll no dice, and see no other cult's secrets.

`rules.cults.schemes` chooses what a steward does to others. This is how it keeps its own house.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from random import Random

from rules.cults import tables
from rules.cults.cult import Cult, Temperament
from rules.cults.holdings import MAX_BUILDINGS, MAX_PRICE, USUAL_PRICES
from rules.cults.orders import MAX_ACTIONS, Order, OrderKind, within
from rules.cults.tables import LEAST_MEMBERS, MISSION_PARTY, SPECIALS, THOUSAND, Action
from rules.cults.turn_state import Position
from rules.dice import Dice
from rules.heroquest import troubles
from rules.heroquest.support import Temple
from rules.names import fold
from rules.rounding import divided_up

RESERVE = 20_000
PARTY = 30
"""The members that a steward sends to raid or to preach."""
_FEW_MEMBERS = LEAST_MEMBERS + 20
"""Below this many members a steward recruits before it saves, and sends no party out."""
_FAIR_CHANCE = 4
"""The least chance, in 10, at which a steward sends a mission against a trouble."""
_TEMPLES = {
    Temple.MINOR: ("a shrine", 100),
    Temple.MAJOR: ("a high hall", 300),
    Temple.GREAT: ("a great sanctuary", 1_000),
}
"""The name of each temple that a steward builds, and the members that it takes to want one."""

PLAIN_ORDERS = _GATHER, _HEROQUEST, _RECRUIT, _PAID_RECRUIT = (
    Order(kind=OrderKind.GATHER_FUNDS, key=-2),
    Order(kind=OrderKind.HEROQUEST, key=-3),
    Order(kind=OrderKind.RECRUIT, key=-4),
    Order(kind=OrderKind.RECRUIT, key=-5, spend=MAX_PRICE),
)
_PREACH = Order(kind=OrderKind.PREACH, key=-6, members=PARTY)
_BUILD = {
    rank: Order(
        kind=OrderKind.BUILD,
        key=-7,
        target=name,
        price=USUAL_PRICES[rank],
        temple=rank,
        priced=True,
    )
    for rank, (name, _) in _TEMPLES.items()
}
_RELIEVE = Order(kind=OrderKind.RELIEVE, key=-8)
_NO_DICE = Dice(Random(0))

Plan = list[tuple[Order, int]]
"""Orders, each with its times."""


def proposed(
    cult: Cult, temperament: Temperament, schemes: Sequence[Order], *, sacred: bool
) -> list[Order]:
    """List the orders that a steward adds to a cult's own, for the coming turn."""
    actions = min(MAX_ACTIONS, cult.actions(sacred=sacred))
    given = list(within(actions, cult.due(sacred=sacred)))
    position = Position(cult, _NO_DICE)
    price = _price_of_recruiting(position)
    added = plan(position, actions, given, temperament, schemes)
    return [
        order.but(key=-2 - at, times=times, spend=min(price, order.spend))
        for at, (order, times) in enumerate(added)
    ]


def plan(
    cult: Position,
    actions: int,
    given: Plan,
    temperament: Temperament,
    schemes: Sequence[Order] = (),
) -> Plan:
    """Fill the actions that the `given` orders leave. Funds are gathered before they are spent."""
    spare = actions - sum(times for _, times in given)
    taken: dict[int, tuple[Order, int]] = {}
    for order, wanted in _wishes(cult, given, temperament, schemes, spare) if spare else ():
        had = taken[order.key][1] if order.key in taken else 0
        if (times := min(spare, wanted - had)) > 0:
            taken[order.key] = order, had + times
            if not (spare := spare - times):
                break
    return sorted(taken.values(), key=lambda each: each[0] is not _GATHER)


def _wishes(
    cult: Position, given: Plan, temperament: Temperament, schemes: Sequence[Order], spare: int
) -> Iterator[tuple[Order, int]]:
    """Give each order with the times that it is wanted in all, the most pressing first."""
    usual = max(THOUSAND, tables.gathered(10, cult.wealth, cult.modifiers[Action.GATHER_FUNDS]))
    funds, home, ordered = cult.funds - _bills(cult), cult.members, set()
    for order, times in (each for each in given if each[1]):
        funds += times * (usual // 2 if order.kind is OrderKind.GATHER_FUNDS else -order.spend)
        home -= times * order.members
        ordered.add(order.kind)
    quests = int(OrderKind.HEROQUEST not in ordered)

    if cult.mythic <= 0 and (cult.fledgling or funds >= tables.MOST_UPKEEP):
        yield _HEROQUEST, quests
    yield _GATHER, divided_up(tables.MOST_UPKEEP - funds, usual)
    if cult.mythic <= cult.size + 1:
        yield _HEROQUEST, quests
    if cult.members < _FEW_MEMBERS:
        yield _recruiting(cult, funds - tables.MOST_UPKEEP, 1)[0]
    saving = max(0, divided_up(RESERVE - funds, usual))
    yield _GATHER, saving

    expands = temperament is Temperament.EXPANSIONIST
    for order in (*schemes, *([_PREACH] if expands and spare > 2 else _relief(cult))):
        if order.kind not in ordered and (
            not order.members or home - order.members >= _FEW_MEMBERS
        ):
            home -= order.members
            yield order, 1
    if OrderKind.BUILD not in ordered and (temple := _next_temple(cult, eager=expands)):
        if funds >= RESERVE + temple.price // (4 if expands else 2):
            yield temple, 1
        else:
            yield _GATHER, saving + (spare > 1)
            funds = min(funds, RESERVE)
    if expands:
        yield _GATHER, divided_up(RESERVE + spare * _price_of_recruiting(cult) // 2 - funds, usual)
    yield from _recruiting(cult, funds - (tables.MOST_UPKEEP if expands else RESERVE), spare)


def _bills(cult: Position) -> int:
    """Add up what the turn will cost for certain: building work and special actions' upkeep."""
    building = sum(each.instalment for each in cult.buildings if each.seasons)
    return building + sum(SPECIALS[each].upkeep for each in cult.specials)


def _price_of_recruiting(cult: Position) -> int:
    return tables.bought_bonus(cult.modifiers[Action.RECRUIT], MAX_PRICE) * THOUSAND


def _recruiting(cult: Position, budget: int, times: int) -> Plan:
    """Recruit with the bought bonus while the budget lasts, and then without."""
    price = _price_of_recruiting(cult)
    paid = min(times, budget // price) if price and budget > 0 else 0
    return [(_PAID_RECRUIT, paid), (_RECRUIT, times)] if paid else [(_RECRUIT, times)]


def _relief(cult: Position) -> Iterator[Order]:
    """Send a mission against its worst trouble, if a tenth of the cult has a fair chance."""
    if trouble := troubles.worst(cult.troubles):
        modifier = cult.modifiers[Action.MISSIONS] + cult.fate(10)
        most = min(PARTY, cult.members // 10)
        if members := _party_for(trouble.difficulty, modifier, most):
            yield _RELIEVE.but(rival=cult.id, target=trouble.name, members=members)


@cache
def _party_for(difficulty: int, modifier: int, most: int) -> int:
    """Find the smallest party that has a fair chance, or 0."""
    for members in range(MISSION_PARTY, most + 1, MISSION_PARTY):
        additions = tables.mission_additions(members, 0)
        totals = (tables.mission_total(face + modifier, additions) for face in range(1, 11))
        if sum(total >= difficulty for total in totals) >= _FAIR_CHANCE:
            return members
    return 0


def _next_temple(cult: Position, *, eager: bool) -> Order | None:
    """Choose the next rank of temple, if nothing is going up and the cult is large enough."""
    if len(cult.buildings) >= MAX_BUILDINGS or any(each.seasons for each in cult.buildings):
        return None
    had, wanted = {each.temple for each in cult.buildings}, None
    for rank in reversed(_TEMPLES):
        if rank in had:
            break
        wanted = rank
    if wanted is None or cult.members * (2 if eager else 1) < _TEMPLES[wanted][1]:
        return None
    order = _BUILD[wanted]
    return None if any(fold(b.name) == fold(order.target) for b in cult.buildings) else order
