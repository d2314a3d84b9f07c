"""A cult's orders, and the targets that the GM judges."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from functools import partial
from typing import Annotated, Literal, NamedTuple

from pydantic import Field, StringConstraints

from rules.cults.holdings import Item, Price
from rules.cults.ledger import Stock
from rules.cults.tables import Action
from rules.heroquest.support import RESEARCH_PER_WEEK, Temple
from rules.model import NAME_LIMIT, Frozen, Given, Name, Record, Text, stored_field
from rules.sheets.character import Headcount
from rules.words import listed, signed

MAX_ORDERS = 50
MAX_ACTIONS = 1_000
"""The most actions that one cult's orders may take in all."""
MAX_TURN_ACTIONS = 3_000
"""The most actions that all the cults may take in one turn. Each has an equal share."""
MAX_DIFFICULTY = 1_000

_NameOrBlank = Annotated[str, StringConstraints(strip_whitespace=True, max_length=NAME_LIMIT)]


class OrderKind(StrEnum):
    """An action or, where the rules give a choice, one way of taking it."""

    RECRUIT = Action.RECRUIT.value
    GATHER_FUNDS = Action.GATHER_FUNDS.value
    MAKE_ITEM = Action.MAKE_ITEMS.value
    BUILD = Action.MAKE_BUILDINGS.value
    HASTEN = "hasten"
    CHEAPEN = "cheapen"
    RESEARCH = "research"
    SCOUT = "scout"
    SPY = "spy"
    UNMASK = "unmask"
    GUARD = "guard"
    MISSION = Action.MISSIONS.value
    RAID = "raid"
    RELIEVE = "relief"
    PREACH = "preach"
    HEROQUEST = Action.HEROQUEST.value
    ATTACK = "attack"
    SPONSOR = "sponsor"
    ASSASSINATE = Action.ASSASSINATION.value
    TITHE = Action.TITHING.value
    WAR = Action.WARFARE.value


class OrderRow(NamedTuple):
    """The facts of one kind of order. Those that its whole action shares are in `ACTIONS`."""

    action: Action
    needs: tuple[str, ...] = ()
    """The details that the order must be given."""
    takes: tuple[str, ...] = ()
    """The details that it may be given besides."""
    picked: bool = False
    """Whether it is picked by name, as no details would tell it from the action's other kinds."""
    limit: Literal["never repeats", "once per rival"] | None = None
    difficulty: int = 0
    """The total that its roll must meet, where the rules fix one."""
    judged: bool = False
    """Whether it rolls against a target's hidden difficulty, which the GM sets."""
    plain: bool = False
    """Whether its result turns on nothing but its dice, once it is paid for."""
    amount: int = 0
    """The size of a success, in the unit that `effect` names."""
    effect: str = ""
    """What the order's preview promises, with `{}` for the amount."""


_learning = partial(OrderRow, Action.GATHER_KNOWLEDGE, difficulty=10)
_mission = partial(OrderRow, Action.MISSIONS, takes=("members", "spend"))

ORDERS = {
    OrderKind.RECRUIT: OrderRow(Action.RECRUIT, takes=("spend",), plain=True),
    OrderKind.GATHER_FUNDS: OrderRow(Action.GATHER_FUNDS, plain=True),
    OrderKind.MAKE_ITEM: OrderRow(Action.MAKE_ITEMS, takes=("target",), plain=True),
    OrderKind.BUILD: OrderRow(
        Action.MAKE_BUILDINGS, ("target",), ("price", "temple"), limit="never repeats"
    ),
    OrderKind.HASTEN: OrderRow(Action.MAKE_BUILDINGS, ("target",), effect="Halves the time left."),
    OrderKind.CHEAPEN: OrderRow(Action.MAKE_BUILDINGS, ("target",)),
    OrderKind.RESEARCH: _learning(
        takes=("quest",), plain=True, effect=f"+{RESEARCH_PER_WEEK} on the quest's research roll"
    ),
    OrderKind.SCOUT: _learning(("target",), judged=True, effect="its difficulty"),
    OrderKind.SPY: _learning(("rival",), effect="the rival's statistics"),
    OrderKind.UNMASK: _learning(
        picked=True, effect="the name of whoever has attacked in the last year, for all to hear"
    ),
    OrderKind.GUARD: _learning(
        picked=True, amount=3, effect="+{} against attacks, raids and spies, all through the turn"
    ),
    OrderKind.MISSION: _mission(("target",), judged=True),
    OrderKind.RAID: _mission(
        ("rival",),
        limit="once per rival",
        difficulty=10,
        amount=30,
        effect="A success takes captives and {}% of a cult's Funds, and leaves a trouble. "
        "A guard makes it harder. Nobody is told whose raid it is.",
    ),
    OrderKind.RELIEVE: _mission(
        ("target", "rival"), picked=True, amount=1, effect="A success takes {} off its severity."
    ),
    OrderKind.PREACH: _mission(
        picked=True, difficulty=10, amount=25, effect="A success wins {} converts."
    ),
    OrderKind.HEROQUEST: OrderRow(Action.HEROQUEST, plain=True),
    OrderKind.ATTACK: OrderRow(Action.HEROQUEST, ("rival",), limit="once per rival"),
    OrderKind.SPONSOR: OrderRow(
        Action.HEROQUEST,
        ("quest",),
        limit="never repeats",
        effect="Public. A gift from that quest, given to the cult, adds its power to Mythic.",
    ),
    OrderKind.ASSASSINATE: OrderRow(Action.ASSASSINATION, ("target",), ("spend",), judged=True),
    OrderKind.TITHE: OrderRow(Action.TITHING),
    OrderKind.WAR: OrderRow(Action.WARFARE, ("rival", "members"), limit="once per rival"),
}


