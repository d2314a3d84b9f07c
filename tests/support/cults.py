"""Cults for the tests of the cult game, with and without the bot."""

from rules.calendar import Date, Season
from rules.cults import turn
from rules.cults.cult import Cult
from rules.cults.orders import Order
from tests.support.loaded_dice import loaded

SEA = Date.of(1625)
SACRED = Date.of(1625, Season.SACRED_TIME)


def cult(*orders, name="A", **fields):
    """Its id follows its initial: A is 1. An order may be just its deed."""
    given = (each if isinstance(each, Order) else Order(deed=each) for each in orders)
    keyed = tuple(order.but(key=key) for key, order in enumerate(given, 1))
    defaults = {"id": ord(name[0]) - 64, "members": 100, "funds": 100_000, "mythic": 10}
    return Cult(name=name, orders=keyed, orders_given=len(keyed), **defaults | fields)


def quiet(*orders, **fields):
    """One that pays no upkeep and loses no members, so that only its orders change it."""
    return cult(*orders, fledgling=True, **fields)


def resolved(*cults, dice=(), targets=(), date=SEA):
    """A turn that must roll exactly these dice."""
    rolled = loaded(*dice)
    result = turn.resolve(cults, targets, 1, date, rolled)
    assert [face for _, face in rolled.rolled] == list(dice)
    return result


def after(*cults, **options):
    """The first cult by name, after a turn."""
    return resolved(*cults, **options).cults[0]


def told(result, cult=0):
    return "\n".join(f"{each.text} | {each.working}" for each in result.ledgers[cult].entries)


def news(result):
    return [event.text for event in result.news]


async def enter(table, name, owner=None, *, members=100, funds=20_000, mythic=5, **options):
    """Through the bot, with no steward unless one is named."""
    options = {"steward": "no steward"} | options | ({"owner": owner.member} if owner else {})
    return await table.gm(
        "cult add", name=name, members=members, funds=funds, mythic=mythic, **options
    )


async def resolve(table, *dice, **options):
    """Through the bot. The reply's first card is the GM's report, and its second the news."""
    return await table.gm.click(await table.gm("cult turn", **options), "Resolve", dice=dice)
