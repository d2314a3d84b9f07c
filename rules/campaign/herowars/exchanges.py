"""An exchange: the bid, both rolls, the AP that move, and a wound in their place."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rules.campaign.core import Act, Choice, Emphasis, Question
from rules.campaign.herowars import attempts, current_contest, open_roll
from rules.campaign.herowars.attempts import Attempt
from rules.campaign.herowars.open_roll import Bow, Consequence
from rules.d100.check import Term
from rules.events import Tone, Topic
from rules.herowars import ratings
from rules.herowars.action_points import WOUND_COST, Exchange
from rules.herowars.contests import Check
from rules.herowars.extended import Contest, Contestant, Side
from rules.model import Frozen
from rules.words import signed


class Attack(Frozen):
    """What the one who acts has chosen. Without a `bid` or an `ability`, it is their usual."""

    bid: int | None = None
    ability: str | None = None
    modifier: int = 0
    improvised: bool = False
    edge: int = 0
    magic: str | None = None
    arrow: str | None = None


class PlannedAttack(NamedTuple):
    """An attack before its dice. With an arrow, `own` is the bow and `decisive` the arrow."""

    own: Attempt
    decisive: Attempt
    against: Attempt
    edges: tuple[Term, ...]


def clash(
    act: Act, contest: Contest, actor: Contestant, foe: Contestant, plan: Attack
) -> PlannedAttack:
    def acting(typed: str | None, magic: str | None = None) -> Attempt:
        rolled = current_contest.attempt(
            act, actor, current_contest.other_ability(act, actor, typed)
        )
        rolled = attempts.replaced(act, rolled, magic).modified(plan.modifier, plan.improvised)
        return rolled.augmented(actor.augments).plus(contest.outnumbered(actor, foe))

    own = acting(plan.ability, plan.magic)
    decisive = acting(plan.arrow) if plan.arrow else own
    against = (
        current_contest.attempt(act, foe)
        .augmented(foe.augments)
        .plus(contest.outnumbered(foe, actor))
    )
    ability = decisive.ability.but(edge=decisive.ability.edge + plan.edge)
    return PlannedAttack(
        own, decisive, against, tuple(actor.edges(foe, ability, decisive.replaces))
    )


def attack(act: Act, contest_id: int, actor_id: int, foe_id: int, plan: Attack) -> None:
    """Take the action, on the contest's card."""
    contest = current_contest.load(act, contest_id)
    open_roll.settle(act, contest[actor_id].character, contest[foe_id].character)
    contest = current_contest.load(act, contest_id)
    actor, foe = contest[actor_id], contest[foe_id]
    bid = actor.usual_bid if plan.bid is None else plan.bid
    actor.check_bid(bid)
    own, decisive, against, edges = clash(act, contest, actor, foe, plan)
    then = Exchanged(contest=contest.id, between=(actor.id, foe.id), bid=bid, edges=edges)
    current_contest.store(act, contest.after_action(actor.id, foe.id))
    magic = f", with magic in the place of {own.replaces}" if own.replaces else ""
    act.say(f"{actor.name} bids {bid} against {foe.name}{magic}.")
    open_roll.roll(
        act, own, against, then=Bow(arrow=(decisive, against), then=then) if plan.arrow else then
    )


def tell_changes(act: Act, before: Contest, after: Contest) -> None:
    """Who has fallen, or been lifted back."""
    for each in after.contestants:
        if each.defeat and each.defeat is not before[each.id].defeat:
            act.say(f"{each.name} is {each.defeat.in_full}.", Topic.LOSS)
        elif before[each.id].defeat and not each.defeat:
            act.say(f"{each.name} is back in the contest.", Topic.GAIN)


