"""What the rules leave to the GM: a target's hidden difficulty, and a building's price."""

from collections.abc import Iterator, Sequence

from rules.campaign.core import Act, Form, Notice, Offer, TextBox, View, gm_action, gm_query
from rules.campaign.core.forms import Box
from rules.campaign.cults import orders, spoils, victims
from rules.campaign.world import clock
from rules.cults.cult import Cult
from rules.cults.holdings import MAX_PRICE, RANKS, USUAL_PRICES, rank_named
from rules.cults.ledger import Stock
from rules.cults.orders import MAX_DIFFICULTY, Order, OrderKind, Target
from rules.cults.tables import MISSION_DIFFICULTIES, USUAL_DIFFICULTY, VICTIM_DIFFICULTIES
from rules.cults.turn import is_sacred
from rules.errors import Refusal
from rules.names import fold
from rules.words import listed, whole_number

_BAR = "bar"
_OR_BAR = f", or “{_BAR}” to forbid it"
_LENGTH = 15


def outstanding(act: Act, cults: Sequence[Cult]) -> Iterator[tuple[Cult, Order]]:
    """List the orders that wait for a price, a target's difficulty, or leave to kill a hero."""
    seen = set()
    for cult in cults:
        taken = cult.taken(sacred=is_sacred(clock.turn_date(act)))
        for order in (each for each in cult.orders if taken.get(each.key)):
            target = act.named(Target, order.target) if order.row.judged else None
            if order.kind is OrderKind.BUILD and not order.priced:
                yield cult, order
            elif victims.forbidden_hero(act, order):
                if not (target and target.barred):
                    yield cult, order
            elif order.row.judged and fold(order.target) not in seen:
                seen.add(fold(order.target))
                if not (target and target.judged):
                    yield cult, order


def as_usual(act: Act, cults: Sequence[Cult]) -> None:
    """Rule with no GM: the usual difficulty for a target, and the usual price for a building."""
    for cult, order in list(outstanding(act, cults)):
        if order.kind is OrderKind.BUILD:
            price = max(order.price, USUAL_PRICES[order.temple])
            _price(act, act.get(Cult, cult.id), order, order.but(price=price, priced=True))
        elif hero := victims.forbidden_hero(act, order):
            news = f"The order against {hero.name} is struck out, as they are a player's hero"
            _replace(act, act.get(Cult, cult.id), order, None, news)
        else:
            _judged(act, order.target, difficulty=USUAL_DIFFICULTY)


def boxes(act: Act, order: Order) -> list[Box]:
    """Build the form that asks the GM for an order's difficulty or price."""
    if order.kind is OrderKind.BUILD:
        hint, offered = "A season's work for each 10,000", str(order.price or "")
        return [
            TextBox(f"Its price{_OR_BAR}", hint, offered, limit=_LENGTH),
            TextBox(
                f"Temple: {listed(RANKS, 'or')}", default=order.temple or "none", limit=_LENGTH
            ),
        ]
    kills = order.kind is OrderKind.ASSASSINATE
    usual = VICTIM_DIFFICULTIES if kills else MISSION_DIFFICULTIES
    hint = ", ".join(f"{difficulty} {name}" for difficulty, name in usual.items())
    escape = [TextBox("Escape modifier", "0", required=False, limit=_LENGTH)] if kills else []
    known = act.named(Target, order.target) or Target(name=order.target)
    stakes = spoils.boxes(act, known.spoils) if order.kind is OrderKind.MISSION else []
    leave = "This is a player's hero. A difficulty allows it, and a success kills them"
    about = leave if victims.forbidden_hero(act, order) else ""
    difficulty = TextBox(f"Hidden difficulty{_OR_BAR}", hint, limit=_LENGTH, about=about)
    return [difficulty, *escape, *stakes]


