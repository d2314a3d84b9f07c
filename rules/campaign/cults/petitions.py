"""What a player needs the GM's consent for: founding a cult, a donation, a special action."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import ClassVar

from rules import names
from rules.campaign.characters import table_channel
from rules.campaign.core import Act, Choice, Emphasis, Notice, Question, View, action
from rules.campaign.core.cards import Prompt
from rules.campaign.cults import access, allowances, roster
from rules.campaign.cults.access import Which
from rules.cults import founding
from rules.cults.cult import Cult, shortfall
from rules.cults.ledger import Stock
from rules.cults.tables import SPECIALS, Action
from rules.errors import NotAllowed, Refusal
from rules.events import Topic
from rules.model import Name
from rules.words import number

MAX_WAITING = 20
"""The most petitions that one player can have waiting."""


class Petition(Question):
    """The channel sees that something is asked of the GM, but not what."""

    private: ClassVar[bool] = True
    veil: ClassVar[str] = "A cult's petition, to answer from its card or from /cult turn."

    owner: int | None

    @property
    @abstractmethod
    def terms(self) -> str:
        """Put the request into words."""

    @abstractmethod
    def granted(self, act: Act) -> Cult:
        """Work out the cult as it would be, or refuse. Nothing is stored."""

    @abstractmethod
    def grant(self, act: Act) -> None:
        """Store the cult as granted, and tell of it."""

    def text(self, act: Act) -> str:
        return "to consent or decline."

    def choices(self, act: Act) -> Iterator[Choice]:
        yield Choice("yes", "Consent", emphasis=Emphasis.MAIN)
        yield Choice("no", "Decline")

    def answer(self, act: Act, key: str, *texts: str) -> None:
        act.say(act.if_gm("The GM has answered.", "Godtime has answered."))
        if key == "yes":
            self.grant(act)
        else:
            act.say("The GM declines, and nothing changes.", secret=True, owner=self.owner)

    def submit(self, act: Act, name: str) -> View | None:
        """Put the petition to the GM, whose own is granted at once.

        The first reply is private, as Discord shows the options of a command whose first is not.
        """
        self.granted(act)
        if act.is_gm or act.settings.no_gm:
            public = isinstance(self, Founding)
            act.start_card(name, secret=not public, owner=self.owner)
            self.grant(act)
            return roster.show(name).run(act) if public else None
        if sum(petition.owner == self.owner for _, petition in waiting(act)) >= MAX_WAITING:
            raise Refusal(
                f"You have {MAX_WAITING} petitions waiting.", if_gm="Ask the GM to answer them."
            )
        act.start_card(f"A petition from {name}")
        act.say("Only the cult's player and the GM can see what is asked.")
        act.say(self.terms, secret=True, owner=self.owner)
        act.ask(self)
        lines = [self.terms, "Nothing changes until the GM consents. /undo takes it back."]
        return Notice("Sent to the GM", lines, private=True)


def waiting(act: Act) -> list[tuple[int, Petition]]:
    """List each open petition, with the id of its card."""
    return [(p.card, p.question) for p in act.all(Prompt) if isinstance(p.question, Petition)]


class Dealing(Petition):
    """A petition about a living cult's purse."""

    cult: int
    name: Name

    def grant(self, act: Act) -> None:
        cult = access.store(act, self.granted(act))
        entry = cult.entries[-1]
        act.say(f"{entry.text}. Funds are now {number(cult.funds)}.", secret=True, owner=cult.owner)


class Donation(Dealing, stored_as="cult.donation"):
    """A gift of money, which goes straight into Funds."""

    amount: int

    @property
    def terms(self) -> str:
        return f"A donation of {self.amount:,} to {self.name}."

    def granted(self, act: Act) -> Cult:
        cult = access.playable(act, self.cult)
        return founding.adjusted(cult, "A donation is made", Stock(funds=self.amount))


def rescues(act: Act, *, at_any_time: bool = False) -> list[Prompt]:
    """List the waiting donations without which a cult dissolves as the coming turn begins.

    With `at_any_time`, list all to living cults, as any could be needed in a later turn.
    """
    asked: dict[int, dict[int, int]] = {}
    for prompt in act.all(Prompt):
        if isinstance(donation := prompt.question, Donation):
            asked.setdefault(donation.cult, {})[prompt.id] = donation.amount
    return [
        act.get(Prompt, each)
        for cult_id, amounts in asked.items()
        if (cult := act.find(Cult, cult_id)) and not cult.ended
        if at_any_time or 0 < shortfall(cult.funds, in_debt=cult.in_debt) <= sum(amounts.values())
        for each in amounts
    ]


