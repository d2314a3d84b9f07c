"""What the rules leave to the GM: a target's hidden difficulty, and a building's price."""

from collections.abc import Iterator, Sequence

from rules.campaign.core import Act, Notice, Offer, TextBox, View, gm_action, gm_query
from rules.campaign.cults import orders
from rules.cults.cult import Cult
from rules.cults.holdings import MAX_PRICE, RANKS, rank_named
from rules.cults.ledger import Stock
from rules.cults.orders import AGAINST_A_DIFFICULTY, MAX_DIFFICULTY, Deed, Order, Target
from rules.cults.tables import MISSION_DIFFICULTIES, VICTIM_DIFFICULTIES
from rules.cults.turn import is_sacred
from rules.heroquest.support import Temple
from rules.names import fold
from rules.words import listed, whole_number

_BAR = "bar"
_OR_BAR = f", or “{_BAR}” to forbid it"
_LENGTH = 15
_USUAL_DIFFICULTY = 10
_USUAL_PRICES = {None: 5_000, Temple.MINOR: 10_000, Temple.MAJOR: 50_000, Temple.GREAT: 200_000}


def outstanding(act: Act, cults: Sequence[Cult]) -> Iterator[tuple[Cult, Order]]:
    """The orders of this turn that wait for a price or, once for each target, a difficulty."""
    seen = set()
    for cult in cults:
        taken = cult.taken(sacred=is_sacred(act.date))
        for order in (each for each in cult.orders if taken.get(each.key)):
            if order.deed is Deed.BUILD and not order.priced:
                yield cult, order
            elif order.deed in AGAINST_A_DIFFICULTY and fold(order.target) not in seen:
                seen.add(fold(order.target))
                target = act.named(Target, order.target)
                if not (target and target.judged):
                    yield cult, order


def as_usual(act: Act, cults: Sequence[Cult]) -> None:
    """Rule with no GM: the usual difficulty for a target, and the usual price for a building."""
    for cult, order in list(outstanding(act, cults)):
        if order.deed is Deed.BUILD:
            price = max(order.price, _USUAL_PRICES[order.temple])
            _price(act, act.get(Cult, cult.id), order, order.but(price=price, priced=True))
        else:
            set_target(order.target, _USUAL_DIFFICULTY).run(act)


def boxes(order: Order) -> list[TextBox]:
    """The form that asks for an order's difficulty or price."""
    if order.deed is Deed.BUILD:
        hint, offered = "A season's work for each 10,000", str(order.price or "")
        return [
            TextBox(f"Its price{_OR_BAR}", hint, offered, limit=_LENGTH),
            TextBox(
                f"Temple: {listed(RANKS, 'or')}", default=order.temple or "none", limit=_LENGTH
            ),
        ]
    kills = order.deed is Deed.ASSASSINATE
    usual = VICTIM_DIFFICULTIES if kills else MISSION_DIFFICULTIES
    hint = ", ".join(f"{difficulty} {name}" for difficulty, name in usual.items())
    escape = [TextBox("Escape modifier", "0", required=False, limit=_LENGTH)] if kills else []
    return [TextBox(f"Hidden difficulty{_OR_BAR}", hint, limit=_LENGTH), *escape]


def apply(act: Act, cult: Cult, key: int, answer: str = "", second: str = "") -> None:
    """What the GM wrote in that form's two boxes."""
    order, barred = orders.keyed(cult, key), fold(answer) == _BAR
    if order.deed is Deed.BUILD:
        _price(act, cult, order, None if barred else _priced(order, answer, second))
        return
    difficulty = None if barred else whole_number(answer, 1, MAX_DIFFICULTY)
    modifier = whole_number(second, -MAX_DIFFICULTY, MAX_DIFFICULTY) if second.strip() else None
    set_target(order.target, difficulty, modifier, barred).run(act)


def _priced(order: Order, price: str, rank: str) -> Order:
    return order.but(price=whole_number(price, 0, MAX_PRICE), temple=rank_named(rank), priced=True)


def _price(act: Act, cult: Cult, order: Order, priced: Order | None) -> None:
    """Set a building's price or, given none, strike its order out."""
    ruling = f"sets a price of {priced.price:,} on" if priced else "bars the building"
    news = f"The GM {ruling} {order.target}"
    kept = filter(None, (priced if each == order else each for each in cult.orders))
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
    target = act.named(Target, name) or act.add(Target(name=name))
    given = {"difficulty": difficulty, "escape": escape, "barred": barred, "dead": dead}
    target = act.update(target, **{key: value for key, value in given.items() if value is not None})
    act.say(str(target), secret=True)
    offers = [Offer.of("All missions and targets", targets())]
    return Notice(target.name, [str(target)], private=True, offers=offers)


@gm_query("cults.judging.targets")
def targets(act: Act) -> View:
    lines = [str(act.get(Target, each)) for each in act.names(Target).values()]
    lines = lines or ["None yet. /cult turn asks for each difficulty that an order needs."]
    return Notice("Missions and targets", lines, private=True, again=targets())


@gm_query("cults.judging.target_names")
def target_names(act: Act) -> list[str]:
    return list(act.names(Target))
