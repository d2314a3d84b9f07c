"""How a cult begins, and what happens to it between turns."""

from rules.cults import tables
from rules.cults.cult import Cult, Dissolution, collapse
from rules.cults.ledger import Stock
from rules.cults.tables import FOUNDING_PRICE, LEAST_MEMBERS, SPECIALS, Action
from rules.errors import Refusal
from rules.words import count, number

KEPT_PERCENT = 70
SMALL = Stock(members=100, funds=10_000)
"""With no GM to consent, the most that a cult is founded with. The Funds limit donations too."""
MAX_ENTRIES = 500
"""The most ledger entries between two turns."""


def established(cult: Cult) -> Cult:
    check_viable(cult)
    return cult.but(size=tables.band(cult.members), in_debt=cult.funds < 0)


def check_viable(cult: Cult) -> None:
    """Refuse to put into play a cult that would dissolve at once."""
    if collapse(cult.members, cult.mythic):
        raise Refusal(
            f"A cult needs {LEAST_MEMBERS} members and Mythic of {number(tables.LOWEST_MYTHIC)} or "
            f"more, or it dissolves at once. {cult.name} would have {cult.stock}."
        )


def founded(cult: Cult, members: int | None, funds: int | None) -> Cult:
    """Found a cult, or a dissolved one again. `funds` are what it has before the founding's price.

    One that dissolved through Mythic has its own members and most of its Funds. Any other has
    what it is given, which by default is just enough.
    """
    if not (cult.god and cult.holy_place):
        raise Refusal("A cult needs a god and a holy place. Give “god” and “holy_place”.")
    if cult.ended is Dissolution.MYTHIC:
        if members is not None or funds is not None:
            raise Refusal(
                f"{cult.name} keeps its members and {KEPT_PERCENT}% of its Funds. "
                "Leave out “members” and “funds”."
            )
        members, funds = cult.members, cult.funds * KEPT_PERCENT // 100
    members = LEAST_MEMBERS if members is None else members
    funds = FOUNDING_PRICE if funds is None else funds
    if members < LEAST_MEMBERS or funds < FOUNDING_PRICE:
        raise Refusal(
            f"Founding takes {LEAST_MEMBERS} members and {FOUNDING_PRICE:,}, and this cult has "
            f"{number(members)} and {number(funds)}.",
            if_gm="The GM can give it more.",
        )
    start = Stock(members=members, funds=funds)
    if cult.ended:
        cult = cult.posted("The cult is founded again", start.less(cult.stock))
    return cult.but(
        members=members,
        funds=funds,
        size=0,
        specials=tuple(each for each in cult.specials if each is Action.INFIGHTING),
        fledgling=True,
        in_debt=False,
        must_heroquest=False,
        ill_fated=False,
        troubles=(),
        grudges=(),
        talked_of=None,
        ended=None,
    ).posted("The price of founding", Stock(funds=-FOUNDING_PRICE))


def check_small(members: int | None, funds: int | None) -> None:
    """Refuse a founding that only a GM could consent to."""
    if (members or 0) > SMALL.members or (funds or 0) > SMALL.funds:
        raise Refusal(
            f"Here a new cult starts small: with at most {SMALL.members} members and "
            f"{SMALL.funds:,}. Recruit and Gather Funds make it grow."
        )


def bought(cult: Cult, action: Action) -> Cult:
    price = SPECIALS[action].price
    if action in cult.specials:
        raise Refusal(f"{cult.name} already has {action}.")
    if price and price > cult.funds:
        raise Refusal(f"{action} costs {price:,}, and {cult.name} has {number(cult.funds)}.")
    return adjusted(
        with_special(cult, action, held=True), f"{action} is bought", Stock(funds=-price)
    )


def with_special(cult: Cult, action: Action, *, held: bool) -> Cult:
    kept = {*cult.specials, action} if held else set(cult.specials) - {action}
    return cult.but(specials=tuple(each for each in SPECIALS if each in kept))


def adjusted(cult: Cult, reason: str, change: Stock) -> Cult:
    if cult.members + change.members < 0:
        raise Refusal(f"{cult.name} has only {count(cult.members, 'member')} to lose.")
    if len(cult.entries) >= MAX_ENTRIES:
        raise Refusal(f"A ledger holds {MAX_ENTRIES} entries between turns. Resolve a turn first.")
    return cult.posted(reason, change)
