"""Giving, listing, changing and withdrawing a cult's private orders."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from rules import names, tags
from rules.calendar import Date
from rules.campaign.core import Act, Offer, View, action, command_form, query
from rules.campaign.cults import access, stewards, victims
from rules.campaign.cults.access import Which
from rules.campaign.myths import library
from rules.campaign.world import clock, communities
from rules.cults import grudges, order_preview, ordering
from rules.cults.cult import Cult, Temperament
from rules.cults.orders import ORDERS, Order, OrderDetails, OrderKind, Target, Work
from rules.cults.stewards import PARTY
from rules.cults.tables import SPECIALS, Action
from rules.cults.turn import is_sacred
from rules.errors import NotFound, Refusal
from rules.heroquest import troubles
from rules.heroquest.quest import Quest
from rules.words import count, listed

_PLAIN = (Action.RECRUIT, Action.GATHER_FUNDS, Action.MAKE_ITEMS, Action.HEROQUEST)
"""The actions that need no details, and so can be picked from a menu."""
_PICKED = {
    OrderKind.GUARD: "Guard the cult",
    OrderKind.UNMASK: "Unmask its attacker",
    OrderKind.PREACH: f"Send {PARTY} to preach",
}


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
    steward: Temperament | None
    proposed: Sequence[str]
    """The titles of the orders that the steward will add."""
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
    if rival:
        foe = communities.pick(act, rival) if chosen is Action.MISSIONS else act.pick(Cult, rival)
        details = details.but(rival=foe.id)
    if chosen is Action.MISSIONS and details.rival and details.target and not work:
        order = ordering.of_kind(OrderKind.RELIEVE, details)
    else:
        order = ordering.compose(chosen, details, work)
    return add(act, cult, order.but(priced=act.is_gm and details.price is not None), place)


def add(act: Act, cult: Cult, order: Order, place: int | None = None) -> OrdersView:
    key = cult.orders_given + 1
    return _place(act, cult.but(orders_given=key), order.but(key=key), place, "Ordered")


@action("cults.orders.pick_deed")
def pick_kind(act: Act, cult: int, kind: OrderKind) -> View:
    """Give one of the orders that only the menu of the orders' card has."""
    details = OrderDetails(members=PARTY if kind is OrderKind.PREACH else None)
    if kind not in _PICKED:
        raise Refusal("That order needs details. Give it with /cult order.")
    order = ordering.of_kind(kind, details)
    return replace(add(act, access.playable(act, cult), order), in_place=True)


@action("cults.orders.adopt")
def adopt(act: Act, cult_id: int) -> View:
    """Make the steward's proposals the cult's own orders, which can be changed or withdrawn."""
    cult = access.playable(act, cult_id)
    if not (proposed := stewards.proposals(act, [cult]).get(cult.id)):
        raise Refusal("No steward has anything to add to these orders.")
    keyed = [order.but(key=key) for key, order in enumerate(proposed, cult.orders_given + 1)]
    cult = act.update(cult, orders=(*cult.orders, *keyed), orders_given=keyed[-1].key)
    return replace(_told(act, cult, "The steward's proposals are now orders"), in_place=True)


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


def _against_a_trouble(act: Act, cult: Cult, order: Order) -> Order:
    """Turn a mission that is named for a trouble against it: the cult's own, before another's."""
    if order.kind not in (OrderKind.MISSION, OrderKind.RELIEVE):
        return order
    among = [communities.get(act, order.rival)] if order.rival else communities.living(act)
    found = {c.id: (c.name, t) for c in among if (t := troubles.named(c.troubles, order.target))}
    if not found and order.rival:
        raise Refusal(
            f"{among[0].name} has no trouble called “{order.target}”. For a raid, leave out "
            "“target”; for another mission, give a new order without “rival”."
        )
    if not found:
        return order
    whose = cult.id if cult.id in found else next(iter(found))
    if whose != cult.id and len(found) > 1:
        stricken = listed([name for name, _ in found.values()][:10])
        raise Refusal(f"{stricken} suffer from {order.target}. Name one of them in “rival”.")
    return order.but(kind=OrderKind.RELIEVE, rival=whose, target=found[whose][1].name)


