"""The extended contest: who is in it, whose turn it is, and where their action points stand."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Self

from pydantic import Field, NonNegativeInt

from rules import names, tags
from rules.d100.check import Term
from rules.errors import Refusal
from rules.herowars import augments
from rules.herowars.action_points import DEFAULT_BID, Defeat, Exchange, Loan, defeat
from rules.herowars.augments import Augment
from rules.herowars.ratings import EXTRA_OPPONENT, Ability
from rules.model import Frozen, Name, Record
from rules.tags import Tag
from rules.words import count

MAX_SIDE = 20
MAX_BACKERS = 20


class Side(StrEnum):
    """The two sides of a contest."""

    HEROES = "heroes"
    OPPOSITION = "opposition"

    @property
    def other(self) -> "Side":
        return Side.OPPOSITION if self is Side.HEROES else Side.HEROES


class Contestant(Frozen):
    """A character, under their own id, or somebody with no sheet, whom the GM runs."""

    id: int
    name: Name
    side: Side
    character: int | None = None
    hidden: bool = False
    """Whether their numbers are the GM's secret."""
    ability: Ability
    """What they act and resist with."""
    modifier: int = 0
    weapon: int = 0
    armour: int = 0
    wounds: NonNegativeInt = 0
    backers: tuple[Ability, ...] = ()
    """The followers and spirits whose AP they have."""
    augments: tuple[Augment, ...] = ()
    starting_ap: int = 0
    ap: int = 0
    acted: bool = False
    facing: int | None = None
    """Whom their last action was against."""

    @property
    def defeat(self) -> Defeat | None:
        return defeat(self.ap)

    @property
    def usual_bid(self) -> int:
        return min(DEFAULT_BID, self.starting_ap)

    def entering(self) -> Self:
        """Give a contestant AP equal to their full rating, with those of augmenting spirits."""
        ap = max(1, self.ability.rating + self.modifier - self.wounds)
        entered = self.but(starting_ap=ap, ap=ap)
        for spirit in (each.plan.source for each in self.augments if each.adds_ap):
            entered = entered.backed_by(spirit)
        return entered

    def is_backed_by(self, backer: Ability) -> bool:
        return names.fold(backer.name) in (names.fold(e.name) for e in self.backers if e.name)

    def backed_by(self, backer: Ability) -> Self:
        """Add the AP of a follower or a spirit, which count as starting AP."""
        if self.is_backed_by(backer):
            return self
        return self.but(
            backers=(*self.backers, backer),
            starting_ap=self.starting_ap + backer.rating,
            ap=self.ap + backer.rating,
        )

    def edges(self, foe: "Contestant", ability: Ability, replaced: str = "") -> list[Term]:
        """List what is added to the contestant's bid when the foe loses AP."""
        terms = [
            Term(label="edge" if ability.edge > 0 else "handicap", value=ability.edge),
            Term(label="weapon", value=self.weapon),
            Term(label="armour", value=-foe.armour),
            *augments.edges(self.augments, ability.name, replaced),
        ]
        return [term for term in terms if term.value]

    def check_bid(self, bid: int) -> None:
        if not 1 <= bid <= self.starting_ap:
            raise Refusal(f"{self.name} can bid from 1 to {self.starting_ap}, their starting AP.")

    def check_loan(self, amount: int) -> None:
        if amount > self.ap:
            raise Refusal(f"{self.name} has {self.ap} AP, and can't lend more than that.")


