"""Giving an order: what was meant, and whether it could be carried out at all."""

from collections.abc import Sequence

from rules import names
from rules.cults import tables
from rules.cults.cult import Cult
from rules.cults.orders import (
    MAX_ACTIONS,
    MAX_ORDERS,
    ORDERS,
    Order,
    OrderDetails,
    OrderKind,
    Recurrence,
    Work,
)
from rules.cults.tables import ACTIONS, MISSION_STAKE, SPECIALS, THOUSAND, Action
from rules.errors import Refusal
from rules.words import count, listed, number

_WORKS = {Work.HASTEN: OrderKind.HASTEN, Work.CHEAPEN: OrderKind.CHEAPEN}
_MEANINGS = {
    "target": "the mission, victim or building",
    "rival": "the other cult",
    "members": "how many go",
}


def compose(action: Action, details: OrderDetails, work: Work | None = None) -> Order:
    """Make an order from an action and its details, which tell its kind."""
    given = {name: value for name, value in details.given().items() if str(value).strip()}
    kinds = [kind for kind, row in ORDERS.items() if row.action is action and not row.picked]
    if not kinds:
        raise Refusal(f"{action} happens by itself, and takes no order.")
    if work and action is not Action.MAKE_BUILDINGS:
        raise Refusal(f"{action} has no use for “work”. Leave it out.")
    fitting = [kind for kind in kinds if given.keys() >= set(ORDERS[kind].needs)]
    kind = _WORKS[work] if work else max(fitting or kinds, key=lambda d: len(ORDERS[d].needs))
    if missing := [name for name in ORDERS[kind].needs if name not in given]:
        wanted = listed(f"“{name}” ({_MEANINGS[name]})" for name in missing)
        raise Refusal(f"{action} needs {wanted}. Give the order again with that.")
    return of_kind(kind, OrderDetails(**given))


def of_kind(kind: OrderKind, details: OrderDetails) -> Order:
    return amended(Order(kind=kind, members=ACTIONS[ORDERS[kind].action].least_members), details)


def amended(order: Order, details: OrderDetails) -> Order:
    given, row = details.given(), order.row
    if stray := sorted(given.keys() - {"times", "standing", *row.needs, *row.takes}):
        unused = listed((f"“{name}”" for name in stray), "or")
        raise Refusal(f"This order of {order.action} has no use for {unused}. Leave that out.")
    return Order.model_validate({**order.model_dump(), **given})


def cost(cult: Cult, order: Order) -> int:
    """Work out what an order takes from Funds each time. Money that would buy nothing stays."""
    if order.action is Action.MISSIONS:
        return order.spend // MISSION_STAKE * MISSION_STAKE
    return tables.bought_bonus(cult.modifier(order.action), order.spend) * THOUSAND


def placed(cult: Cult, order: Order, place: int | None, *, sacred: bool) -> Cult:
    """Put an order among a cult's others: last, or at `place`, counted from 1."""
    orders = [each for each in cult.orders if each.key != order.key]
    _check_terms(cult, order, orders)
    if order.kind in _WORKS.values():
        order = order.but(target=names.pick(order.target, _going_up(cult), "unfinished building"))
    at = len(orders) if place is None else min(place - 1, len(orders))
    orders.insert(at, order)
    if len(orders) > MAX_ORDERS or sum(each.times for each in orders) > MAX_ACTIONS:
        raise Refusal(
            f"A cult can hold {MAX_ORDERS} orders, of {MAX_ACTIONS:,} actions in all. "
            "Withdraw one, or repeat one with “times”."
        )
    after = cult.but(orders=tuple(orders))
    _check_actions(after, order, sacred=sacred)
    _check_funds(cult, order, orders[:at], sacred=_falls_in_sacred_time(order, sacred=sacred))
    return after


def _going_up(cult: Cult) -> dict[str, str]:
    begun = [building.name for building in cult.buildings if building.seasons]
    ordered = [order.target for order in cult.orders if order.kind is OrderKind.BUILD]
    return {name: name for name in (*begun, *ordered)}


