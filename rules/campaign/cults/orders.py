"""Giving, listing, changing and withdrawing a cult's private orders."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rules import names, tags
from rules.calendar import Date
from rules.campaign.core import Act, Notice, Offer, View, action, command_form, query
from rules.campaign.cults import access
from rules.campaign.cults.access import Which
from rules.campaign.myths import library
from rules.cults import order_preview, ordering
from rules.cults.cult import Cult
from rules.cults.orders import AGAINST_A_DIFFICULTY, TERMS, Deed, Order, OrderDetails, Target, Work
from rules.cults.tables import SPECIALS, Action
from rules.cults.turn import is_sacred
from rules.errors import NotFound, Refusal
from rules.heroquest.quest import Quest

_PLAIN = (Action.RECRUIT, Action.GATHER_FUNDS, Action.MAKE_ITEMS, Action.HEROQUEST)
"""The actions that need no details, and so can be picked from a menu."""


@dataclass(frozen=True)
class Listed:
    """An order, with how many times it will be taken in the coming turn."""

    order: Order
    title: str
    price: str
    chances: str
    taken: int


@dataclass(frozen=True)
class OrdersView(View):
    """A cult's orders for the turn of `date`."""

    cult: Cult
    date: Date
    actions: int
    orders: Sequence[Listed]
    risks: Sequence[str]
    news: str = ""


@action("cults.orders.give")
def give(
    act: Act,
    what: str,
    which: Which,
    details: OrderDetails,
    rival: str | None = None,
    work: Work | None = None,
    place: int | None = None,
) -> OrdersView:
    cult = access.playable(act, which)
    chosen = names.pick(what, {each.value: each for each in Action}, "action")
    foe = act.pick(Cult, rival).id if rival else None
    order = ordering.compose(chosen, details.but(rival=foe), work)
    key = cult.orders_given + 1
    order = order.but(key=key, priced=act.is_gm and details.price is not None)
    return _place(act, cult.but(orders_given=key), order, place, "Ordered")


@action("cults.orders.pick")
def pick(act: Act, cult: int, what: Action) -> View:
    """Give an order that was picked from the menu of the orders' card."""
    return replace(give(what, cult, OrderDetails()).run(act), in_place=True)


@action("cults.orders.change")
def change(act: Act, number: int, which: Which, details: OrderDetails, place: int | None) -> View:
    cult = access.playable(act, which)
    before = _numbered(cult, number)
    order = ordering.amended(before, details)
    if order == before and place is None:
        raise Refusal("That would change nothing. Give one of the other options too.")
    if details.price is not None:
        order = order.but(priced=act.is_gm)
    return _place(act, cult, order, place or number, "Changed")


def _place(act: Act, cult: Cult, order: Order, place: int | None, verb: str) -> OrdersView:
    if order.rival and (rival := act.get(Cult, order.rival)).ended:
        raise Refusal(f"{rival.name} has dissolved. Name another rival.")
    if (target := _target(act, order)) and (objection := target.objection(order.deed)):
        raise Refusal(f"That can't be ordered, as {objection}. Name another target.")
    cult = act.save(ordering.placed(cult, order, place, sacred=is_sacred(act.date)))
    return _told(act, cult, f"{verb}: {title(act, order)}")


@action("cults.orders.withdraw")
def withdraw(act: Act, number: int, which: Which = None) -> View:
    cult = access.playable(act, which)
    return _withdraw(act, cult, _numbered(cult, number))


@action("cults.orders.drop")
def drop(act: Act, cult_id: int, key: int) -> View:
    """Withdraw an order that was picked from the menu of the orders' card."""
    cult = access.playable(act, cult_id)
    return replace(_withdraw(act, cult, keyed(cult, key)), in_place=True)


def _withdraw(act: Act, cult: Cult, order: Order) -> OrdersView:
    cult = act.update(cult, orders=tuple(each for each in cult.orders if each != order))
    return _told(act, cult, f"Withdrawn: {title(act, order)}")


def _numbered(cult: Cult, number: int) -> Order:
    if number > len(cult.orders):
        raise NotFound(f"{cult.name} has no order {number}. /cult orders numbers them.")
    return cult.orders[number - 1]