def apply(act: Act, cult: Cult, key: int, answer: str = "", second: str = "", *rest: str) -> None:
    """Apply the difficulty or the price that the GM wrote in an order's form."""
    order, barred = orders.keyed(cult, key), fold(answer) == _BAR
    if order.kind is OrderKind.BUILD:
        _price(act, cult, order, None if barred else _priced(order, answer, second))
        return
    difficulty = None if barred else whole_number(answer, 1, MAX_DIFFICULTY)
    if order.kind is OrderKind.MISSION:
        set_target(order.target, difficulty, None, barred).run(act)
        act.update(act.pick(Target, order.target), spoils=spoils.read(act, second, *rest[:2]))
        return
    modifier = whole_number(second, -MAX_DIFFICULTY, MAX_DIFFICULTY) if second.strip() else None
    set_target(order.target, difficulty, modifier, barred).run(act)
    if not barred and (hero := victims.forbidden_hero(act, order)):
        act.update(act.pick(Target, order.target), hero=hero.id)
        act.say(f"The GM allows {hero.name} to be assassinated.", secret=True)


def _priced(order: Order, price: str, rank: str) -> Order:
    return order.but(price=whole_number(price, 0, MAX_PRICE), temple=rank_named(rank), priced=True)


def _price(act: Act, cult: Cult, order: Order, priced: Order | None) -> None:
    """Set a building's price or, given none, strike its order out."""
    ruling = f"sets a price of {priced.price:,} on" if priced else "bars the building"
    _replace(act, cult, order, priced, f"The GM {ruling} {order.target}")


def _replace(act: Act, cult: Cult, order: Order, new: Order | None, news: str) -> None:
    kept = filter(None, (new if each == order else each for each in cult.orders))
    act.save(cult.but(orders=tuple(kept)).posted(news, Stock()))
    act.say(f"{cult.name}. {news}.", secret=True, owner=cult.owner)


@gm_action("cults.judging.set_target")
def set_target(
    act: Act,
    name: str,
    difficulty: int | None = None,
    escape: int | None = None,
    barred: bool | None = None,
    dead: bool | None = None,
) -> View:
    if dead is not None and (hero := victims.hero_named(act, name)):
        raise Refusal(f"{hero.name} is a player's hero. /character status says whether they live.")
    return _judged(act, name, difficulty=difficulty, escape=escape, barred=barred, dead=dead)


def _judged(act: Act, name: str, **given: int | None) -> View:
    target = act.named(Target, name) or act.add(Target(name=name))
    target = act.update(target, **{key: value for key, value in given.items() if value is not None})
    return _told(act, target)


def _told(act: Act, target: Target) -> View:
    act.say(str(target), secret=True)
    offers = [
        Offer.of("Prize, victim and news", ask_spoils(target.id)),
        Offer.of("All missions and targets", targets()),
    ]
    return Notice(target.name, [str(target)], private=True, offers=offers)


@gm_query("cults.judging.ask_spoils")
def ask_spoils(act: Act, target_id: int) -> View:
    target = act.get(Target, target_id)
    return Form(Offer.of(target.name, set_spoils(target_id)), spoils.boxes(act, target.spoils))


@gm_action("cults.judging.set_spoils")
def set_spoils(act: Act, target: int, prize: str = "", victim: str = "", news: str = "") -> View:
    staked = spoils.read(act, prize, victim, news)
    return _told(act, act.update(act.get(Target, target), spoils=staked))


@gm_query("cults.judging.targets")
def targets(act: Act) -> View:
    lines = [str(act.get(Target, each)) for each in act.names(Target).values()]
    lines = lines or ["None yet. /cult turn asks for each difficulty that an order needs."]
    menu = "Set a prize, a victim and news"
    offers = [
        Offer.of(name, ask_spoils(each), menu=menu) for name, each in act.names(Target).items()
    ]
    return Notice("Missions and targets", lines, private=True, offers=offers, again=targets())


@gm_query("cults.judging.target_names")
def target_names(act: Act) -> list[str]:
    return list(act.names(Target))