def _place(act: Act, cult: Cult, order: Order, place: int | None, verb: str) -> OrdersView:
    order = victims.aimed(act, _against_a_trouble(act, cult, order))
    if order.rival and not (rival := communities.get(act, order.rival)).is_living:
        raise Refusal(f"{rival.name} has dissolved. Name another rival.")
    if (target := _target(act, order)) and (objection := target.objection(order.kind)):
        raise Refusal(f"That can't be ordered, as {objection}. Name another target.")
    cult = act.save(ordering.placed(cult, order, place, sacred=is_sacred(clock.turn_date(act))))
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
    cult, sacred = access.playable(act, which), is_sacred(clock.turn_date(act))
    taken = cult.taken(sacred=sacred)
    lines = [_listed(act, cult, order, taken.get(order.key, 0)) for order in cult.orders]
    offers = [
        Offer.of(f"{number}. {each.title}", drop(cult.id, each.order.key), menu="Withdraw an order")
        for number, each in enumerate(lines, 1)
    ]
    actions = cult.actions(sacred=sacred)
    if sum(taken.values()) < actions:
        offers[:0] = (Offer.of(each, pick(cult.id, each), menu="Add an order") for each in _PLAIN)
        wronged = any(not each.known for each in grudges.recent(cult.grudges, act.date))
        offers += (
            Offer.of(label, pick_kind(cult.id, kind), menu="Add an order")
            for kind, label in _PICKED.items()
            if wronged or kind is not OrderKind.UNMASK
        )
    offers[:0] = _order_forms(cult)
    offers.append(Offer.of("Steward…", stewards.ask(cult.id)))
    if proposed := stewards.proposals(act, [cult]).get(cult.id, []):
        offers.append(Offer.of("Edit the steward's orders", adopt(cult.id)))
    return OrdersView(
        cult,
        clock.turn_date(act),
        actions,
        lines,
        list(order_preview.risks(cult.but(orders=(*cult.orders, *proposed)), sacred=sacred)),
        stewards.of(act, cult),
        [proposal(act, order) for order in proposed],
        private=True,
        offers=offers,
        again=listing(cult.id),
    )


@query("cults.orders.mine")
def mine(act: Act) -> View:
    """Show the orders of the caller's cult, for a button that can't name one."""
    return access.which_of_several(act, listing, "Give orders for…") or listing().run(act)


def _order_forms(cult: Cult) -> Iterator[Offer]:
    """Offer each of the cult's actions as a form that asks for just that action's details."""
    menu = "Give an order in detail, or a standing one"
    formed = [row for kind, row in ORDERS.items() if not row.picked and kind is not OrderKind.RAID]
    for each in (each for each in Action if each not in SPECIALS or each in cult.specials):
        rows = [row for row in formed if row.action is each]
        details = dict.fromkeys(name for row in rows for name in (*row.needs, *row.takes))
        asked = [*details, *(["work"] if each is Action.MAKE_BUILDINGS else ["standing", "times"])]
        form = command_form("cult order", *asked, action=each.value, cult=cult.name)
        if rows:
            yield Offer.of(f"{each}…", form, menu=menu)
    asked = ["rival", "members", "spend", "standing"]
    raid = command_form("cult order", *asked, action=Action.MISSIONS.value, cult=cult.name)
    yield Offer.of("A raid…", raid, menu=menu)


def _listed(act: Act, cult: Cult, order: Order, taken: int) -> Listed:
    target = _target(act, order)
    known = target.difficulty if target and cult.knows(target) else None
    if order.kind is OrderKind.RELIEVE and (whose := communities.find(act, order.rival)):
        trouble = troubles.named(whose.troubles, order.target)
        known = trouble.difficulty if trouble else None
    chances = order_preview.chances(cult, order, known)
    return Listed(order, title(act, order), order_preview.price(cult, order), chances, taken)


def title(act: Act, order: Order) -> str:
    rival = communities.find(act, order.rival) if order.rival else None
    return order.title(rival.name if rival else "")


def proposal(act: Act, order: Order) -> str:
    """Name a steward's order, with what it puts at stake."""
    pennies = order.price or order.spend * order.times
    cost = f" for {pennies:,}" if pennies else ""
    party = f" with {count(order.members, 'member')}" if order.members else ""
    return f"{title(act, order)}{cost}{party}"


def _target(act: Act, order: Order) -> Target | None:
    target = act.named(Target, order.target) if order.row.judged else None
    return target and victims.as_on_the_sheet(act, target)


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
    ordered = (o.target for o in cult.orders if o.target and o.kind is not OrderKind.MAKE_ITEM)
    stricken = (cult, *communities.living(act))
    afflictions = dict.fromkeys(trouble.name for each in stricken for trouble in each.troubles)
    return [*going_up, *afflictions, *ordered, *scouted, *(act.names(Target) if act.is_gm else ())]


@query("cults.orders.rival_names")
def rival_names(act: Act, what: str | None = None) -> list[str]:
    """Suggest the cults and, for a raid, the clans."""
    raids = what and names.matching(what, Action) == [Action.MISSIONS]
    return communities.living_names(act) if raids else list(act.names(Cult))


@query("cults.orders.myth_names")
def myth_names(act: Act) -> list[str]:
    """Suggest myths for an order. The library is the GM's secret."""
    running = [each.myth for each in act.all(Quest, tags.RUNNING) if act.may_open(each.channel)]
    return [*running, *(library.titles(act) if act.is_gm else ())]