def keyed(cult: Cult, key: int) -> Order:
    for order in cult.orders:
        if order.key == key:
            return order
    raise NotFound("That order has been withdrawn or carried out. /cult orders shows what stands.")


def _told(act: Act, cult: Cult, news: str) -> OrdersView:
    act.say(f"{cult.name}. {news}.", secret=True, owner=cult.owner)
    return replace(listing(cult.id).run(act), news=news)


@query("cults.orders.listing")
def listing(act: Act, which: Which = None) -> OrdersView:
    cult, sacred = access.playable(act, which), is_sacred(act.date)
    taken = cult.taken(sacred=sacred)
    lines = [_listed(act, cult, order, taken.get(order.key, 0)) for order in cult.orders]
    offers = [
        Offer.of(f"{number}. {each.title}", drop(cult.id, each.order.key), menu="Withdraw an order")
        for number, each in enumerate(lines, 1)
    ]
    actions = cult.actions(sacred=sacred)
    if sum(taken.values()) < actions:
        offers[:0] = (Offer.of(each, pick(cult.id, each), menu="Add an order") for each in _PLAIN)
    offers[:0] = _order_forms(cult)
    risks = list(order_preview.risks(cult, sacred=sacred))
    again = listing(cult.id)
    return OrdersView(
        cult, act.date, actions, lines, risks, private=True, offers=offers, again=again
    )


@query("cults.orders.mine")
def mine(act: Act) -> View:
    """Show the orders of the caller's cult, for a button that can't name one."""
    if len(several := access.candidates(act)) < 2:
        return listing().run(act)
    offers = [
        Offer.of(act.get(Cult, cult).name, listing(cult), menu="Give orders for…")
        for cult in several
    ]
    return Notice("Which cult?", private=True, offers=offers)


def _order_forms(cult: Cult) -> Iterator[Offer]:
    """Offer each of the cult's actions as a form that asks for just that action's details."""
    for each in (each for each in Action if each not in SPECIALS or each in cult.specials):
        deeds = [terms for terms in TERMS.values() if terms.action is each]
        details = dict.fromkeys(name for terms in deeds for name in (*terms.needs, *terms.takes))
        asked = [*details, *(["work"] if each is Action.MAKE_BUILDINGS else ["standing", "times"])]
        form = command_form("cult order", *asked, action=each.value, cult=cult.name)
        if deeds:
            yield Offer.of(f"{each}…", form, menu="Give an order in detail, or a standing one")


def _listed(act: Act, cult: Cult, order: Order, taken: int) -> Listed:
    target = _target(act, order)
    known = target.difficulty if target and cult.knows(target) else None
    chances = order_preview.chances(cult, order, known)
    return Listed(order, title(act, order), order_preview.price(cult, order), chances, taken)


def title(act: Act, order: Order) -> str:
    rival = act.find(Cult, order.rival) if order.rival else None
    return order.title(rival.name if rival else "")


def _target(act: Act, order: Order) -> Target | None:
    return act.named(Target, order.target) if order.deed in AGAINST_A_DIFFICULTY else None


@query("cults.orders.action_names")
def action_names(act: Act, which: Which = None) -> list[str]:
    """Suggest actions, leaving out a special one only if it is clear that the cult lacks it."""
    unclear = which is None and len(access.candidates(act)) != 1
    specials = SPECIALS if unclear else access.controlled(act, which).specials
    held = (each for each in Action if each not in SPECIALS or each in specials)
    return [each.value for each in held if each is not Action.INFIGHTING]


@query("cults.orders.target_names")
def target_names(act: Act, which: Which = None) -> list[str]:
    """Suggest the targets that the cult itself has named. Others could give a rival's away."""
    cult = access.controlled(act, which)
    scouted = (found.name for each in cult.scouted if (found := act.find(Target, each)))
    going_up = (building.name for building in cult.buildings if building.seasons)
    ordered = (each.target for each in cult.orders if each.target and each.deed != Deed.MAKE_ITEM)
    return [*going_up, *ordered, *scouted, *(act.names(Target) if act.is_gm else ())]


@query("cults.orders.myth_names")
def myth_names(act: Act) -> list[str]:
    """Suggest myths for an order. The library is the GM's secret."""
    running = [quest.myth for quest in act.all(Quest, tags.RUNNING)]
    return [*running, *(library.titles(act) if act.is_gm else ())]