class Contest(Record, stored_as="contest"):
    """An extended contest. On its turn, each of a side acts once, in any order."""

    goal: Name
    channel: int
    quest: int | None = None
    card: int = 0
    open_numbers: bool = False
    """Whether the GM shows the numbers of those whom they run."""
    contestants: tuple[Contestant, ...] = Field(default=(), max_length=2 * MAX_SIDE)
    first: Side = Side.HEROES
    turn: Side = Side.HEROES
    round: int = 1
    over: bool = False
    forfeited: bool = False
    """Whether the last of one side has left it."""

    def tags(self) -> Iterable[Tag]:
        place = tags.channel(self.channel) if self.quest is None else tags.quest(self.quest)
        return () if self.over else (place,)

    def __getitem__(self, contestant: int) -> Contestant:
        return next(each for each in self.contestants if each.id == contestant)

    def __contains__(self, contestant: int) -> bool:
        return any(each.id == contestant for each in self.contestants)

    def side(self, side: Side) -> list[Contestant]:
        return [each for each in self.contestants if each.side is side]

    def standing(self, side: Side) -> list[Contestant]:
        return [each for each in self.side(side) if not each.defeat]

    @property
    def joined(self) -> bool:
        """Whether there is somebody on each side."""
        return all(map(self.side, Side))

    @property
    def decided(self) -> bool:
        return self.forfeited or (self.joined and not all(map(self.standing, Side)))

    @property
    def winner(self) -> Side | None:
        """The winning side, or None while it is open or if both fell together."""
        return next(filter(self.standing, Side), None) if self.decided else None

    @property
    def ready(self) -> list[Contestant]:
        """List the contestants who may act now."""
        if self.over or self.decided or not self.joined:
            return []
        return [each for each in self.standing(self.turn) if not each.acted]

    def check_ready(self, actor: Contestant) -> None:
        if not self.joined:
            raise Refusal("Each side needs somebody first: see /herowars join and /herowars add.")
        if actor.defeat:
            raise Refusal(f"{actor.name} is {actor.defeat}, and can't act unless lent AP.")
        if actor.side is not self.turn:
            raise Refusal(f"{actor.name} must wait: it is the turn of the {self.turn}.")
        if actor.acted:
            raise Refusal(f"{actor.name} has acted this round, and must wait for the next.")

    @property
    def augments(self) -> list[Augment]:
        return [augment for each in self.contestants for augment in each.augments]

    def usual_foe(self, actor: Contestant) -> Contestant:
        """Choose a foe: the actor's last, or one who faces them, or the least pressed."""
        return min(
            self.standing(actor.side.other),
            key=lambda foe: (foe.id != actor.facing, foe.facing != actor.id, len(self._on(foe))),
        )

    def _on(self, pressed: Contestant) -> set[int]:
        return {each.id for each in self.standing(pressed.side.other) if each.facing == pressed.id}

    def outnumbered(self, contestant: Contestant, foe: Contestant) -> Term:
        """Work out the penalty against one foe, for each other who faces the contestant."""
        return extra_opponents(len(self._on(contestant) - {foe.id}))

    def with_(self, *changed: Contestant) -> Self:
        by_id = {each.id: each for each in (*self.contestants, *changed)}
        return self.but(contestants=tuple(by_id.values()))

    def entered_by(self, newcomer: Contestant) -> Self:
        if newcomer.id in self or any(
            names.fold(each.name) == names.fold(newcomer.name) for each in self.contestants
        ):
            raise Refusal(f"{newcomer.name} is in this contest already. Each needs their own name.")
        if len(self.side(newcomer.side)) >= MAX_SIDE:
            raise Refusal(f"A side can have {MAX_SIDE} contestants, and that one is full.")
        return self.with_(newcomer)

    def without(self, leaver: Contestant) -> Self:
        after = self.but(contestants=tuple(e for e in self.contestants if e.id != leaver.id))
        return after.but(forfeited=self.joined and not after.joined)

    def given(self, receiver: int, augment: Augment) -> Self:
        """Augment a contestant. A spirit adds its AP, unless its master entered with them."""
        contestant = self[receiver].but(augments=(*self[receiver].augments, augment))
        if augment.adds_ap and not self[augment.giver].is_backed_by(augment.plan.source):
            contestant = contestant.backed_by(augment.plan.source)
        return self.with_(contestant)

    def after_action(self, actor: int, foe: int | None = None) -> Self:
        """Spend an action, and the snap augments of whoever took part in it."""
        contest = self.with_(self[actor].but(acted=True, facing=foe))
        took_part = (each for each in contest.contestants if each.id in (actor, foe))
        return contest.with_(
            *(e.but(augments=augments.without_snaps(e.augments)) for e in took_part)
        )

    def after_exchange(self, actor: int, foe: int, exchange: Exchange) -> Self:
        return self.with_(
            *(
                each.but(ap=each.ap + exchange.change(n), wounds=each.wounds + exchange.wounded(n))
                for n, each in enumerate((self[actor], self[foe]))
            )
        )

    def after_loan(self, lender: int, ally: int, loan: Loan) -> Self:
        return self.with_(
            self[lender].but(ap=self[lender].ap + loan.lender),
            self[ally].but(ap=self[ally].ap + loan.ally),
        )

    def moved_on(self) -> Self:
        """Pass the turn to the other side, if everybody on this one has acted."""
        if self.ready or self.decided or not self.joined:
            return self
        rested = self.with_(*(each.but(acted=False) for each in self.contestants))
        return rested.but(turn=self.turn.other, round=self.round + (self.turn is not self.first))


def extra_opponents(extra: int) -> Term:
    return Term(label=f"for {count(extra, 'extra opponent')}", value=EXTRA_OPPONENT * extra)
