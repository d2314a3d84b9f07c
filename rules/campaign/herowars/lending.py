"""Lending action points to an ally."""

from collections.abc import Iterable

from rules.campaign.core import Act, View, action
from rules.campaign.herowars import attempts, bumps, exchanges, live, turns
from rules.campaign.herowars.bumps import Consequence
from rules.herowars.action_points import loan
from rules.herowars.contests import Check
from rules.herowars.ratings import resistance_to
from rules.words import signed


@action("herowars.lending.lend")
def lend(
    act: Act,
    amount: int,
    ally_name: str,
    who: str | None = None,
    *,
    ability: str | None = None,
    touch: bool = False,
    modifier: int = 0,
) -> View | None:
    contest = turns.at_rest(act)
    lender = live.controlled(act, contest, who)
    turns.begin_action(act, contest, lender)
    others = [each for each in contest.side(lender.side) if each.id != lender.id]
    ally = live.named(ally_name, others, "ally")
    lender.check_loan(amount)
    bumps.settle(act, lender.character)
    contest = live.load(act, contest.id)
    rolled = live.other_ability(act, lender, ability)
    own = live.attempt(act, contest[lender.id], rolled).modified(modifier)
    own = own.augmented(contest[lender.id].augments)
    live.store(act, contest.after_action(lender.id))
    act.say(f"{lender.name} tries to lend {amount} AP to {ally.name}{', by touch' * touch}.")
    then = Lent(contest=contest.id, lender=lender.id, ally=ally.id, amount=amount)
    bumps.roll(act, own, attempts.resistance(resistance_to(amount, touch=touch)), then=then)
    turns.go_on(act, contest.id)
    return live.discreet(act, contest.id, hidden=lender.hidden)


class Lent(Consequence, stored_as="herowars.loan"):
    """The end of an attempt to lend."""

    contest: int
    lender: int
    ally: int
    amount: int

    def worth(self, check: Check, side: int) -> tuple[int, ...]:
        return loan(check.outcome(), self.amount)

    def result(self, check: Check, side: int) -> str:
        lent = loan(check.outcome(), self.amount)
        return f"ally {signed(lent.ally)} AP, lender {signed(lent.lender)}"

    def affects(self) -> Iterable[int]:
        return (self.ally,)

    def apply(self, act: Act, check: Check) -> None:
        before, lent = live.load(act, self.contest), loan(check.outcome(), self.amount)
        after = live.store(act, before.after_loan(self.lender, self.ally, lent))
        act.say(
            f"A {check.outcome()}: {after[self.ally].name} {signed(lent.ally)} AP, "
            f"{after[self.lender].name} {signed(lent.lender)} AP.",
            tone=bumps.tone(check.outcome()),
        )
        exchanges.tell_changes(act, before, after)

    def finish(self, act: Act) -> None:
        live.settled(act, self.contest)