class Work(StrEnum):
    """What a further action does for a building."""

    HASTEN = "halve the time left"
    CHEAPEN = "take 20,000 off the cost"


class Recurrence(StrEnum):
    """The turns that an order is for."""

    NO = "this turn only"
    ALWAYS = "every turn"
    SEASONS = "every turn but Sacred Time"
    SACRED_TIME = "every Sacred Time"

    def covers(self, *, sacred: bool) -> bool:
        return self is not (Recurrence.SEASONS if sacred else Recurrence.SACRED_TIME)


class OrderDetails(Given):
    """The details of an order, as a person gives them."""

    times: int | None = None
    standing: Recurrence | None = None
    target: str | None = None
    rival: int | None = None
    quest: str | None = None
    members: int | None = None
    spend: int | None = None
    price: int | None = None
    temple: Temple | None = None


class Order(Frozen):
    """An order, taken `times` in a row. The details that its kind has no use for are left empty."""

    kind: Annotated[OrderKind, stored_field("deed")]
    key: int = 0
    """The number that tells it from every other order that its cult has given."""
    times: int = Field(default=1, ge=1, le=MAX_ACTIONS)
    standing: Recurrence = Recurrence.NO
    target: _NameOrBlank = ""
    """A mission, a victim, a building, an item or a trouble."""
    rival: int = 0
    """Another cult, the clan that is raided, or the community whose trouble is relieved."""
    quest: _NameOrBlank = ""
    members: Headcount = 0
    spend: Price = 0
    price: Price = 0
    temple: Temple | None = None
    priced: bool = False
    """Whether the GM has set the building's price, or agreed to it."""

    @property
    def row(self) -> OrderRow:
        return ORDERS[self.kind]

    @property
    def action(self) -> Action:
        return ORDERS[self.kind].action

    def title(self, rival: str = "") -> str:
        """Name the order, as in `Warfare: The Grey Swords ×2`."""
        plain = self.kind.value == self.action.value
        name = self.action if plain else f"{self.action} ({self.kind})"
        about = self.target or self.quest or rival
        return f"{name}{f': {about}' if about else ''}{f' ×{self.times}' if self.times > 1 else ''}"


OWED_HEROQUEST = Order(kind=OrderKind.HEROQUEST, key=-1)


def with_heroquest_first(orders: Sequence[Order]) -> list[Order]:
    """Put a HeroQuest first among some orders: the cult's own, or else a new one."""
    first = next((each for each in orders if each.kind is OrderKind.HEROQUEST), None)
    return [first or OWED_HEROQUEST, *(each for each in orders if each is not first)]


def within(actions: int, orders: Iterable[Order]) -> Iterator[tuple[Order, int]]:
    """Pair each order with the times that so many actions stretch to."""
    for order in orders:
        times = min(actions, order.times)
        actions -= times
        yield order, times


def crowded_out(actions: int, orders: Iterable[Order]) -> str:
    """Name the orders that so many actions don't stretch to."""
    left = ((order, order.times - times) for order, times in within(actions, orders))
    return listed(order.but(times=times).title() for order, times in left if times)


class Spoils(Frozen):
    """What the first success at a mission brings: a prize, which a `victim` loses, and news."""

    prize: Stock = Field(default_factory=Stock)
    item: Item | None = None
    victim: int = 0
    news: Text = ""

    @property
    def won(self) -> str:
        return str(self.item or self.prize.as_change)


class Target(Record, stored_as="target"):
    """A mission or a victim, as the GM has judged it. Its numbers are hidden."""

    name: Name
    difficulty: int = Field(default=0, ge=0, le=MAX_DIFFICULTY)
    """The hidden difficulty, which is 0 until the GM sets it."""
    escape: int = 0
    """The modifier to an assassin's roll to get away."""
    barred: bool = False
    dead: bool = False
    hero: int | None = None
    """The player's hero of this name, if the GM has allowed them to be assassinated."""
    spoils: Spoils | None = None

    def unique_name(self) -> str:
        return self.name

    @property
    def judged(self) -> bool:
        return self.barred or self.difficulty > 0

    def objection(self, kind: OrderKind) -> str | None:
        """Say why a kind of order can't be given against this target, if it can't."""
        if self.barred:
            return f"the GM has barred {self.name}"
        return (
            f"{self.name} is already dead" if self.dead and kind is OrderKind.ASSASSINATE else None
        )

    def __str__(self) -> str:
        facts = {
            f"difficulty {self.difficulty or 'not set'}": True,
            f"escape {signed(self.escape)}": self.escape,
            "barred": self.barred,
            "dead": self.dead,
            f"prize {self.spoils and self.spoils.won}": self.spoils and self.spoils.won,
        }
        return f"{self.name}: {', '.join(fact for fact, holds in facts.items() if holds)}."