class SpecialPurchase(Dealing, stored_as="cult.purchase"):
    """The purchase of a special action. It takes no action, and is paid for on consent."""

    special: Action

    @property
    def terms(self) -> str:
        price, upkeep = SPECIALS[self.special]
        return f"{self.name} would buy {self.special}, for {price:,} and {upkeep:,} a turn."

    def granted(self, act: Act) -> Cult:
        return founding.bought(access.playable(act, self.cult), self.special)


class Founding(Petition, stored_as="cult.founding"):
    """The founding of a new cult, or of a dissolved one again under its name."""

    name: Name
    god: Name | None = None
    holy_place: Name | None = None
    region: Name | None = None
    members: int | None = None
    funds: int | None = None

    @property
    def terms(self) -> str:
        given = {"god": self.god, "holy place": self.holy_place, "region": self.region}
        given |= {"members": number(self.members)} if self.members else {}
        given |= {"Funds": number(self.funds)} if self.funds else {}
        terms = "".join(f"; {name}: {value}" for name, value in given.items() if value)
        return f"To found {self.name}{terms}."

    def granted(self, act: Act) -> Cult:
        cult = act.named(Cult, self.name)
        if cult is None:
            cult = Cult(name=self.name, steward=roster.usual_steward(self.owner))
            roster.check_room(act, cult)
        elif not cult.ended:
            raise Refusal(f"There is already a cult called “{cult.name}”. Choose another name.")
        elif not access.is_controlled(act, cult):
            raise NotAllowed(
                f"{cult.name} was not your cult.",
                if_gm="Choose another name, or ask the GM.",
                no_gm="Choose another name.",
            )
        cult = cult.but(
            owner=self.owner or cult.owner,
            god=self.god or cult.god,
            holy_place=self.holy_place or cult.holy_place,
            region=self.region or cult.region,
        )
        return founding.founded(cult, self.members, self.funds)

    def grant(self, act: Act) -> None:
        cult = self.granted(act)
        again = bool(cult.id)
        cult = access.store(act, cult) if again else act.add(cult)
        act.say(f"{cult.name} is founded{' again' if again else ''}, for {cult.god}.", Topic.NEWS)
        act.say("A new cult has no Mythic, so its first /cult order should be a HeroQuest.")
        act.say(f"It has {cult.stock}.", secret=True, owner=cult.owner)


@action("cults.petitions.donate")
def donate(act: Act, amount: int, which: Which = None) -> View | None:
    cult = access.playable(act, which)
    if act.settings.no_gm:
        allowances.use_donation(act, amount)
    donation = Donation(owner=cult.owner, cult=cult.id, name=cult.name, amount=amount)
    return donation.submit(act, cult.name)


@action("cults.petitions.buy")
def buy(act: Act, what: str, which: Which = None) -> View | None:
    cult, special = access.playable(act, which), special_named(what)
    purchase = SpecialPurchase(owner=cult.owner, cult=cult.id, name=cult.name, special=special)
    return purchase.submit(act, cult.name)


def special_named(typed: str) -> Action:
    return names.pick(typed, {each.value: each for each in SPECIALS}, "special action")


@action("cults.petitions.found")
def found(
    act: Act,
    name: str,
    god: str | None = None,
    holy_place: str | None = None,
    members: int | None = None,
    funds: int | None = None,
    region: str | None = None,
    owner: int | None = None,
) -> View | None:
    """Ask to found a cult. Only the GM can name another owner."""
    if owner not in (None, act.caller.user):
        act.require_gm()
    petition = Founding(
        owner=owner if act.is_gm else act.caller.user,
        name=name,
        god=god,
        holy_place=holy_place,
        region=region,
        members=members,
        funds=funds,
    )
    if act.settings.no_gm:
        founding.check_small(members, funds)
        petition.granted(act)
        allowances.use_founding(act)
        table_channel.go(act)
    return petition.submit(act, petition.name)