class Exchanged(Consequence, stored_as="herowars.exchange"):
    """The result of an exchange. In each pair, the one who acts comes first."""

    contest: int
    between: tuple[int, int]
    bid: int
    edges: tuple[Term, ...]

    def _of(self, check: Check) -> Exchange:
        return Exchange.of(check, self.bid, sum(term.value for term in self.edges))

    def worth(self, check: Check, side: int) -> tuple[int, ...]:
        exchange = self._of(check)
        return (exchange.change(side), -exchange.change(1 - side))

    def result(self, check: Check, side: int) -> str:
        exchange = self._of(check)
        changes = {"": exchange.change(side), "foe ": exchange.change(1 - side)}
        return ", ".join(f"{who}{signed(ap)} AP" for who, ap in changes.items() if ap) or "no loss"

    def apply(self, act: Act, check: Check) -> None:
        exchange = self._of(check)
        if exchange.can_wound:
            act.ask(Wound(exchanged=self, exchange=exchange))
        else:
            self.move_points(act, exchange)

    def finish(self, act: Act) -> None:
        current_contest.settled(act, self.contest)

    def move_points(self, act: Act, exchange: Exchange) -> None:
        before = current_contest.load(act, self.contest)
        after = current_contest.store(act, before.after_exchange(*self.between, exchange))
        losers = [side for side in (0, 1) if exchange.bids[side]]
        for side in losers:
            self._tell_loss(act, exchange, side, [after[each] for each in self.between])
        if not losers:
            act.say("Neither loses any AP.")
        tell_changes(act, before, after)

    def _tell_loss(self, act: Act, exchange: Exchange, side: int, both: list[Contestant]) -> None:
        loser, other, loss = both[side].name, both[1 - side].name, exchange.loss(side)
        text = f"transfers {loss} AP to {other}" if exchange.transfer else f"forfeits {loss} AP"
        text = f"{loser} {text}{' and takes a wound' if exchange.wounded(side) else ''}."
        edges = self.edges if side else ()
        stake = " ".join([f"bid {self.bid}", *map(ratings.added, edges)])
        working = f"{exchange.bids[side]} × {f'({stake})' if edges else stake}"
        working += f" − {WOUND_COST} for the wound" if exchange.wounded(side) else ""
        working += ", for the higher die" if exchange.by_the_dice else ""
        tone = Tone.BAD if both[side].side is Side.HEROES else Tone.GOOD
        if hidden := bool(edges) and any(each.hidden for each in both):
            act.say(text, tone=tone)
        act.say(text, detail=working, tone=tone, secret=hidden)


class Wound(Question, stored_as="herowars.wound"):
    """The winner of an exchange may turn some of the loss into a wound."""

    exchanged: Exchanged
    exchange: Exchange

    @property
    def _loser(self) -> int:
        return 1 - (self.exchange.winner or 0)

    def _contestants(self, act: Act) -> list[Contestant]:
        """The winner, then the loser."""
        contest, between = act.get(Contest, self.exchanged.contest), self.exchanged.between
        return [contest[between[1 - self._loser]], contest[between[self._loser]]]

    def text(self, act: Act) -> str:
        winner, loser = self._contestants(act)
        return (
            f"{loser.name} stands to lose {self.exchange.loss(self._loser)} AP. "
            f"{winner.name} may turn {WOUND_COST} of them into a wound: −1 to every rating."
        )

    def choices(self, act: Act) -> Iterator[Choice]:
        who = [attempts.player_of(act, self._contestants(act)[0].character)]
        loss = self.exchange.loss(self._loser)
        yield Choice("all", f"All {loss} AP", who, Emphasis.MAIN, cautious=True)
        yield Choice("wound", f"A wound and {loss - WOUND_COST} AP", who, harmless=True)

    def answer(self, act: Act, key: str, *texts: str) -> None:
        self.exchanged.move_points(act, self.exchange.but(wound=key == "wound"))
        self.exchanged.finish(act)

    def lapse(self, act: Act) -> None:
        self.answer(act, "all")

    def rollers(self) -> Iterable[int]:
        return self.exchanged.between
