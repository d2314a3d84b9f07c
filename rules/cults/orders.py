"""A cult's orders, and the targets that the GM judges."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from typing import Annotated, NamedTuple

from pydantic import Field, StringConstraints

from rules.cults.holdings import Item, Price
from rules.cults.ledger import Stock
from rules.cults.tables import Action
from rules.heroquest.support import Temple
from rules.model import NAME_LIMIT, Frozen, Given, Name, Record, Text
from rules.sheets.character import Headcount
from rules.words import listed, signed

MAX_ORDERS = 50
MAX_ACTIONS = 1_000
"""That one cult's orders may take in all."""
MAX_TURN_ACTIONS = 3_000
"""That all the cults may take in one turn. Each has an equal share."""
MAX_DIFFICULTY = 1_000

_NameOrBlank = Annotated[str, StringConstraints(strip_whitespace=True, max_length=NAME_LIMIT)]


class Deed(StrEnum):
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


class DeedTerms(NamedTuple):
    """A deed's action, and the details of an order that it needs or may be given."""

    action: Action
    needs: tuple[str, ...] = ()
    takes: tuple[str, ...] = ()
    picked: bool = False
    """Whether it is picked by name, as no details would tell it from the action's other deeds."""


TERMS = {
    Deed.RECRUIT: DeedTerms(Action.RECRUIT, takes=("spend",)),
    Deed.GATHER_FUNDS: DeedTerms(Action.GATHER_FUNDS),
    Deed.MAKE_ITEM: DeedTerms(Action.MAKE_ITEMS, takes=("target",)),
    Deed.BUILD: DeedTerms(Action.MAKE_BUILDINGS, ("target",), ("price", "temple")),
    Deed.HASTEN: DeedTerms(Action.MAKE_BUILDINGS, ("target",)),
    Deed.CHEAPEN: DeedTerms(Action.MAKE_BUILDINGS, ("target",)),
    Deed.RESEARCH: DeedTerms(Action.GATHER_KNOWLEDGE, takes=("quest",)),
    Deed.SCOUT: DeedTerms(Action.GATHER_KNOWLEDGE, ("target",)),
    Deed.SPY: DeedTerms(Action.GATHER_KNOWLEDGE, ("rival",)),
    Deed.UNMASK: DeedTerms(Action.GATHER_KNOWLEDGE, picked=True),
    Deed.GUARD: DeedTerms(Action.GATHER_KNOWLEDGE, picked=True),
    Deed.MISSION: DeedTerms(Action.MISSIONS, ("target",), ("members", "spend")),
    Deed.RAID: DeedTerms(Action.MISSIONS, ("rival",), ("members", "spend")),
    Deed.RELIEVE: DeedTerms(Action.MISSIONS, ("target", "rival"), ("members", "spend"), True),
    Deed.PREACH: DeedTerms(Action.MISSIONS, takes=("members", "spend"), picked=True),
    Deed.HEROQUEST: DeedTerms(Action.HEROQUEST),
    Deed.ATTACK: DeedTerms(Action.HEROQUEST, ("rival",)),
    Deed.SPONSOR: DeedTerms(Action.HEROQUEST, ("quest",)),
    Deed.ASSASSINATE: DeedTerms(Action.ASSASSINATION, ("target",), ("spend",)),
    Deed.TITHE: DeedTerms(Action.TITHING),
    Deed.WAR: DeedTerms(Action.WARFARE, ("rival", "members")),
}

AGAINST_A_DIFFICULTY = (Deed.SCOUT, Deed.MISSION, Deed.ASSASSINATE)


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
    """A deed, taken `times` in a row. The details that it has no use for are left empty."""

    deed: Deed
    key: int = 0
    """Tells it from every other order that its cult has given."""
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
    def action(self) -> Action:
        return TERMS[self.deed].action

    def title(self, rival: str = "") -> str:
        """Name the order, as in `Warfare: The Grey Swords ×2`."""
        plain = self.deed.value == self.action.value
        name = self.action if plain else f"{self.action} ({self.deed})"
        about = self.target or self.quest or rival
        return f"{name}{f': {about}' if about else ''}{f' ×{self.times}' if self.times > 1 else ''}"


OWED_HEROQUEST = Order(deed=Deed.HEROQUEST, key=-1)


def with_heroquest_first(orders: Sequence[Order]) -> list[Order]:
    """The orders of a cult that owes a HeroQuest: its own moves up, or else one is put first."""
    first = next((each for each in orders if each.deed is Deed.HEROQUEST), None)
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

    def objection(self, deed: Deed) -> str | None:
        """Why that can't be ordered against it."""
        if self.barred:
            return f"the GM has barred {self.name}"
        return f"{self.name} is already dead" if self.dead and deed is Deed.ASSASSINATE else None

    def __str__(self) -> str:
        facts = {
            f"difficulty {self.difficulty or 'not set'}": True,
            f"escape {signed(self.escape)}": self.escape,
            "barred": self.barred,
            "dead": self.dead,
            f"prize {self.spoils and self.spoils.won}": self.spoils and self.spoils.won,
        }
        return f"{self.name}: {', '.join(fact for fact, holds in facts.items() if holds)}."
