"""The odds of a contest, an exchange or an augment, before choosing it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from rules.campaign.cast import Who
from rules.campaign.core import Act, View, query, slow_query
from rules.campaign.herowars import attempts, live
from rules.campaign.herowars.attempts import Attempt
from rules.campaign.herowars.augmenting import Wish
from rules.herowars import augments, odds
from rules.herowars.augments import Augment, Plan
from rules.herowars.contests import Outcome
from rules.herowars.ratings import Kind


@dataclass(frozen=True)
class ContestOdds(View):
    """With a bow, `own` is the arrow, and every other chance is for when the bow has delivered."""

    own: Attempt
    against: Attempt
    outcomes: Mapping[Outcome, Fraction]
    bid: int | None
    edge: int
    exchange: Mapping[tuple[int, int], Fraction]
    bow: Attempt | None
    delivery: Fraction


@dataclass(frozen=True)
class AugmentOdds(View):
    """Each way to augment from one source, with the chance of each number of levels."""

    own: Attempt
    ways: Sequence[tuple[Plan, Mapping[int, Fraction]]]


@query
def contest(
    act: Act,
    rating: str,
    resistance: str | None = None,
    who: Who = None,
    *,
    modifier: int = 0,
    arrow: str | None = None,
    bid: int | None = None,
    edge: int = 0,
) -> View:
    character = attempts.roller(act, who, rating)

    def rolling(typed: str) -> Attempt:
        return _as_it_stands(act, attempts.typed_by(act, character, typed).modified(modifier))

    bow, own = (rolling(rating), rolling(arrow)) if arrow else (None, rolling(rating))
    against = _as_it_stands(act, attempts.opposition(act, resistance, bow or own))
    gained = augments.edges(_held(act, own.character), own.ability.name)
    edge += own.ability.edge + sum(term.value for term in gained)
    return ContestOdds(
        own,
        against,
        odds.simple_contest(own.rating, against.rating),
        bid,
        edge,
        odds.exchange(own.rating, against.rating, bid, edge) if bid else {},
        bow,
        odds.victory(odds.simple_contest(bow.rating, against.rating)) if bow else Fraction(1),
        private=_for_gm(act),
    )


def _for_gm(act: Act) -> bool:
    """The GM may be trying out a number that the players are not to know."""
    return act.in_campaign and act.is_gm


def _held(act: Act, character: int | None) -> Sequence[Augment]:
    running = live.here(act)
    if running and character and character in running:
        return running[character].augments
    return attempts.readied(act, character)


def _as_it_stands(act: Act, attempt: Attempt) -> Attempt:
    return attempts.as_they_are(act, attempt).augmented(_held(act, attempt.character))


@slow_query
def augment(act: Act, wish: Wish, who: Who = None) -> View:
    """The source's usual unopposed augment, and the sized ones that give most on average."""
    character = attempts.roller(act, who, wish.source)
    giver = character.id if character else None
    unopposed = wish.but(levels=0).plan(act, giver, None)
    own = attempts.attempt(character, unopposed.source).modified(wish.modifier)
    own = attempts.as_they_are(act, own)
    ways = [(unopposed, odds.augment(unopposed, own.rating))]
    if own.ability.kind is not Kind.FLAW:
        sized = wish.but(levels=wish.levels or 1).plan(act, giver, None)
        plans = [sized] if wish.levels else odds.best_sizes(sized, own.rating)
        ways += ((each, odds.augment(each, own.rating)) for each in plans)
    return AugmentOdds(own, ways, private=_for_gm(act))