def _check_terms(cult: Cult, order: Order, others: Sequence[Order]) -> None:
    kind, action, limit = order.kind, order.action, order.row.limit
    if action in SPECIALS and action not in cult.specials:
        raise Refusal(
            f"{cult.name} does not have {action}.",
            if_gm="/cult buy asks the GM for it.",
            no_gm="/cult buy buys it.",
        )
    if order.rival == cult.id and kind is not OrderKind.RELIEVE:
        raise Refusal("A cult is not its own rival. Name another.")
    if order.members < (least := ACTIONS[action].least_members):
        raise Refusal(f"{action} takes at least {least} members.")
    if order.members > cult.members:
        raise Refusal(f"{cult.name} has only {count(cult.members, 'member')} to send.")
    if limit == "never repeats" and (order.times > 1 or order.standing is not Recurrence.NO):
        raise Refusal("That is done once, so it can't repeat or stand.")
    twins = [each for each in others if each.kind is kind]
    if limit == "once per rival" and (order.times > 1 or order.rival in (t.rival for t in twins)):
        raise Refusal(f"{action} can attack each rival once in a turn.")
    taken = [*(each.name for each in cult.buildings), *(each.target for each in twins)]
    if kind is OrderKind.BUILD and names.fold(order.target) in map(names.fold, taken):
        raise Refusal(
            f"{cult.name} already has {order.target}. For further work on it, give “work”."
        )


def _falls_in_sacred_time(order: Order, *, sacred: bool) -> bool:
    """Say whether the turn that an order has to fit is Sacred Time."""
    return sacred if order.standing is Recurrence.NO else order.standing is Recurrence.SACRED_TIME


def _check_actions(cult: Cult, order: Order, *, sacred: bool) -> None:
    """Refuse an order that won't fit its turn, or would crowd out one that is not standing."""
    for checked in (order, *(each for each in cult.orders if each.standing is Recurrence.NO)):
        when = _falls_in_sacred_time(checked, sacred=sacred)
        # A standing order outlasts the one turn in which a HeroQuest is owed.
        owing = cult.must_heroquest and checked.standing is Recurrence.NO
        due, actions = cult.but(must_heroquest=owing).due(sacred=when), cult.actions(sacred=when)
        ahead = due[: due.index(checked)]
        needed = checked.times + sum(each.times for each in ahead)
        crowded = checked is order or order in ahead
        if crowded and needed > actions:
            stand = any(each.standing is not Recurrence.NO for each in ahead)
            owed = " Its first must be a HeroQuest." if cult.must_heroquest else ""
            raise Refusal(
                f"{cult.name} has {count(actions, 'action')} in "
                f"{'Sacred Time' if when else 'a season'}, and that would take {needed}.{owed} "
                "Ask for fewer, or withdraw an order in /cult orders"
                f"{', or go ahead of the standing ones with “place”' if stand else ''}."
            )


def _check_funds(cult: Cult, order: Order, ahead: Sequence[Order], *, sacred: bool) -> None:
    """Refuse an order that even the best of luck with those before it would not pay for."""
    funds = cult.funds
    for each in ahead:
        if each.standing.covers(sacred=sacred):
            funds += each.times * _best_gain(cult, each)
    due = cost(cult, order) * (1 if order.action is Action.MISSIONS else order.times)
    if due and due > funds:
        raise Refusal(
            f"That costs {number(due)}, and {cult.name} will have {number(funds)} at most. "
            "Spend less, or gather funds first."
        )


def _best_gain(cult: Cult, order: Order) -> int:
    dice, sides = ACTIONS[order.action].dice
    match order.kind:
        case OrderKind.GATHER_FUNDS:
            return tables.gathered(dice * sides, cult.wealth, cult.modifier(order.action))
        case OrderKind.TITHE:
            return tables.tithed(dice * sides, cult.modifier(order.action))
    return 0 if order.action is Action.MISSIONS else -cost(cult, order)
